// /casebook: rulings across events, searched by rule, game, official and player.

import { openWith, Refusal } from "../shell/api.js";
import { button, deadEnd, refusalNote } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { officialKey, playerToken } from "../shell/tokens.js";
import { gameCatalogue } from "../shell/words.js";
import { chosenFilters, filterForm } from "./filters.js";
import { RECORD_NOTE, recordCard } from "./record.js";
import { orNothing, queryOf, rulingItem } from "./rulings.js";

const PAGE_SIZE = 50;

async function show() {
  const [{ api, view }, { games, gameName }] = await Promise.all([
    openWith([officialKey(), playerToken()], "/v1/seasons?limit=1000"),
    gameCatalogue(),
  ]);
  const isOrganizer = api.token !== null && (await api.get("/v1/me")).role === "organizer";
  const { players = [] } = isOrganizer ? await api.get("/v1/players?limit=1000") : {};
  const filters = filterForm(api, { games, seasons: view.seasons, players });
  const results = h(".stack", { "aria-live": "polite" });

  /**
   * Adds a page to `list`, and gives the button for the next, if there is one.
   * @param {HTMLElement} list
   * @param {import("./types.js").Filters} sought
   * @returns {Promise<HTMLElement | null>}
   */
  async function addPage(list, sought) {
    /** @type {{rulings: import("./types.js").Ruling[], next: string | null}} */
    const { rulings, next } = await api.get(`/v1/rulings?limit=${PAGE_SIZE}&${queryOf(sought)}`);
    rulings.forEach(filters.learnFrom);
    list.append(...rulings.map((ruling) => rulingItem(ruling, { game: gameName(ruling.game) })));
    if (next === null) return null;
    const more = button("Show earlier rulings", async () => {
      more.replaceWith((await addPage(list, { ...sought, after: next })) ?? "");
      filters.draw();
    });
    return more;
  }

  /** @param {import("./types.js").Filters} sought */
  async function recordOf({ official, season }) {
    if (!official) return null;
    // An unlisted event's official has no record for those who only know its address.
    const record = await orNothing(api.get(`/v1/officials/${encodeURIComponent(official)}?${queryOf({ season })}`));
    if (!record) return null;
    filters.offer("official", { id: official, name: record.name });
    return [recordCard(record, { season }), h("p.hint", RECORD_NOTE)];
  }

  /** @param {import("./types.js").Filters} sought An unlisted season is in no list. */
  async function nameSeason({ season }) {
    if (!season || view.seasons.some((/** @type {{id: string}} */ { id }) => id === season)) return;
    const found = await orNothing(api.get(`/v1/seasons/${encodeURIComponent(season)}`));
    if (found) filters.offer("season", found);
  }

  const search = refresher(async () => {
    const [sought, list] = [chosenFilters(), h("ol.plain", { "aria-label": "Rulings" })];
    try {
      await filters.offerRules(sought.game);
      const [more, record] = await Promise.all([addPage(list, sought), recordOf(sought), nameSeason(sought)]);
      fill(results, record, list.children.length ? list : h("p.empty", "No ruling was found."), more);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      fill(results, refusalNote(refusal));
    }
    filters.draw();
  });

  filters.draw();
  fill(
    document.getElementById("main"),
    h(
      ".stack",
      h("h1", "Casebook"),
      h("p.muted", "Rulings in public events, in your own, and in a season that you choose. The newest come first."),
      filters.element,
      results,
    ),
  );
  addEventListener("hashchange", search);
  search();
}

try {
  await show();
} catch (refusal) {
  if (!(refusal instanceof Refusal)) throw refusal;
  deadEnd("The casebook cannot be shown", refusal.message);
}
