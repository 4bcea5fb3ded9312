// A season on the desk: its events, its set-up and its table.

import { follow } from "../season/following.js";
import { damageNotice, day, downloads, eventList, progressWords } from "../season/parts.js";
import { ratingsAddress } from "../season/ratings.js";
import { seasonTable } from "../season/table.js";
import { ifMatch } from "../shell/api.js";
import { sendAsShown } from "../shell/confirming.js";
import { act, dialog, field, form, select, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { counted, listed } from "../shell/words.js";
import { opener } from "./forms.js";
import { seasonForm } from "./season_form.js";

/** @typedef {import("../season/types.js").Season} Season */
/** @typedef {import("../season/types.js").SeasonEvent} SeasonEvent */
/** @typedef {{api: import("../shell/api.js").Api, path: string, season: Season, refresh: () => Promise<void>}} Desk */

/**
 * Makes a command while what was shown still holds. Much of that is in the events, whose changes leave the
 * season's version alone, so it looks before it sends.
 * @template F
 * @param {Desk} desk
 * @param {object} command
 * @param {string} command.method
 * @param {string} [command.route]
 * @param {object} [command.body]
 * @param {F} command.shown
 * @param {(season: Season) => F | Promise<F>} command.factsOf
 * @param {(facts: F) => unknown} command.showAgain
 */
async function commandAsShown({ api, path, refresh }, { method, route = "", body, shown, factsOf, showAgain }) {
  const look = async () => {
    const season = await api.get(path);
    return { version: season.version, facts: /** @type {F} */ (await factsOf(season)) };
  };
  const send = (/** @type {number} */ version) => api.send(method, path + route, body, { headers: ifMatch(version) });
  await sendAsShown({
    shown: { version: 0, facts: shown },
    look,
    send,
    refresh: ({ facts }) => showAgain(facts),
    lookFirst: true,
  });
  await refresh();
}

/**
 * What adding a tournament would do, in sentences.
 * @param {Season} season
 * @param {{id: string, status: string, visibility: string, entrants: {player: string | null}[]}} tournament
 */
export function addingWords(season, { id, status, visibility, entrants }) {
  if (season.tournaments.some((event) => event.id === id)) return ["It is in this season already."];
  const unlinked = entrants.filter((entrant) => !entrant.player).length;
  const effect = {
    finished: "Its places and results count at once.",
    cancelled: "It was cancelled, so it gives no points. What was played counts for the ratings.",
  }[status];
  return [
    effect ?? "Its results count for the ratings as they come, and its places once it is finished.",
    unlinked > 0 && `${counted(unlinked, "entrant")} will stay out of the table until linked to a player.`,
    visibility === "private" && "It is private, so only its players and officials will be able to see the season.",
    visibility === "unlisted" && "It is unlisted. Whoever sees the season will be able to open it.",
  ].filter((words) => typeof words === "string");
}

/** @param {Desk} desk */
async function addDialog(desk) {
  const { api } = desk;
  /** @type {{id: string, name: string, starts_at: string | null, created_at: string}[]} */
  const own = await api.all("/v1/tournaments?mine=true&limit=1000", "tournaments");
  const options = own
    .filter(({ id }) => !desk.season.tournaments.some((event) => event.id === id))
    .map((one) => [one.id, `${one.name} (${day(one.starts_at ?? one.created_at)})`]);
  if (!options.length) {
    const make = h("a.button.primary", { href: "#new=tournament" }, "New tournament");
    return dialog("Add an event", () => [h("p", "You have no tournament that is not in this season."), make]);
  }
  const effect = h(".stack.tight", { "aria-live": "polite" });
  /** @type {string[]} */
  let shown = [];
  const showAgain = (/** @type {string[]} */ sentences) => {
    shown = sentences;
    fill(
      effect,
      sentences.map((words) => h("p", words)),
    );
  };
  const factsOf = async (/** @type {Season} */ season, id = choice.value) =>
    addingWords(season, await api.get(`/v1/tournaments/${id}`));
  let explained = Promise.resolve();
  function explain() {
    const id = choice.value;
    showAgain([]);
    const work = async () => {
      const sentences = await factsOf(desk.season, id);
      if (id === choice.value) showAgain(sentences);
    };
    explained = act(h("span"), work, effect);
  }
  const choice = select(options, { onchange: explain });
  explain();
  dialog("Add an event", (/** @type {() => void} */ close) => {
    async function add() {
      const tournament = choice.value;
      await explained;
      const body = { tournament };
      const facts = (/** @type {Season} */ season) => factsOf(season, tournament);
      await commandAsShown(desk, { method: "POST", route: "/tournaments", body, shown, factsOf: facts, showAgain });
      close();
    }
    return form("Add to the season", add, field("Event", choice), effect);
  });
}

/**
 * @param {Season} season
 * @param {string} id
 */
function removingWords({ tournaments, visibility }, id) {
  const event = tournaments.find((one) => one.id === id);
  if (!event) return "It has been removed already.";
  const lost = {
    registration: "Nothing has been played in it.",
    finished: "Its points and its results stop counting.",
  };
  const hiding = tournaments.filter((one) => one.visibility === "private");
  const uncovers = visibility !== "private" && hiding.length === 1 && hiding[0] === event;
  return [
    Reflect.get(lost, event.status ?? "") ?? "Its results stop counting.",
    uncovers && "It is the last private event, so outsiders will be able to see the season.",
    "The event itself stays as it is, and the season’s audit says that it was removed.",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Desk} desk
 * @param {SeasonEvent} event
 */
function removeDialog(desk, { id, name }) {
  const factsOf = (/** @type {Season} */ season) => removingWords(season, id);
  const text = h("p", factsOf(desk.season));
  const showAgain = (/** @type {string} */ words) => fill(text, words);
  dialog(`Remove ${name}?`, (/** @type {() => void} */ close) => {
    async function remove() {
      const route = `/tournaments/${id}`;
      await commandAsShown(desk, { method: "DELETE", route, shown: text.textContent, factsOf, showAgain });
      close();
    }
    return form("Remove from the season", remove, text);
  });
}

/** @param {Desk} desk */
function setUpDialog(desk) {
  /** @param {import("./season_form.js").SetUp} season */
  const factsOf = ({ name, points_by_rank, best, visibility }) => ({ name, points_by_rank, best, visibility });
  let shown = factsOf(desk.season);
  dialog("Set-up of the season", (/** @type {() => void} */ close) => {
    const { element, show } = seasonForm("Save", async (body) => {
      await commandAsShown(desk, { method: "PATCH", body, shown, factsOf, showAgain });
      close();
      toast("The season is saved.");
    });
    /** @param {typeof shown} facts */
    function showAgain(facts) {
      shown = facts;
      show(facts);
    }
    show(shown);
    return [h("p.muted", "New points apply to the events that are over too."), element];
  });
}

/** @param {Season} season */
function hiddenNotice({ tournaments, visibility }) {
  const names = tournaments.filter((event) => event.visibility === "private").map((event) => event.name);
  const words = `Only those who may see ${listed(names)} can see this season, since that is private.`;
  return visibility !== "private" && names.length > 0 && h("p.notice.warning", words);
}

/**
 * @param {{api: import("../shell/api.js").Api, gameName: (id: string | null) => string, organizes: boolean}} session
 * @param {string} id
 */
export async function seasonDesk({ api, gameName, organizes }, id) {
  const path = `/v1/seasons/${id}`;
  /** @type {Desk} */
  const desk = { api, path, season: await api.get(path), refresh: async () => {} };
  const table = seasonTable((player) => `/s/${id}${ratingsAddress(player)}`);
  const [header, events, files] = [h("header.stack"), h("div"), h("div")];
  const add = h("button.primary", { type: "button", onclick: () => act(add, () => addDialog(desk)) }, "Add an event");
  const controls = (/** @type {SeasonEvent} */ event) =>
    organizes &&
    opener("Remove", `remove-${event.id}`, () => removeDialog(desk, event), {
      class: "quiet",
      "aria-label": `Remove ${event.name}`,
    });

  const { refresh, stop } = await follow(api, desk.season, (season, standings) => {
    desk.season = season;
    const links = h(
      ".row",
      organizes && opener("Set-up", "set-up", () => setUpDialog(desk)),
      h("a.button.small", { href: `/s/${id}`, target: "_blank", "data-key": "public" }, "Public page"),
    );
    const title = h(".stack.tight", h("h1", h("bdi", season.name)), h("p.muted", progressWords(season)));
    fill(header, h(".row.spread", title, links), damageNotice(season), hiddenNotice(season));
    fill(events, eventList(season, { gameName, addressOf: (event) => `#t=${event.id}`, controls }));
    fill(files, downloads(api, season));
    table.draw(season, standings);
  });
  desk.refresh = refresh;
  const element = h(
    ".stack.loose",
    header,
    h("section.card", h(".row.spread", h("h2", "Events"), organizes && add), events),
    h("section.stack", h("h2", "Table"), table.element, files),
  );
  return { element, title: desk.season.name, stop };
}
