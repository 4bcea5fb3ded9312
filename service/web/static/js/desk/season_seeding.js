// Seeding a tournament by a season's table, after showing the seeds that it gives.

import { changedMeanwhile } from "../shell/confirming.js";
import { act, dialog, field, form, refuse, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { counted, figure } from "../shell/words.js";
import { commandAsShown } from "./as_shown.js";

/** @typedef {import("../season/types.js").ListedSeason} ListedSeason */
/** @typedef {import("../season/types.js").Standing} Standing */
/** @typedef {import("../tournament/types.js").Tournament} Tournament */
/** @typedef {import("../tournament/types.js").Entrant & {player?: string | null}} Entrant */

const TITLE = "Seed by a season";

/** @param {Tournament} tournament */
const fieldOf = ({ entrants }) => entrants.map((/** @type {Entrant} */ { id, seed, player }) => [id, seed, player]);

/**
 * The entrants who are in the table, in its order.
 * @param {Entrant[]} entrants
 * @param {Standing[]} standings
 */
function inTable(entrants, standings) {
  const byPlayer = new Map(entrants.map((entrant) => [entrant.player, entrant]));
  return standings.flatMap(({ player, points }) => {
    const entrant = byPlayer.get(player);
    return entrant ? [{ ...entrant, points }] : [];
  });
}

/** @param {import("./as_shown.js").Desk} desk */
export async function seedBySeasonDialog(desk) {
  const { api } = desk;
  /** @type {ListedSeason[][]} */
  const [seasons, holding] = await Promise.all(
    ["", `&tournament=${desk.tournament.id}`].map((filter) => api.all(`/v1/seasons?mine=true${filter}`, "seasons")),
  );
  if (!seasons.length) {
    const make = h("a.button.primary", { href: "#new=season" }, "New season");
    return dialog(TITLE, () => [h("p", "You have no season yet."), make]);
  }
  const seeds = h(".stack.tight", { role: "region", "aria-label": "New seeds" });
  /** @type {{season: string, tournament: Tournament, order: string[]} | null} */
  let shown = null;

  async function show(tournament = desk.tournament) {
    const season = choice.value;
    const { standings } = await api.get(`/v1/seasons/${season}/standings`);
    if (season !== choice.value) return;
    const ranked = inTable(tournament.entrants, standings);
    const rest = tournament.entrants.length - ranked.length;
    shown = { season, tournament, order: ranked.map(({ id }) => id) };
    const line = (/** @type {(typeof ranked)[0]} */ { name, points }) =>
      h("li", h("bdi", name), h("span.muted.small", ` ${figure(points)} ${points === 1 ? "point" : "points"}`));
    fill(
      seeds,
      h("ol", ranked.map(line)),
      rest > 0 &&
        h(
          "p",
          `${counted(rest, "entrant is", "entrants are")} not in this table, and will follow in the present order.`,
        ),
    );
  }
  function showChosen() {
    shown = null;
    fill(seeds);
    return act(h("span"), show, seeds);
  }
  const choice = select(
    seasons.map(({ id, name }) => [id, name]),
    { value: (holding[0] ?? seasons[0]).id, onchange: showChosen },
  );
  await showChosen();

  dialog(TITLE, (/** @type {() => void} */ close) => {
    async function seed() {
      if (!shown) throw refuse("The seeds are not shown yet. Try again when they are.");
      const body = { by: "season", season: shown.season, expected: shown.order };
      try {
        await commandAsShown(desk, { route: "/seeding", body, factsOf: fieldOf, shown: shown.tournament });
      } catch (refusal) {
        if (Reflect.get(Object(refusal), "code") !== "stale_view") throw refusal;
        await desk.refresh();
        await show();
        throw changedMeanwhile();
      }
      close();
    }
    const hint = "Most points first, and then the higher rating. This replaces the present seeds.";
    return form("Seed by this table", seed, field("Season", choice, hint), seeds);
  });
}
