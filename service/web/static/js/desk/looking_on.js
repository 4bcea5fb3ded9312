// What the desk shows a read-only key in place of the views that act.

import { fill, h } from "../shell/dom.js";
import { counted, statusBadge } from "../shell/words.js";
import { callCard, callsOf } from "../tournament/calls.js";
import { stageList } from "../tournament/stages.js";
import { champion, standingsTable } from "../tournament/standings.js";
import { aboutPlayer } from "./player_search.js";
import { searchedList } from "./roster.js";

/** @import { Desk } from "./as_shown.js" */
/** @import { Listed } from "../people/types.js" */

const MOST_CARDS = 60;

/** @param {Desk} desk */
export function nowTab(desk) {
  const element = h(".stack");
  function update() {
    const { tournament } = desk;
    const { now } = callsOf(tournament);
    const cards = now.slice(0, MOST_CARDS).map((contest) => callCard(tournament, contest, {}, {}));
    fill(
      element,
      tournament.status === "registration" && h("p.empty", "It has not started."),
      champion(tournament),
      stageList(tournament),
      cards.length > 0 && h(".calls", cards),
      now.length > MOST_CARDS && h("p.muted", `And ${now.length - MOST_CARDS} more, in the bracket.`),
      tournament.status !== "registration" && !cards.length && standingsTable(tournament, tournament.standings, {}),
    );
  }
  return { element, update };
}

/** @param {Desk} desk */
export function fieldTab(desk) {
  const element = h(".card.sheet-form");
  function update() {
    const { entrants } = desk.tournament;
    const rows = entrants.map(({ seed, name, status }) =>
      h("li", h("span.seed", seed), h("bdi.grow", name), status !== "registered" && statusBadge(status)),
    );
    fill(element, h("h2", counted(entrants.length, "entrant")), h("ul.plain.lines", rows));
  }
  return { element, update };
}

/** @param {{api: import("../shell/api.js").Api}} desk */
export async function playerList({ api }) {
  const row = (/** @type {Listed} */ player) =>
    h("li", h("span.grow", h("bdi", player.name), h("span.muted.small", ` ${aboutPlayer(player)}`)));
  const path = () => "/v1/players";
  const list = searchedList(api, { path, name: "players", finder: "Find a player", row, nothing: "Nobody is here." });
  await list.update();
  return { element: h(".stack", h("h1", "Players"), h(".card.sheet-form", list.element)), title: "Players" };
}
