// Those who signed up by themselves: approving, refusing, the waiting list, and clearing junk.

import { canBeScanned, joinCode } from "../people/invitation.js";
import { isolated, takesSignUps } from "../people/words.js";
import { isOnlyHere, linkAddress } from "../shell/address.js";
import { sendAsShown } from "../shell/confirming.js";
import { button, dialog, form, toast } from "../shell/controls.js";
import { fill, h, handsOff } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { counted, when } from "../shell/words.js";
import { clearDialog } from "./clearing.js";
import { copyButton, opener } from "./forms.js";
import { suggestedMerges } from "./merging.js";

/** @import { SignUpStatus, Tournament } from "../people/types.js" */
/** @typedef {Omit<import("./as_shown.js").Desk, "tournament"> & {tournament: Tournament}} Desk */

/**
 * @typedef {object} SignUp
 * @property {string} entrant
 * @property {string} player
 * @property {string} name
 * @property {SignUpStatus} status
 * @property {number | null} position
 * @property {string} at
 * @property {boolean} confirmed
 * @property {boolean} newcomer
 */

/** @typedef {{tournament: Tournament, signUps: SignUp[]}} Seen */

const MOST_ROWS = 200;
const STANDS = { pending: "awaits approval", waiting: "is on the waiting list", entered: "is entered" };

/**
 * @param {Desk} desk
 * @returns {Promise<SignUp[]>}
 */
export const readSignUps = async ({ api, tournament }) => (await api.get(`${tournament.path}/sign-ups`)).sign_ups;

/**
 * Asks before a command about one sign-up, and makes it only while `words` still say the same.
 * @param {Desk} desk
 * @param {Seen} seen
 * @param {{title: string, label: string, words: (seen: Seen) => string, route: string, body?: object, method?: string}} question
 */
function ask(desk, seen, { title, label, words, route, body, method }) {
  const lookAt = (/** @type {Seen} */ one) => ({ version: one.tournament.version, facts: words(one) });
  const look = async () => {
    await desk.refresh();
    return lookAt({ tournament: desk.tournament, signUps: await readSignUps(desk) });
  };
  let shown = lookAt(seen);
  const text = h("p", shown.facts);
  const refresh = (/** @type {typeof shown} */ now) => {
    shown = now;
    fill(text, now.facts);
  };
  const send = (/** @type {number} */ version) => desk.command(route, body, method, version);
  dialog(title, (/** @type {() => void} */ close) =>
    form(label, () => sendAsShown({ shown, look, send, refresh }).then(close), text),
  );
}

/**
 * @param {Desk} desk
 * @param {Seen} seen
 * @param {SignUp} signUp
 */
function refuseDialog(desk, seen, { entrant, name }) {
  /** @param {Seen} now */
  function words({ tournament, signUps }) {
    const one = signUps.find((each) => each.entrant === entrant);
    if (!one) return `${isolated(name)} has left already.`;
    const next = one.status === "entered" && signUps.find(({ position }) => position === 1);
    const movesUp =
      next && tournament.places_left === 0 ? ` ${isolated(next.name)} is first in line for the place.` : "";
    return `${isolated(one.name)} ${STANDS[one.status]}, and will be taken off the list.${movesUp}`;
  }
  ask(desk, seen, {
    title: `Refuse ${name}?`,
    label: "Refuse",
    words,
    route: `/sign-ups/${entrant}`,
    method: "DELETE",
  });
}

/**
 * @param {Desk} desk
 * @param {Seen} seen
 * @param {SignUp} signUp
 */
function enterDialog(desk, seen, { entrant, name }) {
  /** @param {Seen} now */
  function words({ tournament, signUps }) {
    const one = signUps.find((each) => each.entrant === entrant);
    if (!one || one.status === "entered") return `${isolated(name)} ${one ? "is entered" : "has left"} already.`;
    if (tournament.status !== "registration")
      return `The tournament has started, so ${isolated(one.name)} enters late.`;
    const ahead = (one.position ?? 1) - 1;
    const over = tournament.places_left === 0 ? ` over the capacity of ${tournament.options.capacity}` : "";
    return `${isolated(one.name)} is entered${over}${ahead ? `, ahead of ${ahead} who waited longer` : ""}.`;
  }
  const body = { entrants: [entrant], over_capacity: true };
  ask(desk, seen, { title: `Enter ${name}?`, label: "Enter them", words, route: "/sign-ups/approve", body });
}

