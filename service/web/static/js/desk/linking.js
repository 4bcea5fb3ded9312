// Linking entrants to lasting players, so that their results count in a history and a season.

import { isolated } from "../people/words.js";
import { ifMatch } from "../shell/api.js";
import { sendAsShown } from "../shell/confirming.js";
import { dialog, field, form, refuse, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";
import { load, save } from "../shell/storage.js";
import { counted } from "../shell/words.js";
import { askFirst } from "./as_shown.js";
import { tick } from "./forms.js";
import { playerChoice } from "./player_search.js";

/** @import { Desk } from "./as_shown.js" */
/** @import { Entrant, Tournament } from "../tournament/types.js" */
/** @typedef {{version: number, linked: {name: string, player: string | null, made: boolean}[], warnings: string[]}} Plan */

const MOST_NAMED = 200;
const PATIENCE_MS = 120_000;

/** For the form that adds entrants. The browser remembers the choice. */
export function linkingChoice() {
  const on = tick();
  // Unlike `checked`, this outlasts the form's reset.
  on.defaultChecked = on.checked = Boolean(load("link-entrants"));
  on.addEventListener("change", () => {
    on.defaultChecked = on.checked;
    save("link-entrants", on.checked);
  });
  const hint = "Known ones are found by id or name, and the rest become new players. Only players count in a season.";
  return { element: field("Link them to your players", on, hint), read: () => on.checked };
}

/** @param {Plan} plan */
function described({ linked, warnings }) {
  /**
   * @param {string} title
   * @param {Plan["linked"]} those
   */
  const group = (title, those) =>
    those.length > 0 &&
    h(
      "div",
      h("h3", `${title}: ${those.length}`),
      h(
        "p.small",
        those.slice(0, MOST_NAMED).map(({ name }, index) => [index > 0 && ", ", h("bdi", name)]),
        those.length > MOST_NAMED && ` and ${those.length - MOST_NAMED} more`,
      ),
    );
  return [
    warnings.map((warning) => h("p.notice.warning", plainWords(warning))),
    group(
      "Players you have already",
      linked.filter(({ made }) => !made),
    ),
    group(
      "New players",
      linked.filter(({ made }) => made),
    ),
    !linked.length && h("p", "There is nobody to link."),
  ];
}

/**
 * @param {import("../shell/api.js").Api} api
 * @param {{id: string, name: string}} tournament
 * @param {() => unknown} done
 */
export async function linkAllDialog(api, { id, name }, done) {
  const path = `/v1/tournaments/${id}/link`;
  const look = async () => {
    /** @type {Plan} */
    const plan = await api.post(`${path}?dry_run=true`, {}, { patience: PATIENCE_MS });
    return { plan, version: plan.version, facts: plan.linked.map((one) => [one.name, one.made || one.player]) };
  };
  let shown = await look();
  const place = h(".stack", described(shown.plan));
  const refresh = (/** @type {typeof shown} */ now) => {
    shown = now;
    fill(place, described(now.plan));
  };
  const send = (/** @type {number} */ version) =>
    api.post(path, {}, { headers: ifMatch(version), patience: PATIENCE_MS });
  dialog(`Link the entrants of ${name}`, (/** @type {() => void} */ close) => {
    async function link() {
      // The roster can change while the tournament does not.
      const { linked } = await sendAsShown({ shown, look, send, refresh, lookFirst: true });
      close();
      toast(`Linked ${counted(linked.length, "entrant")}.`);
      await done();
    }
    return shown.plan.linked.length ? form("Link them", link, place) : place;
  });
}

/**
 * What the organizer can do about who an entrant is, as [label, action].
 * @param {Desk} desk
 * @param {Entrant} entrant
 */
export function linkingActions(desk, entrant) {
  const route = `/entrants/${entrant.id}/player`;
  const facts = (/** @type {Tournament} */ now) => now.entrantsById.get(entrant.id)?.player;
  const who = isolated(entrant.name);

  function link() {
    const choice = playerChoice(desk.api, {
      name: entrant.name,
      except: new Set(desk.tournament.entrants.map(({ player }) => player)),
    });
    const body = () => {
      if (!choice.read()) throw refuse("Choose a player. A new one is added under Players.");
      return { player: choice.read() };
    };
    const words = (/** @type {Tournament} */ now) =>
      `${facts(now) ? `${who} is linked to a player already. ` : ""}The results of ${who} here will count as the player’s, whose link will play this event.`;
    askFirst(desk, {
      title: `Who is ${entrant.name}?`,
      label: "Link",
      words,
      facts,
      route,
      body,
      fields: choice.element,
    });
  }

  function unlink() {
    const words = () =>
      `The results of ${who} here will count for no player and in no season, and the player’s link will not play this event.`;
    askFirst(desk, {
      title: `Unlink ${entrant.name}?`,
      label: "Unlink",
      words,
      facts,
      route,
      body: () => ({ player: null }),
    });
  }
  return [entrant.player ? ["Unlink from their player", unlink] : ["Link to a player", link]];
}
