// A league has several of an entrant's matches open at once. Those that are off the screen need their links too.

import { hasEnded, LiveMatch, matchPath } from "../match/live_match.js";
import { Refusal } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { listed } from "../shell/words.js";
import { gotReadyHere, LinkGiver, needsLinks } from "./link_giver.js";

/** @import { Api } from "../shell/api.js" */
/** @import { Receipt } from "./types.js" */
/** @typedef {{match: any, giver: LinkGiver}} Served `match` is a `LiveMatch`. */

/** @param {Served} served */
function needsPlayer({ match: { view }, giver }) {
  if (hasEnded(view) || view.status === "paused") return false;
  return Boolean(giver.hitch) || (view.waiting_on.includes(view.you) && (!view.pending_draw || Boolean(giver.stop)));
}

/**
 * Gives an `element` that names the matches which wait for the player, and `serve` to call with those off the screen.
 * @param {Api} api
 * @param {(receipt: Receipt) => void} onReceipt
 */
export function otherMatches(api, onReceipt) {
  const element = h(".stack.tight.other-matches", { role: "status", hidden: true });
  /** @type {Map<string, Served | null>} Null while it is being opened. */
  const served = new Map();
  /** @type {(id: string) => unknown} */
  let goTo = () => {};
  let drawn = "";

  /** @param {{id: string, seats: {seat: number, name: string}[], you: number}} view */
  function notice({ id, seats, you }) {
    const others = seats.flatMap(({ seat, name }) => (seat === you ? [] : [name]));
    return h(
      ".notice.warning.row.spread",
      h("span", "Your match against ", h("bdi", listed(others)), " waits for you."),
      button("Go to it", () => goTo(id), { class: "small", "data-key": `waits-${id}` }),
    );
  }

  function draw() {
    const views = [...served.values()].flatMap((one) => (one && needsPlayer(one) ? [one.match.view] : []));
    // Redrawing would swallow a tap.
    const ids = views.map(({ id }) => id).join();
    if (ids !== drawn) fill(element, views.map(notice)).hidden = !ids;
    drawn = ids;
  }

  /** @param {string} id */
  function drop(id) {
    served.get(id)?.match.stop();
    served.delete(id);
    draw();
  }

  /** @param {string} id */
  async function open(id) {
    served.set(id, null);
    try {
      const match = await LiveMatch.open(api, await api.get(matchPath(id)));
      if (served.get(id) !== null) return;
      const giver = new LinkGiver(match);
      served.set(id, { match, giver });
      giver.onChange = () => (hasEnded(match.view) ? drop(id) : draw());
      Object.assign(match, { onReceipt, onEntries: giver.update, onChange: giver.update });
      match.followsInBackground = () => needsLinks(match);
      match.follow(() => drop(id));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The tournament's next news tries again.
      drop(id);
    }
  }

  /**
   * @param {{id: string, status: string}[]} matches
   * @param {typeof goTo} show
   */
  function serve(matches, show) {
    goTo = show;
    const wanted = matches.filter((match) => !hasEnded(match) && gotReadyHere(match.id)).map(({ id }) => id);
    for (const id of served.keys()) if (!wanted.includes(id)) drop(id);
    for (const id of wanted) if (!served.has(id)) open(id);
  }
  return { element, serve };
}
