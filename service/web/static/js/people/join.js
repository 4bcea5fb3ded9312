// Join, on a tournament's public page.

import { Api } from "../shell/api.js";
import { act, button, field } from "../shell/controls.js";
import { fill, h, handsOff } from "../shell/dom.js";
import { addressOf, heldLink, heldLinks } from "../shell/held_links.js";
import { refresher } from "../shell/live.js";
import { playerToken } from "../shell/tokens.js";
import { joinAsNewcomer, joinAsPlayer, nameInput, unansweredSignUp } from "./signing_up.js";
import { isolated, joinVerb, roomWords, standingWords, takesSignUps } from "./words.js";

/** @import { OwnEvent, Tournament } from "./types.js" */
/** @typedef {{token: string, name: string, event?: OwnEvent, isIn: boolean, isDead?: boolean}} Visitor */

// Every phone in the room hears of every sign-up, so each asks about itself at most this often.
const REST_MS = 1500;

/**
 * Who this browser's links are to the tournament. An entrant's link counts only for its own event.
 * @param {Tournament} tournament
 * @returns {Promise<Visitor[]>}
 */
async function visitorsOf(tournament) {
  const { id, organizer } = tournament;
  const held = heldLinks().filter((link) => link.organizer === organizer);
  const other = takesSignUps(tournament) && !heldLink(playerToken()) ? playerToken() : null;
  /** @param {string} token */
  const read = (token) =>
    new Api(token).get("/v1/me").catch((refusal) => (refusal.status === 401 ? null : Promise.reject(refusal)));
  const players = held.map(async ({ token, name }) => {
    const me = await read(token);
    const event = me?.events.find((/** @type {OwnEvent} */ one) => one.tournament === id);
    return { token, name: me?.name ?? name, event, isIn: Boolean(event) && event.status !== "withdrawn", isDead: !me };
  });
  const [entrant, ...visitors] = await Promise.all([other && read(other), ...players]);
  const isOneMore = entrant?.tournament === id && !held.some(({ player }) => player === entrant.player);
  return isOneMore ? [{ token: other, name: entrant.name, isIn: true }, ...visitors] : visitors;
}

/**
 * Gives the `element`, and `update` to call with each newer tournament.
 * @param {boolean} embedded A frame gets none of the visitor's links, so it only leads to the page.
 */
export function joinPanel(embedded) {
  /** @type {Tournament} */
  let tournament;
  /** @type {Visitor[]} */
  let visitors = [];
  let asSomeoneElse = false;
  let isFirstTry = false;
  const [room, known, doubt, notes] = [h("p.muted"), h(".stack.tight"), h("p.notice.warning"), h("div")];
  const name = nameInput();
  const submit = h("button.primary.large", { type: "submit" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    act(submit, send, notes);
  };
  const returning = h("p.hint", "Played here before? Open your own link first, so that your results stay together.");
  // Built once: redrawing it would close the phone's keyboard whenever someone else joins.
  const newcomer = h("form.stack.tight", { onsubmit }, doubt, field("Your name", name), submit);
  const element = h(
    "section.card.join.no-print",
    { "aria-label": "Join", hidden: true },
    known,
    newcomer,
    notes,
    room,
    returning,
  );

  /** @param {Visitor} visitor */
  function offer(visitor) {
    const { token, event, isIn, isDead } = visitor;
    const who = isolated(visitor.name);
    const attributes = { class: "primary large", place: notes, "data-key": `join-${visitors.indexOf(visitor)}` };
    if (isDead)
      return h(
        "p.notice.warning",
        `This phone’s link for ${who} has stopped working. Ask the organizer for the new one.`,
      );
    if (!isIn)
      return button(`${joinVerb(tournament)} as ${who}`, () => joinAsPlayer(visitor, tournament.id), attributes);
    return h(
      ".row.spread",
      h("p", h("strong", who), event && tournament.status === "registration" && `: ${standingWords(event)}`),
      h("a.button.primary", { href: addressOf(token, tournament.id), "data-key": attributes["data-key"] }, "Your page"),
    );
  }

  function send() {
    const showDoubt = () => {
      isFirstTry = false;
      draw();
    };
    isFirstTry = !unansweredSignUp(tournament.id);
    return joinAsNewcomer(tournament, name.value, showDoubt).finally(showDoubt);
  }

  function someoneElse() {
    asSomeoneElse = true;
    draw();
    name.focus();
  }

  function draw() {
    const isOpen = takesSignUps(tournament);
    const unanswered = isFirstTry ? null : unansweredSignUp(tournament.id);
    const shown = visitors.filter(({ isIn }) => isOpen || isIn);
    newcomer.hidden = !unanswered && !(isOpen && (asSomeoneElse || shown.every(({ isDead }) => isDead)));
    returning.hidden = newcomer.hidden || Boolean(unanswered);
    element.hidden = newcomer.hidden && !shown.length;
    fill(
      known,
      shown.map(offer),
      isOpen && newcomer.hidden && button("Join as someone else", someoneElse, { class: "quiet", "data-key": "else" }),
    ).hidden = !shown.length;
    const words = isOpen && roomWords(tournament, tournament.options.sign_up);
    fill(room, words).hidden = !words;
    name.readOnly = Boolean(unanswered);
    if (unanswered) name.value = unanswered.name;
    fill(doubt, "Your sign-up is not confirmed yet. Sending it again cannot enter you twice.").hidden = !unanswered;
    submit.textContent = unanswered ? "Send it again" : joinVerb(tournament);
  }

  const refresh = refresher(async () => {
    visitors = await visitorsOf(tournament);
    await handsOff();
    draw();
  }, REST_MS);
  // Back may bring this page out of the browser's cache, as it was before joining.
  addEventListener("pageshow", ({ persisted }) => persisted && tournament && refresh());

  /** @param {Tournament} now */
  function update(now) {
    const isSettled = tournament?.status === now.status && now.status !== "registration";
    tournament = now;
    if (!embedded) return isSettled || refresh();
    const link = h("a.button.primary", { href: `/t/${now.id}`, target: "_blank" }, joinVerb(now));
    fill(element, link).hidden = !takesSignUps(now);
  }
  return { element, update };
}
