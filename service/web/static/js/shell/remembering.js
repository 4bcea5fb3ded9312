// A browser remembers one token of each kind. A link for somebody else takes its place only when asked to.

import { Api, Refusal } from "./api.js";
import { h } from "./dom.js";
import { heldLink } from "./held_links.js";
import { load, save } from "./storage.js";

/** @typedef {{role: string, id: string, name: string | null, tournament: string | null, match: string | null, scope: string | null}} Holder */

/**
 * Null for a token that does not work.
 * @param {string} token
 * @returns {Promise<Holder | null>}
 */
const holderOf = (token) =>
  new Api(token).get("/v1/me").catch((refusal) => {
    if (refusal.status === 401) return null;
    throw refusal;
  });

/**
 * Whether this is a player's link to a match or a tournament that is over.
 * @param {string} token
 * @param {Holder} holder
 */
async function isSpent(token, { role, tournament, match }) {
  if (role !== "player") return false;
  const { status } = await new Api(token).get(tournament ? `/v1/tournaments/${tournament}` : `/v1/matches/${match}`);
  return ["finished", "cancelled", "void"].includes(status);
}

/** @param {Holder} holder */
function described({ role, name, scope }) {
  if (scope === "cohost" || scope === "read")
    return `the ${scope === "read" ? "read-only" : "co-host’s"} key of \u2068${name}\u2069`;
  if (role === "organizer") return "an organizer’s key";
  return `the link of ${role === "referee" ? "referee " : ""}\u2068${name}\u2069`;
}

/**
 * @param {Holder} earlier
 * @param {Holder} newcomer
 * @param {() => void} replace
 */
function ask(earlier, newcomer, replace) {
  const other = described(earlier) === described(newcomer) ? " for something else" : "";
  const words = `This tab uses ${described(newcomer)}. The browser remembers ${described(earlier)}${other}.`;
  const question = h(
    "section.notice.remembering.no-print",
    { "aria-label": "Which link to remember" },
    h("p", words, earlier.role === "organizer" && " If you replace it, you will need your own copy to sign in again."),
    h(
      ".row",
      { onclick: (/** @type {Event} */ event) => event.target instanceof HTMLButtonElement && question.remove() },
      h("button.small.primary", { type: "button" }, "Keep the earlier one"),
      h("button.small", { type: "button", onclick: replace }, "Remember this one instead"),
    ),
  );
  // A player's board, whose clock may be running, stays on the first screen.
  document.getElementById("main")?.[newcomer.role === "player" ? "after" : "before"](question);
}

/**
 * Remembers a link's token under `name`, at once if the earlier one is dead or has nothing left to play.
 * @param {string} name
 * @param {string} token
 */
export async function remember(name, token) {
  const kept = load(name);
  const replace = () => save(name, token);
  if (!kept || kept === token) return replace();
  try {
    const [earlier, newcomer] = await Promise.all([holderOf(kept), holderOf(token)]);
    if (!newcomer) return;
    if (!earlier || heldLink(kept) || (await isSpent(kept, earlier))) replace();
    else if (window.top === window) ask(earlier, newcomer, replace);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
