// A player's home: what is next in all their events, what is open to join, and their results.

import { Receipts } from "../play/receipts.js";
import { reportPanels } from "../play/reporting.js";
import { seasonsCard } from "../season/memberships.js";
import { button } from "../shell/controls.js";
import { fill, h, handsOff } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { gameCatalogue, ordinal } from "../shell/words.js";
import { moment } from "../tournament/times.js";
import { linkCard, savingReminder } from "./own_link.js";
import { resultsCard } from "./results.js";
import { joinAsPlayer } from "./signing_up.js";
import { isOver, isolated, joinVerb, roomWords, standingWords } from "./words.js";

/** @import { Me, OpenEvent, OwnEvent } from "./types.js" */

// No feed covers all of a player's events.
const CHECK_SECONDS = 3;
// A correction can change a result and leave every event looking the same.
const RESULTS_SECONDS = 60;

/** @param {OwnEvent} event */
function urgency({ match, called, title, reportable, entrant }) {
  const mustAnswer = reportable.some(({ reports }) => reports.some((report) => report.entrant !== entrant));
  return match ? 4 : mustAnswer ? 3 : called ? 2 : title ? 1 : 0;
}

/** @param {OwnEvent} event */
const nextCard = (event) =>
  h(
    "a.card.next",
    { href: `/play/${event.tournament}`, "data-key": event.tournament },
    h("h3", h("bdi", event.name)),
    h("p", standingWords(event)),
    event.disputes.length > 0 && h("p", h("strong", "A dispute that concerns you awaits a ruling.")),
    h("span.button", { class: event.match ? "primary" : "small" }, event.match ? "Play now" : "Open"),
  );

/** @param {OwnEvent} event */
const pastRow = (event) =>
  h(
    "li",
    event.rank && h("span.badge", { class: event.rank === 1 && "good" }, ordinal(event.rank)),
    h(
      "div",
      h("a", { href: `/play/${event.tournament}`, "data-key": event.tournament }, h("bdi", event.name)),
      !event.rank && h("p.small.muted", standingWords(event)),
    ),
  );

/**
 * @param {import("../shell/api.js").Api} api
 * @param {Me} first
 * @param {(refusal: unknown) => void} onRefusal Called if the link stops working.
 */
export async function showHome(api, first, onRefusal) {
  const token = api.token ?? "";
  const { gameName } = await gameCatalogue();
  const [heading, next, open, notes, past] = [
    h("h1"),
    h("section.stack.tight"),
    h("section.stack.tight"),
    h("div"),
    h("section.card"),
  ];
  const reportNotes = h(".notes");
  const results = resultsCard(api, first.player);
  const seasons = seasonsCard(api, first.player);
  let me = first;
  let resultsRead = { of: "", at: 0 };

  /** @param {OwnEvent} event */
  function withReports(event) {
    const onDone = (/** @type {object} */ receipt) => {
      new Receipts({ tournament: event.tournament, id: event.entrant }).keep(receipt);
      return check();
    };
    return [nextCard(event), reportPanels({ api, tournament: event.tournament, onDone, notes: reportNotes }, event)];
  }

  /** @param {OpenEvent} event */
  function openCard(event) {
    const facts = [gameName(event.game), event.starts_at && moment(event.starts_at)].filter(Boolean).join(" · ");
    const join = () => joinAsPlayer({ token, name: me.name }, event.tournament);
    const label = joinVerb(event);
    const attributes = { "data-key": `join-${event.tournament}`, "aria-label": `${label}: ${isolated(event.name)}` };
    return h(
      ".card.next",
      h("h3", h("a", { href: `/t/${event.tournament}`, "data-key": event.tournament }, h("bdi", event.name))),
      h("p.small.muted", `${facts}. ${roomWords(event, event.sign_up)}`),
      button(label, join, { ...attributes, class: "primary", place: notes }),
    );
  }

  function draw() {
    const coming = me.events.filter((event) => !isOver(event)).sort((a, b) => urgency(b) - urgency(a));
    const over = me.events.filter(isOver);
    const nothing = `You are in no event just now.${me.open.length ? "" : " To join one, scan its code or open its page."}`;
    fill(heading, h("bdi", me.name));
    fill(next, h("h2", "What is next"), coming.length ? coming.map(withReports) : h("p.muted", nothing), reportNotes);
    fill(open, h("h2", "Open to join"), me.open.map(openCard), notes).hidden = !me.open.length;
    fill(past, h("h2", "Your past events"), h("ul.plain.results", over.map(pastRow))).hidden = !over.length;
  }

  const readResults = refresher(async () => {
    const coming = me.events.filter((event) => !isOver(event) && event.sign_up === "entered" && !event.damaged);
    const views = await Promise.all(coming.map(({ tournament }) => api.get(`/v1/tournaments/${tournament}`)));
    await results.update(views.flatMap(({ entrants }) => entrants));
    await seasons.update(me.events.filter((event) => event.sign_up === "entered").map((event) => event.tournament));
  });

  function keepResultsFresh() {
    const of = JSON.stringify(me.events);
    const isChoosing = document.activeElement instanceof HTMLSelectElement;
    if (of === resultsRead.of && (isChoosing || Date.now() < resultsRead.at + RESULTS_SECONDS * 1000)) return;
    resultsRead = { of, at: Date.now() };
    readResults();
  }

  const check = refresher(async () => {
    if (document.hidden || !heading.isConnected) return;
    /** @type {Me | undefined} */
    const now = await api
      .get("/v1/me")
      .catch((refusal) => (refusal.status === 401 ? onRefusal(refusal) : Promise.reject(refusal)));
    if (!now) return;
    await handsOff();
    // Its clock may be running already.
    const called = now.events.find(({ match }) => match && !me.events.some((before) => before.match === match));
    const hasChanged = JSON.stringify(now) !== JSON.stringify(me);
    me = now;
    if (hasChanged) draw();
    if (called && !document.querySelector("dialog[open]")) location.assign(`/play/${called.tournament}`);
    else keepResultsFresh();
  });

  draw();
  document.title = `${me.name} · Cairn`;
  fill(
    document.getElementById("main"),
    h(
      ".stack.home",
      h("header.player-head", heading),
      savingReminder(token),
      next,
      open,
      seasons.element,
      results.element,
      past,
      linkCard(token),
    ),
  );
  keepResultsFresh();
  setInterval(check, CHECK_SECONDS * 1000);
  document.addEventListener("visibilitychange", check);
}
