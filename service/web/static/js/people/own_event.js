// A player's way into one event: approval and the waiting list, and leaving before the start.

import { ifMatch } from "../shell/api.js";
import { sendAsShown } from "../shell/confirming.js";
import { button, dialog, form } from "../shell/controls.js";
import { fill, h, handsOff } from "../shell/dom.js";
import { follow, refresher } from "../shell/live.js";
import { ordinal } from "../shell/words.js";
import { savingReminder } from "./own_link.js";
import { standingWords } from "./words.js";

/** @import { Api } from "../shell/api.js" */
/** @import { Me, OwnEvent, SignUpStatus } from "./types.js" */

const REST_MS = 1000;
const LEAVING = {
  entered: "You are entered. Leaving frees your place for someone else.",
  waiting: "You are on the waiting list. If you join again, you go to its end.",
  pending: "Your sign-up has not been approved yet. Leaving takes it back.",
};

export const homeLink = () => h("a.button.small", { href: "/play" }, "All your events");

/**
 * @param {Me} me
 * @param {string} tournament
 */
const eventIn = (me, tournament) => me.events.find((event) => event.tournament === tournament);

/**
 * @param {Api} api
 * @param {{tournament: string, entrant: string, sign_up: SignUpStatus}} event
 */
export function leaveButton(api, { tournament, entrant, sign_up: status }) {
  const path = `/v1/tournaments/${tournament}`;
  const look = async () => {
    const { version } = await api.get(`${path}/receipt`);
    return { version, facts: eventIn(await api.get("/v1/me"), tournament)?.sign_up };
  };
  const send = (/** @type {number} */ version) =>
    api.send("DELETE", `${path}/sign-ups/${entrant}`, undefined, { headers: ifMatch(version) });

  async function ask() {
    const words = h("p");
    let shown = await look();
    const refresh = (/** @type {typeof shown} */ now) => {
      shown = now;
      fill(words, LEAVING[now.facts ?? status]);
    };
    const leave = async () => {
      await sendAsShown({ shown, look, send, refresh });
      location.reload();
    };
    refresh(shown);
    dialog("Leave this event?", () => form("Leave", leave, words));
  }
  return button("Leave this event", ask, { class: "small quiet", "data-key": "leave" });
}

/**
 * @param {OwnEvent | undefined} event
 * @returns {[string, string]}
 */
function outsideWords(event) {
  if (!event)
    return [
      "You are not in this event",
      "If you had signed up, you have left or the organizer has taken you off the list.",
    ];
  if (event.damaged || event.tournament_status !== "registration") {
    const isLate = !event.damaged && ["running", "paused"].includes(event.tournament_status);
    return ["You have no place", `${standingWords(event)}${isLate ? " Ask the organizer for a late entry." : ""}`];
  }
  if (event.sign_up === "pending")
    return ["Waiting for approval", "The organizer has your sign-up. This page changes by itself when they decide."];
  return [
    `You are ${ordinal(event.position)} on the waiting list`,
    "The event is full. You move up as others leave, and this page changes by itself.",
  ];
}

/**
 * Shows a player where they stand until they have a place in the tournament, and settles then.
 * @param {Api} api
 * @param {Me} first
 * @param {string} tournament
 * @returns {Promise<void>}
 */
export function untilEntered(api, first, tournament) {
  const path = `/v1/tournaments/${tournament}`;
  const hasPlace = (/** @type {Me} */ me) => eventIn(me, tournament)?.sign_up === "entered";
  if (hasPlace(first)) return Promise.resolve();
  const [heading, news] = [h("header.player-head"), h("section.card.whereabouts", { "aria-live": "polite" })];
  const ways = h(".row");

  /** @param {Me} me */
  function draw(me) {
    const event = eventIn(me, tournament);
    const [title, words] = outsideWords(event);
    const page = event && h("a", { href: `/t/${tournament}`, "data-key": "tournament" }, h("bdi", event.name));
    fill(heading, h("h1", h("bdi", me.name)), page);
    fill(news, h("h2", title), h("p.muted", words));
    const wayIn = !event && h("a.button.small.primary", { href: `/t/${tournament}` }, "Go to the event’s page");
    fill(ways, wayIn, homeLink(), event?.tournament_status === "registration" && leaveButton(api, event));
  }
  draw(first);
  fill(document.getElementById("main"), h(".stack.home", heading, savingReminder(api.token ?? ""), news, ways));

  return new Promise((resolve, reject) => {
    let stop = () => {};
    const refresh = refresher(async () => {
      const me = await api.get("/v1/me");
      await handsOff();
      if (!hasPlace(me)) return draw(me);
      stop();
      resolve();
    }, REST_MS);
    // A private event stops answering someone who is no longer in it.
    const onRefusal = (/** @type {{status: number}} */ refusal) =>
      refusal.status === 401 ? reject(refusal) : refresh();
    api.get(`${path}/receipt`).then(({ version }) => {
      stop = follow(api, path, /** @type {any} */ ({ after: version, onEntries: refresh, onRefusal }));
      refresh();
    }, onRefusal);
  });
}
