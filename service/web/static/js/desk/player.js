// What the organizer can do about one player.

import { isolated } from "../people/words.js";
import { button, dialog, field, form, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";
import { counted, listed, ordinal } from "../shell/words.js";
import { textInput } from "./forms.js";
import { linkDialog } from "./links.js";
import { mentionList, WHAT_ERASING_LEAVES } from "./mentions.js";
import { mergeWithDialog } from "./merging.js";
import { commandPlayer, readPlayer } from "./player_search.js";

/** @import { Api } from "../shell/api.js" */
/** @import { Player } from "./player_search.js" */

/**
 * @param {Api} api
 * @param {Player} player
 * @param {{title: string, label: string, words: (player: Player) => string, route: string, body?: () => object | Promise<object>, fields?: Node}} question
 * @param {() => unknown} done
 */
function ask(api, player, { title, label, words, route, body, fields }, done) {
  let shown = [player];
  const text = h("p", words(player));
  const showAgain = (/** @type {Player[]} */ now) => {
    shown = now;
    fill(text, words(now[0]));
  };
  dialog(title, (/** @type {() => void} */ close) => {
    async function confirm() {
      const { warnings = [] } = await commandPlayer(api, { route, body: await body?.(), shown, showAgain });
      close();
      if (warnings.length) toast(plainWords(warnings.join(" ")));
      await done();
    }
    return form(label, confirm, text, fields);
  });
}

/** @param {Player} player */
function renaming(player) {
  const name = textInput({ value: player.name, required: true });
  const words = (/** @type {Player} */ now) => `They are called ${isolated(now.name)}. Their link stays the same.`;
  const body = () => ({ name: name.value });
  return { title: `Rename ${player.name}`, label: "Rename", words, route: "name", body, fields: field("Name", name) };
}

/**
 * @param {Api} api
 * @param {Player} player
 */
function erasing(api, player) {
  const mentions = mentionList(api, `/v1/players/${player.id}`);
  mentions.load();
  const words = (/** @type {Player} */ { name, events }) =>
    `${isolated(name)} leaves your players, and becomes “[erased]” in their ${counted(events.length, "event")} and in new exports. ${WHAT_ERASING_LEAVES} This cannot be undone.`;
  return {
    title: `Erase ${player.name} everywhere?`,
    label: "Erase for good",
    words,
    route: "name",
    body: async () => ({ name: null, texts: await mentions.chosen() }),
    fields: mentions.element,
  };
}

/**
 * @param {Api} api
 * @param {string} id
 * @param {() => unknown} done
 */
export async function playerDialog(api, id, done) {
  const player = await readPlayer(api, id);
  const replace = () => api.post(`/v1/players/${player.id}/token`);
  /** @type {[string, () => unknown][]} */
  const actions = [
    ["Show or replace their link", () => linkDialog(api, "players", player.id, replace)],
    ["Rename", () => ask(api, player, renaming(player), done)],
    ["Merge with another player", () => mergeWithDialog(api, player, done)],
    ["Erase everywhere", () => ask(api, player, erasing(api, player), done)],
  ];
  const event = (/** @type {Player["events"][0]} */ { tournament, name, rank }) =>
    h("li", h("a.grow", { href: `/t/${tournament}`, target: "_blank" }, h("bdi", name)), rank && ordinal(rank));
  dialog(player.name, (/** @type {() => void} */ close) => [
    player.external_id && h("p.muted", `External id: ${player.external_id}`),
    player.merged.length > 0 && h("p.muted", `Merged with ${listed(player.merged.map(({ name }) => isolated(name)))}.`),
    h(
      ".choices",
      actions.map(([label, next]) =>
        button(label, () => {
          close();
          return next();
        }),
      ),
    ),
    h("h3", counted(player.events.length, "event")),
    h("ul.plain.lines", player.events.map(event)),
  ]);
}
