// Whether a season's records are sound, and what its organizer did that bears on the table.

import { zoned } from "../audit/words.js";
import { RECORD_NOTE, recordCard } from "../casebook/record.js";
import { casebookAddress } from "../casebook/rulings.js";
import { fill, h } from "../shell/dom.js";

/** @typedef {{at: string, text: string, actor_name?: string, by?: {name: string | null}}} Happening */

/**
 * @param {string} title
 * @param {Happening[]} happenings
 */
const section = (title, happenings) =>
  h(
    "section.stack.tight",
    h("h2", title),
    happenings.length
      ? h(
          "ol.plain.season-events",
          happenings.map(({ at, text, by, actor_name: who = by?.name }) =>
            h("li", h(".what", text, h(".muted.small", zoned(at), who && ` · ${who}`))),
          ),
        )
      : h("p.muted", "None."),
  );

/**
 * @param {import("./types.js").Season} season
 * @param {import("../casebook/types.js").OfficialRecord[]} records
 */
function officials(season, records) {
  const names = new Map(season.tournaments.map(({ id, name }) => [id, name]));
  const everyRuling = h("a", { href: casebookAddress({ season: season.id }) }, "Every ruling");
  const hasNamesakes = new Set(records.map(({ name }) => name)).size < records.length;
  return h(
    "section.stack.tight",
    h("h2", "Officials"),
    records.length
      ? [
          h("p.muted.small", RECORD_NOTE, " ", everyRuling),
          hasNamesakes && h("p.muted.small", "A referee who is not linked to a player has a record for each event."),
          records.map((record) => {
            const [only, ...more] = record.tournaments;
            const where = more.length ? `${record.tournaments.length} events` : names.get(only);
            return recordCard(record, { season: season.id, where });
          }),
        ]
      : h("p.muted", "None has made a ruling."),
  );
}

/**
 * Gives {element, draw}.
 * @param {import("./types.js").Api} api
 */
export function auditTab(api) {
  const element = h(".stack", h("p.muted", "Checking every event…"));

  /** @param {import("./types.js").Season} season */
  async function draw(season) {
    const audit = await api.get(`/v1/seasons/${season.id}/audit`, { patience: 300_000 });
    /** @param {{at: string, backup_at: string}} restore */
    const restored = ({ at, backup_at: from }) => ({ at, text: `Cairn was put back to a backup of ${zoned(from)}.` });
    fill(
      element,
      audit.verified
        ? h("p.notice", "The records of this season, its events and their matches are sound.")
        : h(
            "p.notice.danger",
            "A record of this season or of one of its events is not sound. Its own audit says more.",
          ),
      h("p.muted.small", "Who is who is the organizer’s word. These lists show each time that it moved results."),
      section("Entrants linked after the start", audit.late_links),
      section("Players merged", audit.merges),
      section("Events removed", audit.removed),
      audit.restores.length > 0 && section("Restores", audit.restores.map(restored)),
      officials(season, audit.officials),
      section("The season’s history", audit.entries),
    );
  }
  return { element, draw };
}
