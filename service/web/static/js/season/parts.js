// What the public page, the front page and the desk all say of a season.

import { downloadButton } from "../desk/forms.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { counted, figure, listed, ordinal, statusBadge } from "../shell/words.js";

/** @typedef {import("./types.js").Season} Season */
/** @typedef {import("./types.js").SeasonEvent} SeasonEvent */

const MOST_PLACES_SAID = 16;

/** @param {string} time */
export const day = (time) => new Date(time).toLocaleDateString([], { dateStyle: "medium" });

/** @param {import("./types.js").Rating} rating */
export const ratingFigure = ({ mu, sigma }) => [mu.toFixed(1), h("span.muted.small", ` ± ${sigma.toFixed(1)}`)];

/** @param {number[]} points */
export function placesWords(points) {
  const said = points.slice(0, MOST_PLACES_SAID).map((worth, place) => `${figure(worth)} for ${ordinal(place + 1)}`);
  if (points.length > said.length) said.push(`so on down to ${ordinal(points.length)}`);
  return `Points in each finished event: ${listed(said)}.`;
}

/** @param {Season} season */
export function scoringWords({ points_by_rank: points, best }) {
  const counts = best === 1 ? "best event counts" : `best ${best} events count`;
  return `${placesWords(points)} Tied players each get their place’s points.${best ? ` Only a player’s ${counts}.` : ""}`;
}

/** @param {Season} season */
export function progressWords({ tournaments }) {
  const finished = tournaments.filter((event) => event.status === "finished").length;
  return tournaments.length ? `${counted(tournaments.length, "event")}, ${finished} finished` : "No event yet";
}

/** @param {Season} season */
export function damageNotice({ tournaments }) {
  const names = tournaments.filter((event) => event.damaged).map((event) => event.name);
  const words = `The table and the ratings leave out ${listed(names)}, whose stored record is damaged.`;
  return names.length > 0 && h("p.notice.danger", words);
}

/**
 * @param {Season} season
 * @param {object} look
 * @param {(id: string | null) => string} look.gameName
 * @param {(event: SeasonEvent) => string} look.addressOf
 * @param {(event: SeasonEvent) => unknown} [look.controls]
 */
export function eventList({ tournaments }, { gameName, addressOf, controls }) {
  /** @param {SeasonEvent} event */
  function line(event) {
    const facts = [event.at && day(event.at), gameName(event.game), counted(event.entrant_count, "entrant")];
    const unlinked = `${counted(event.unlinked, "entrant is", "entrants are")} not in the table, for want of a link to a player.`;
    return h(
      "li",
      h(
        ".what",
        h("a", { href: addressOf(event), "data-key": event.id }, h("bdi", event.name)),
        !event.damaged && h(".muted.small", facts.filter(Boolean).join(" · ")),
        event.unlinked > 0 && h(".muted.small", unlinked),
      ),
      event.damaged ? h("span.badge.danger", "Damaged") : statusBadge(event.status),
      controls?.(event),
    );
  }
  return tournaments.length
    ? h("ol.plain.season-events", tournaments.map(line))
    : h("p.empty", "This season has no event yet.");
}

/**
 * @param {import("./types.js").Api} api
 * @param {Season} season
 */
export function downloads(api, { id, name }) {
  const separator = (1.5).toLocaleString().includes(",") ? "semicolon" : "comma";
  const path = `/v1/seasons/${id}`;
  return h(
    ".row.no-print",
    downloadButton(api, "Table for a spreadsheet", `${path}/standings.csv?separator=${separator}`, name, "-table.csv"),
    downloadButton(api, "Export to verify", `${path}/export`, name, ".json"),
  );
}

/**
 * A list of seasons with more to load, or null if there is none.
 * @param {import("./types.js").Api} api
 * @param {string} filter
 * @param {(id: string) => string} addressOf
 */
export async function seasonCards(api, filter, addressOf) {
  const cards = h(".grid");
  const more = button("Show more seasons", load);
  let after = "";

  /** @param {import("./types.js").ListedSeason} season */
  const card = ({ id, name, event_count: events, damaged }) =>
    h(
      "a.card",
      { href: addressOf(id) },
      damaged && h("span.badge.danger", "Damaged"),
      h("h3", h("bdi", name)),
      h(".muted.small", counted(events, "event")),
    );

  async function load() {
    const { seasons, next } = await api.get(`/v1/seasons?limit=8${filter}${after}`);
    cards.append(...seasons.map(card));
    after = `&after=${next}`;
    more.hidden = next === null;
  }
  await load();
  return cards.children.length ? [h("h2", "Seasons"), cards, more] : null;
}
