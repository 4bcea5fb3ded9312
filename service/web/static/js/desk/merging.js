// Merging two players who are one person.

import { isolated } from "../people/words.js";
import { button, dialog, form, refuse, toast } from "../shell/controls.js";
import { fill, h, handsOff } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { counted, listed } from "../shell/words.js";
import { choices } from "./forms.js";
import { aboutPlayer, commandPlayer, playerChoice, readPlayer } from "./player_search.js";

/** @import { Api } from "../shell/api.js" */
/** @import { Listed } from "../people/types.js" */
/** @import { Player } from "./player_search.js" */

const MOST_EVENTS_NAMED = 3;
const MOST_SUGGESTED = 20;
const REST_MS = 2000;

/** @param {Player} player */
function history({ events, confirmed }) {
  const names = events.slice(0, MOST_EVENTS_NAMED).map(({ name }) => isolated(name));
  const more = events.length > names.length ? [counted(events.length - names.length, "other")] : [];
  return `${confirmed ? "Confirmed" : "Not confirmed"}. ${events.length ? `In ${listed([...names, ...more])}.` : "In no event."}`;
}

/**
 * @param {Api} api
 * @param {string[]} ids
 * @param {() => unknown} done
 */
async function mergeDialog(api, ids, done) {
  const place = h(".stack");
  /** @type {Player[]} */
  let pair;
  /** @type {ReturnType<typeof choices>} */
  let kept;

  /** @param {Player[]} now */
  function show(now) {
    const options = now.map((one) => [one.id, one.name, history(one)]);
    [pair, kept] = [now, choices("Whose name and link stay?", options)];
    fill(place, kept.element);
  }
  show(await Promise.all(ids.map((id) => readPlayer(api, id))));

  dialog("Merge two players", (/** @type {() => void} */ close) => {
    async function merge() {
      if (pair[0].id === pair[1].id) throw refuse("They have been merged already.");
      const shared = pair[0].events.find(({ tournament }) =>
        pair[1].events.some((one) => one.tournament === tournament),
      );
      if (shared)
        throw refuse(
          `Both are in ${isolated(shared.name)}, so they cannot be one person. Unlink one of them there first.`,
        );
      const [into] = kept.read();
      const shown = pair[0].id === into ? [pair[1], pair[0]] : pair;
      await commandPlayer(api, { route: "merge", body: { into }, shown, showAgain: show });
      close();
      toast("They are one player now.");
      await done();
    }
    return form(
      "Merge for good",
      merge,
      h(
        "p",
        "Their events and results become one player’s. A name proves nothing, so be sure that they are one person.",
      ),
      place,
      h("p.hint", "The other link stops working. If they lost the old one and signed up again, keep the new one."),
    );
  });
}

/**
 * @param {Api} api
 * @param {Player} player
 * @param {() => unknown} done
 */
export function mergeWithDialog(api, player, done) {
  const other = playerChoice(api, { name: player.name.split(" ")[0], except: new Set([player.id]) });
  dialog(`Merge ${player.name} with…`, (/** @type {() => void} */ close) => {
    async function next() {
      const chosen = other.read();
      if (!chosen) throw refuse("Choose the other player.");
      close();
      await mergeDialog(api, [player.id, chosen], done);
    }
    return form("Continue", next, other.element);
  });
}

/**
 * Gives the card's `element`, and `update`, which takes the players to show suggestions for, or nothing for all.
 * @param {Api} api
 * @param {() => unknown} done
 */
export function suggestedMerges(api, done) {
  const element = h("section.card", { "aria-label": "Suggested merges", hidden: true });
  /** @type {Set<string> | undefined} */
  let among;
  const described = (/** @type {Listed} */ one) => [
    h("bdi", one.name),
    h("span.muted.small", ` (${aboutPlayer(one)})`),
  ];

  /** @param {{player: Listed, into: Listed}} merge */
  function row({ player, into }) {
    const open = () => mergeDialog(api, [player.id, into.id], () => Promise.all([done(), refresh()]));
    const attributes = { class: "small", "data-key": player.id + into.id, "aria-label": `Merge: ${player.name}` };
    return h("li", h("span.grow", described(player), " and ", described(into)), button("Merge…", open, attributes));
  }

  const refresh = refresher(async () => {
    /** @type {{merges: {player: Listed, into: Listed}[]}} */
    const { merges } = await api.get("/v1/players/suggested-merges");
    const shown = merges.filter(({ player, into }) => !among || among.has(player.id) || among.has(into.id));
    await handsOff();
    fill(element, h("h2", "The same person?"), h("ul.plain.lines", shown.slice(0, MOST_SUGGESTED).map(row))).hidden =
      !shown.length;
  }, REST_MS);

  /** @param {Set<string>} [players] */
  function update(players) {
    among = players;
    return refresh();
  }
  return { element, update };
}
