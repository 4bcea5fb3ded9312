// A tournament's commands, made only while what the official was shown still holds.

import { sendAsShown } from "../shell/confirming.js";
import { dialog, field, form } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { Tournament } from "../tournament/model.js";
import { reasonInput } from "./forms.js";

/** @typedef {import("../tournament/types.js").Tournament} Shown */

/**
 * @typedef {object} Desk
 * @property {import("../shell/api.js").Api} api
 * @property {Shown} tournament The newest that this desk has heard of.
 * @property {{player: string | null}} me
 * @property {boolean} organizes
 * @property {boolean} readsOnly
 * @property {() => Promise<void>} refresh
 * @property {(route: string, body?: object) => Promise<any>} dryRun
 * @property {(route: string, body?: object, method?: string, version?: number) => Promise<any>} command
 */

/**
 * A dry run, and a way to make its command unless a new dry run would give other facts.
 * @param {Desk} desk
 * @param {string} route
 * @param {object | undefined} body
 * @param {(planned: any) => unknown} factsOf
 */
export async function preview(desk, route, body, factsOf) {
  const look = async () => {
    const planned = await desk.dryRun(route, body);
    return { version: planned.version, facts: factsOf(planned), planned };
  };
  const { version, planned } = await look();
  // The dry run speaks in ids, and the desk needs their names.
  if (version > desk.tournament.version) await desk.refresh();
  const shown = { version, facts: factsOf(planned), planned };

  /**
   * @param {() => Promise<unknown>} previewAgain
   * @param {object} [sent] In place of `body`.
   */
  async function confirm(previewAgain, sent = body) {
    try {
      const send = (/** @type {number} */ version) => desk.command(route, sent, "POST", version);
      return await sendAsShown({ shown, look, send, refresh() {} });
    } catch (refusal) {
      if (/** @type {{status?: number}} */ (refusal).status === 409) await previewAgain();
      throw refusal;
    }
  }
  return { planned, confirm };
}

/**
 * Makes a command that rests on `factsOf` the tournament as `shown`. If they have changed, `showAgain` gets it as it is.
 * @param {Desk} desk
 * @param {object} command
 * @param {string} command.route
 * @param {object} [command.body]
 * @param {string} [command.method]
 * @param {(tournament: Shown) => unknown} command.factsOf
 * @param {Shown} [command.shown]
 * @param {(tournament: Shown) => unknown} [command.showAgain]
 */
export async function commandAsShown(desk, { route, body, method, factsOf, shown = desk.tournament, showAgain }) {
  const lookAt = (/** @type {Shown} */ tournament) => ({
    version: tournament.version,
    facts: factsOf(tournament),
    tournament,
  });
  let now = shown;
  const look = async () => {
    now = /** @type {Shown} */ (await Tournament.read(desk.api, shown.path));
    return lookAt(now);
  };
  const send = (/** @type {number} */ version) => desk.command(route, body, method, version);
  try {
    return await sendAsShown({ shown: lookAt(shown), look, send, refresh() {} });
  } catch (refusal) {
    if (now !== shown) await Promise.all([showAgain?.(now), desk.refresh()]);
    throw refusal;
  }
}

/**
 * Asks before a command. `words` say what it would do to a tournament, and with `facts` they must still hold.
 * @param {Desk} desk
 * @param {object} question
 * @param {string} question.title
 * @param {string} question.label
 * @param {(tournament: Shown) => string} question.words
 * @param {(tournament: Shown) => unknown} [question.facts]
 * @param {string} question.route
 * @param {string} [question.method]
 * @param {(tournament: Shown) => object} [question.body]
 * @param {Node} [question.fields]
 * @param {boolean} [question.askReason]
 */
export function askFirst(desk, { title, label, words, facts, route, method, body, fields, askReason = false }) {
  const reason = reasonInput(false);
  const text = h("p");
  let shown = desk.tournament;
  const showAgain = (/** @type {Shown} */ tournament) => {
    shown = tournament;
    fill(text, words(tournament));
  };
  showAgain(shown);
  return dialog(title, (/** @type {() => void} */ close) => {
    async function confirm() {
      await commandAsShown(desk, {
        route,
        method,
        body: askReason ? { reason: reason.value.trim() || null } : body?.(shown),
        factsOf: (tournament) => [words(tournament), facts?.(tournament)],
        shown,
        showAgain,
      });
      close();
    }
    return form(label, confirm, text, fields, askReason && field("Reason (optional)", reason));
  });
}
