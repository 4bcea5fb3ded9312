// What an official must know after damage or a restore, with the remedy beside it.

import { Refusal } from "../shell/api.js";
import { button, dialog, form } from "../shell/controls.js";
import { fill, h, handsOff } from "../shell/dom.js";

/**
 * @typedef {import("../shell/api.js").Api} Api
 * @typedef {{type: "exposed" | "damaged", match: string, tournament: string | null, players: string[], text: string}} Alert
 */

// No feed tells of these: neither damage nor a restore is an entry.
const LOOK_MS = 10_000;
// A restore can catch a whole round, and the desk must stay in sight.
const SHOWN_AT_ONCE = 3;
const RESTART = {
  type: "rewind",
  to_version: 1,
  reason: "Restarted, because a restore from a backup may have made its secrets public.",
};

/**
 * @param {Api} api
 * @param {Alert} alert
 * @param {() => Promise<void>} afterwards
 */
function restartDialog(api, alert, afterwards) {
  dialog("Restart the match", (/** @type {() => void} */ close) => {
    const restart = async () => {
      await api.post(`/v1/matches/${alert.match}/rulings`, RESTART);
      close();
      await afterwards();
    };
    const words = `All play between ${alert.players.join(" and ")} is struck. They get ready again, and start afresh.`;
    return form("Restart with a new secret", restart, h("p", words));
  });
}

/**
 * @param {Api} api
 * @param {Alert} alert
 * @param {(() => Promise<void>) | null} refresh Null for someone who cannot use the remedy.
 */
function notice(api, alert, refresh) {
  const exposed = alert.type === "exposed";
  const remedy = exposed
    ? refresh && button("Restart the match", () => restartDialog(api, alert, refresh))
    : h("a.button", { href: `/desk#t=${alert.tournament}&tab=bracket` }, "Open the bracket");
  return h(
    ".notice.stack.tight",
    { class: exposed ? "warning" : "danger" },
    h("strong", `${alert.players.join(" v ")}: ${exposed ? "its secrets may be known" : "its record is damaged"}`),
    h("p", alert.text),
    h(".row", remedy),
  );
}

/**
 * Hidden while there is nothing to say. It keeps itself up to date for as long as it is on the page.
 * @param {Api} api
 * @param {{match?: string | null, tournament?: string | null, readsOnly?: boolean, onSignedOut?: () => void}} [about]
 *   By default, all of the official's matches.
 * @returns {HTMLElement}
 */
export function alerts(api, { match, tournament, readsOnly, onSignedOut } = {}) {
  const element = h("section.stack.no-print", {
    hidden: true,
    "aria-label": "Matches that need an official",
    style: { "margin-bottom": "1rem" },
  });
  const query = new URLSearchParams({ match: match ?? "", tournament: tournament ?? "" });
  let shown = "[]";

  async function refresh() {
    try {
      /** @type {Alert[]} */
      const found = await api.all(`/v1/alerts?${query}`, "alerts");
      if (JSON.stringify(found) === shown) return;
      shown = JSON.stringify(found);
      await handsOff();
      const notices = found.map((alert) => notice(api, alert, readsOnly ? null : refresh));
      const rest = notices.splice(SHOWN_AT_ONCE);
      const more = h("details", h("summary", `${rest.length} more`), h(".stack", rest));
      fill(element, notices, rest.length > 0 && more).hidden = found.length === 0;
    } catch (error) {
      // The page around it reports a lost connection.
      if (!(error instanceof Refusal)) throw error;
      if (Reflect.get(error, "status") === 401) onSignedOut?.();
    }
  }

  const timer = setInterval(() => {
    if (!element.isConnected) clearInterval(timer);
    else if (!document.hidden) refresh();
  }, LOOK_MS);
  refresh();
  return element;
}