/** @param {Tournament} tournament */
function howToJoin(tournament) {
  const address = `${linkAddress()}/t/${tournament.id}`;
  if (!takesSignUps(tournament))
    return h(
      "p.muted",
      tournament.status === "registration" ? "Sign-up is closed. Open it under Setup." : "Sign-up is over.",
    );
  if (tournament.visibility === "private")
    return h(
      "p.notice.warning",
      "Nobody outside a private tournament can see it, and so nobody can join. Change “Who may watch” under Setup.",
    );
  return [
    canBeScanned(tournament) && joinCode(tournament),
    isOnlyHere(address) &&
      h("p.notice.warning", "Phones cannot reach this address. Player links says how to mend that."),
    h("p.small.muted", "Players join on the public page. The projector shows its code."),
    copyButton("Copy the page’s address", address),
  ];
}

/** @param {Desk} desk */
export async function signUpsTab(desk) {
  const [lists, notes, invitation] = [h(".stack"), h("div"), h(".card")];
  const merges = suggestedMerges(desk.api, desk.refresh);
  /** @type {Seen} */
  let seen;

  /** @param {SignUp[]} those */
  async function approve(those) {
    /** @type {{sign_ups: SignUp[]}} */
    const { sign_ups: approved } = await desk.command("/sign-ups/approve", {
      entrants: those.map(({ entrant }) => entrant),
    });
    const waiting = approved.filter(({ status }) => status === "waiting").length;
    toast(`Approved ${approved.length}.${waiting ? ` It is full, so ${waiting} went on the waiting list.` : ""}`);
  }

  /** @param {SignUp} one */
  function row(one) {
    const { tournament } = seen;
    const before = tournament.status === "registration";
    const about = (/** @type {string} */ label) => ({ "aria-label": `${label}: ${one.name}` });
    const enter = before ? "Enter now" : "Enter late";
    const mayEnter = before ? one.status === "waiting" : tournament.underWay && one.status !== "entered";
    const actions = [
      before &&
        one.status === "pending" &&
        button("Approve", () => approve([one]), {
          ...about("Approve"),
          class: "small",
          place: notes,
          "data-key": `approve-${one.entrant}`,
        }),
      mayEnter && opener(enter, `enter-${one.entrant}`, () => enterDialog(desk, seen, one), about(enter)),
      (before || one.status !== "entered") &&
        opener("Refuse", `refuse-${one.entrant}`, () => refuseDialog(desk, seen, one), {
          ...about("Refuse"),
          class: "quiet",
        }),
    ];
    return h(
      "li",
      one.position && h("span.seed", one.position),
      h(
        "span.grow",
        h("bdi", one.name),
        " ",
        !one.confirmed && h("span.badge", one.newcomer ? "New" : "Not confirmed"),
      ),
      h("time", when(one.at)),
      desk.organizes && actions,
    );
  }

  /**
   * @param {string} title
   * @param {SignUpStatus} status
   */
  function section(title, status) {
    const all = seen.signUps
      .filter((one) => one.status === status)
      .sort((a, b) => (a.position ?? 0) - (b.position ?? 0));
    const rows = all.slice(0, MOST_ROWS);
    const mayApprove =
      desk.organizes && status === "pending" && rows.length > 1 && seen.tournament.status === "registration";
    return (
      all.length > 0 &&
      h(
        "section.card",
        { "aria-label": title },
        h(
          ".row.spread",
          h("h2", `${title}: ${all.length}`),
          mayApprove &&
            button(`Approve these ${rows.length}`, () => approve(rows), {
              class: "primary small",
              place: notes,
              "data-key": "all",
            }),
        ),
        h("ul.plain.lines", rows.map(row)),
        all.length > rows.length && h("p.muted", `And ${all.length - rows.length} more.`),
      )
    );
  }

  const update = refresher(async () => {
    const now = { tournament: desk.tournament, signUps: await readSignUps(desk) };
    await handsOff();
    seen = now;
    const { options, places_left: left } = seen.tournament;
    const hasNewcomers = seen.signUps.some(({ newcomer, confirmed }) => newcomer && !confirmed);
    fill(
      lists,
      h(
        ".row.spread",
        h(
          "p",
          left === null ? "There is no limit on places." : `${counted(left, "place")} left of ${options.capacity}.`,
        ),
        desk.organizes && hasNewcomers && opener("Clear junk…", "clear", () => clearDialog(desk, seen.signUps)),
      ),
      section("Awaiting approval", "pending"),
      section("Waiting list", "waiting"),
      section("Entered", "entered"),
      !seen.signUps.length && h("p.empty", "Nobody has signed up yet."),
    );
    fill(invitation, howToJoin(seen.tournament));
    if (desk.organizes) merges.update(new Set(seen.signUps.map(({ player }) => player)));
  });
  await update();
  return { element: h(".split", h(".stack", h("div", notes, lists), merges.element), invitation), update };
}
