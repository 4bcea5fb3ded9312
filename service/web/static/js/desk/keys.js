// Named keys for co-hosts and for those who only look: making, listing and revoking them.

import { linkAddress } from "../shell/address.js";
import { changedMeanwhile } from "../shell/confirming.js";
import { button, dialog, field, form, refuse, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { when } from "../shell/words.js";
import { choices, copyButton, opener, optionalPart, textInput } from "./forms.js";
import { playerChoice } from "./player_search.js";
import { replaceLinksDialog } from "./reissuing.js";

/** @import { Api } from "../shell/api.js" */

/**
 * @typedef {object} Key
 * @property {string} id
 * @property {string} name
 * @property {"full" | "cohost" | "read"} scope
 * @property {string | null} player
 * @property {string} created_at
 * @property {string | null} revoked_at
 */

export const SCOPES = { full: "Organizer", cohost: "Co-host", read: "Read-only" };

/** @type {(api: Api) => Promise<Key[]>} */
const readKeys = (api) => api.all("/v1/keys?revoked=true&limit=1000", "keys");

/**
 * A tick, and under it a search of the roster. `read()` gives the player's id, or null without the tick.
 * @param {Api} api
 */
export function alsoAPlayer(api) {
  const place = h("div.whole");
  /** @type {ReturnType<typeof playerChoice> | null} */
  let choice = null;
  function read() {
    const player = choice?.read();
    if (!player) throw refuse("Choose which player they are, or take the tick away.");
    return player;
  }
  const hint = "They then cannot decide anything that changes their own series, opponent or place.";
  const part = optionalPart({ label: "They are one of your players", hint, isOn: false, fields: place, read });
  const tick = /** @type {HTMLInputElement} */ (part.element.querySelector("input"));
  // Searched afresh at each tick, since the roster grows while the form is open.
  tick.addEventListener("change", () => {
    choice = tick.checked ? playerChoice(api, {}) : null;
    fill(place, choice?.element);
  });
  function clear() {
    tick.checked = false;
    tick.dispatchEvent(new Event("change"));
  }
  return { ...part, clear };
}

/** @param {Key & {token: string}} key */
function handOverDialog({ name, token }) {
  const link = `${linkAddress()}/desk#key=${encodeURIComponent(token)}`;
  dialog(`Key of ${name}`, () => [
    h("p.notice.warning", "It is shown only this once. Send it to them privately, before you close this."),
    field("Their link to the desk", textInput({ value: link, readonly: true, maxlength: null })),
    h(".row", copyButton("Copy the link", link), copyButton("Copy the key alone", token)),
  ]);
}

/**
 * @param {Api} api
 * @param {() => Promise<void>} update
 */
function makingCard(api, update) {
  const name = textInput({ required: true });
  const options = [
    ["cohost", SCOPES.cohost, "Runs all your events as you do, but cannot make or revoke keys."],
    ["read", SCOPES.read, "Sees all your events, private ones too, but no links or hidden cards. Changes nothing."],
  ];
  const [scope, player] = [choices("What they may do", options), alsoAPlayer(api)];

  /** @param {HTMLFormElement} element */
  async function make(element) {
    handOverDialog(await api.post("/v1/keys", { name: name.value, scope: scope.read()[0], player: player.read() }));
    element.reset();
    player.clear();
    await update();
  }
  const named = field("Whose key it is", name, "Shown beside all that they do, to anyone who can see the event.");
  return h(".card", h("h2", "Make a key"), form("Make the key", make, named, scope.element, player.element));
}

/**
 * @param {Api} api
 * @param {Key} key
 * @param {() => Promise<void>} update
 */
function revokeDialog(api, key, update) {
  const text = h(
    "p",
    "It stops working within five seconds, wherever it is open. What they did stands, under their name.",
  );
  dialog(`Revoke the key of ${key.name}?`, (/** @type {() => void} */ close) => {
    async function revoke() {
      if ((await readKeys(api)).find(({ id }) => id === key.id)?.revoked_at) {
        fill(text, "It has been revoked already.");
        await update();
        throw changedMeanwhile();
      }
      const revoked = await api.send("DELETE", `/v1/keys/${key.id}`);
      close();
      toast(`The key of ${key.name} is revoked.`);
      await update();
      if (revoked.could_print_tokens) await replaceLinksDialog(api, key);
    }
    return form("Revoke", revoke, text);
  });
}

/** @param {{api: Api, me: {key: string}}} desk */
export async function keysDesk({ api, me }) {
  const [list, notes] = [h("ul.plain.lines"), h("div")];

  /** @param {Key} key */
  function action(key) {
    const about = (/** @type {string} */ label) => ({ "aria-label": `${label}: ${key.name}` });
    if (key.id === me.key) return h("span.badge", "In use here");
    if (!key.revoked_at) return opener("Revoke", key.id, () => revokeDialog(api, key, update), about("Revoke"));
    const attributes = { ...about("Replace links"), class: "small quiet", place: notes, "data-key": key.id };
    return key.scope !== "read" && button("Replace links…", () => replaceLinksDialog(api, key), attributes);
  }

  /** @param {Key} key */
  function row(key) {
    const since = key.revoked_at ? `revoked ${when(key.revoked_at)}` : `made ${when(key.created_at)}`;
    const about = [SCOPES[key.scope], key.player && "also a player", since].filter(Boolean).join(" · ");
    return h(
      "li",
      h("span.grow", h(key.revoked_at ? "s" : "strong", h("bdi", key.name)), h(".muted.small", about)),
      action(key),
    );
  }

  async function update() {
    const keys = await readKeys(api);
    fill(list, [...keys.filter((key) => !key.revoked_at), ...keys.filter((key) => key.revoked_at)].map(row));
  }
  await update();
  const about = h("p.muted", "Give each person a key of their own. The log then shows who did what.");
  const element = h(
    ".stack",
    h("h1", "Co-hosts and keys"),
    h(".split", h(".card", about, notes, list), makingCard(api, update)),
  );
  return { element, title: "Co-hosts and keys" };
}
