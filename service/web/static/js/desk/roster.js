// The organizer's players, who last from one event to the next.

import { button, field, form, toast } from "../shell/controls.js";
import { fill, h, handsOff } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { counted, when } from "../shell/words.js";
import { textInput, tick } from "./forms.js";
import { linkAllDialog } from "./linking.js";
import { linkSheet } from "./links.js";
import { suggestedMerges } from "./merging.js";
import { playerDialog } from "./player.js";
import { aboutPlayer, commandPlayer, readPlayer } from "./player_search.js";
import { tabs } from "./tabs.js";
import { warningNote } from "./warnings.js";

/** @import { Api } from "../shell/api.js" */
/** @import { Listed } from "../people/types.js" */

const PAGE = 50;
// No feed covers all of an organizer's players.
const CHECK_SECONDS = 5;

/**
 * A list that can be searched and made longer. Gives its `element`, and `update` to read it again.
 * @template Item
 * @param {Api} api
 * @param {{path: () => string, name: string, finder: string, row: (item: Item) => Node, nothing: string}} list
 */
export function searchedList(api, { path, name, finder, row, nothing }) {
  const place = h("div");
  let [pages, drawn] = [1, ""];
  const update = refresher(async () => {
    const url = new URL(path(), location.origin);
    const wanted = search.value.trim();
    url.searchParams.set("limit", String(PAGE));
    if (wanted) url.searchParams.set("q", wanted);
    /** @type {Item[]} */
    const items = [];
    let next = "";
    for (let read = 0; read < pages && next !== null; read++) {
      if (next) url.searchParams.set("after", next);
      const page = await api.get(url.pathname + url.search);
      items.push(...page[name]);
      next = page.next;
    }
    await handsOff();
    more.hidden = next === null;
    if (drawn === JSON.stringify([wanted, items])) return;
    drawn = JSON.stringify([wanted, items]);
    fill(
      place,
      items.length ? h("ul.plain.lines", items.map(row)) : h("p.empty", wanted ? "Nothing has that name." : nothing),
    );
  }, 200);
  const oninput = () => {
    pages = 1;
    update();
  };
  const search = textInput({ type: "search", placeholder: finder, "aria-label": finder, oninput });
  const more = button("Show more", () => {
    pages++;
    return update();
  });
  more.hidden = true;
  return { element: h(".stack", search, place, more), update };
}

/**
 * @param {Api} api
 * @param {() => unknown} done
 */
function addingCard(api, done) {
  const [name, external, notes] = [textInput({ required: true }), textInput(), h("div")];
  /** @param {HTMLFormElement} element */
  async function add(element) {
    const added = await api.post("/v1/players", { name: name.value, external_id: external.value.trim() || null });
    element.reset();
    name.focus();
    fill(notes, warningNote(added));
    toast(`Added ${added.name}.`);
    await done();
  }
  const fields = [field("Name", name), field("External id (optional)", external, "A membership number, say.")];
  return h(".card", h("h2", "Add a player"), form("Add the player", add, fields), notes);
}

/** @param {{api: Api}} desk */
function playersTab({ api }) {
  const notes = h("div");
  const unconfirmed = tick();
  const update = () => Promise.all([list.update(), merges.update()]);
  const merges = suggestedMerges(api, () => list.update());

  /** @param {Listed} player */
  function row(player) {
    const { id, name } = player;
    const confirm = async () => {
      const shown = [{ ...(await readPlayer(api, id)), id, name }];
      fill(notes, warningNote(await commandPlayer(api, { route: "confirm", shown, showAgain: update })));
      await update();
    };
    const about = (/** @type {string} */ label) => ({
      place: notes,
      "data-key": label + id,
      "aria-label": `${label}: ${name}`,
    });
    return h(
      "li",
      h("span.grow", h("bdi", name), h("span.muted.small", ` ${aboutPlayer(player)}`)),
      !player.confirmed && button("Confirm", confirm, { ...about("Confirm"), class: "small" }),
      button("More…", () => playerDialog(api, id, update), { ...about("More"), class: "small quiet" }),
    );
  }

  const path = () => `/v1/players${unconfirmed.checked ? "?confirmed=false" : ""}`;
  const nothing = "Nobody is here. Players come by signing up, or when you add them or link an event’s entrants.";
  const list = searchedList(api, { path, name: "players", finder: "Find a player", row, nothing });
  unconfirmed.addEventListener("change", list.update);
  const hint =
    "They signed up by themselves. An imported list finds a player by name only once you have confirmed who they are.";
  const roll = h(".card", field("Only those not confirmed", unconfirmed, hint), notes, list.element);
  return { element: h(".split", h(".stack", merges.element, roll), addingCard(api, update)), update };
}

/** @param {{api: Api}} desk */
function oldEventsTab({ api }) {
  /** @param {{id: string, name: string, entrant_count: number, created_at: string}} event */
  function row(event) {
    const attributes = { class: "small", "data-key": event.id, "aria-label": `Link entrants: ${event.name}` };
    return h(
      "li",
      h("span.grow", h("bdi", event.name), h("span.muted.small", ` ${counted(event.entrant_count, "entrant")}`)),
      h("time", when(event.created_at)),
      button("Link entrants…", () => linkAllDialog(api, event, () => {}), attributes),
    );
  }
  const path = () => "/v1/tournaments?mine=true";
  const list = searchedList(api, {
    path,
    name: "tournaments",
    finder: "Find a tournament",
    row,
    nothing: "No tournament yet.",
  });
  const words =
    "Entrants count in a history or a season once they are linked to players. You see who would be linked before it is done.";
  return { element: h(".card.sheet-form", h("p", words), list.element), update: list.update };
}

/** @param {{api: Api}} desk */
export async function roster(desk) {
  const sections = tabs(desk, "players", () => [
    ["all", "Everyone", playersTab],
    ["events", "Link old events", oldEventsTab],
    ["links", "Player links", () => linkSheet(desk.api, "players", "Your link for every event")],
  ]);
  await sections.draw();
  const timer = setInterval(() => document.hidden || sections.draw(), CHECK_SECONDS * 1000);
  const element = h(".stack", h("h1.no-print", "Your players"), sections.elements);
  return { element, title: "Your players", turn: sections.draw, stop: () => clearInterval(timer) };
}
