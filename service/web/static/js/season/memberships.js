// The ways to a season from its events, and from a player's home.

import { fill, h } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { counted, ordinal } from "../shell/words.js";
import { ratingFigure } from "./parts.js";

/** @import { Api, ListedSeason, Standing } from "./types.js" */

// Each costs a request, and a season that is still of interest holds one of a player's newest events.
const EVENTS_ASKED = 6;

/**
 * The API lists only public seasons and the caller's own: an unlisted one's id is a secret.
 * @param {Api} api
 * @param {string} tournament
 * @returns {Promise<ListedSeason[]>}
 */
const seasonsOf = (api, tournament) => api.all(`/v1/seasons?tournament=${tournament}`, "seasons");

/** @param {ListedSeason} season */
const link = ({ id, name }) => h("a", { href: `/s/${id}`, "data-key": id }, h("bdi", name));

/**
 * A line that stays hidden unless the tournament is in a season.
 * @param {Api} api
 * @param {string} tournament
 */
export function seasonLine(api, tournament) {
  const line = h("p.no-print", { hidden: true });
  refresher(async () => {
    const links = (await seasonsOf(api, tournament)).map((season, index) => [index ? ", " : "", link(season)]);
    fill(line, "It counts towards ", links, ".").hidden = !links.length;
  })();
  return line;
}

/**
 * A player's place in their seasons. Gives the card's `element`, and `update` to call when there may be new results.
 * @param {Api} api
 * @param {string} player
 */
export function seasonsCard(api, player) {
  const element = h("section.card.seasons", { hidden: true });

  /** @param {ListedSeason} season */
  async function row(season) {
    /** @type {{standings: Standing[]}} */
    const { standings } = await api.get(`/v1/seasons/${season.id}/standings`);
    const own = standings.find((standing) => standing.player === player);
    const rating = own && own.results > 0 && [" · rating ", ratingFigure(own.rating)];
    return h(
      "li",
      own && own.events > 0 && h("span.badge", ordinal(own.rank)),
      h("div", link(season), h("p.small.muted", counted(own?.points ?? 0, "point"), rating)),
    );
  }

  /** @param {string[]} tournaments The newest first. */
  async function update(tournaments) {
    const lists = await Promise.all(tournaments.slice(0, EVENTS_ASKED).map((id) => seasonsOf(api, id)));
    const seasons = new Map(lists.flat().map((season) => [season.id, season]));
    const rows = await Promise.all([...seasons.values()].filter(({ damaged }) => !damaged).map(row));
    fill(element, h("h2", "Your seasons"), h("ul.plain.results", rows)).hidden = !rows.length;
  }
  return { element, update };
}
