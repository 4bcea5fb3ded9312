// Importing a tournament from a Challonge file, after a look at what it would make.

import { day } from "../season/parts.js";
import { Refusal } from "../shell/api.js";
import { changedMeanwhile } from "../shell/confirming.js";
import { field, select, toast } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";
import { counted, FORMATS } from "../shell/words.js";
import { contentOf, previewedForm, tick, VISIBILITIES } from "./forms.js";
import { addingWords } from "./season.js";
import { openNew } from "./warnings.js";

/**
 * @typedef {{entrant: string, name: string, rank: number | null, rank_in_file: number | null, new_player: boolean}} Place
 * @typedef {object} Imported
 * @property {string} id
 * @property {string} name
 * @property {keyof typeof FORMATS} format
 * @property {string} status
 * @property {string} visibility
 * @property {string | null} starts_at
 * @property {{id: string, player: string | null, status: string}[]} entrants
 * @property {Place[]} places
 * @property {number} results
 * @property {string[]} warnings
 */

const ADDRESS = "api.challonge.com/v1/tournaments/NAME.json?include_participants=1&include_matches=1";
const PATIENCE_MS = 120_000;

/**
 * In a preview, one who would be made a player has none yet.
 * @param {Imported} planned
 * @param {boolean} links
 */
function placesTable({ places, entrants, status }, links) {
  const byId = new Map(entrants.map((one) => [one.id, one]));
  const ranked = status === "finished";
  const differs = (/** @type {Place} */ one) => ranked && one.rank_in_file !== null && one.rank_in_file !== one.rank;
  const compares = places.some(differs);
  const row = (/** @type {Place} */ one) =>
    h(
      "tr",
      ranked && h("td.number", one.rank),
      h("td", h("bdi", one.name), byId.get(one.entrant)?.status === "withdrawn" && h("span.muted", " (dropped)")),
      compares && h("td.number", differs(one) ? h("strong", one.rank_in_file) : one.rank_in_file),
      links && h("td", byId.get(one.entrant)?.player ? "Known" : one.new_player ? "New" : "Not linked"),
    );
  const head = h(
    "tr",
    ranked && h("th.number", "Rank"),
    h("th", "Name"),
    compares && h("th.number", "On Challonge"),
    links && h("th", "Player"),
  );
  return h(".scroll", { tabindex: 0 }, h("table", h("thead", head), h("tbody", places.map(row))));
}

/**
 * @param {Imported} planned
 * @param {boolean} links
 * @param {import("../season/types.js").Season | null} season
 */
function described(planned, links, season) {
  const facts = [
    FORMATS[planned.format],
    planned.starts_at && day(planned.starts_at),
    counted(planned.entrants.length, "entrant"),
    counted(planned.results, "result"),
  ];
  const entrants = planned.places.map((place) => ({
    player: place.new_player ? "new" : (planned.entrants.find(({ id }) => id === place.entrant)?.player ?? null),
  }));
  return [
    h("div", h("h2", h("bdi", planned.name)), h("p.muted", facts.filter(Boolean).join(" · "))),
    planned.warnings.map((warning) => h("p.notice.warning", plainWords(warning))),
    season &&
      h("p", "It goes into ", h("bdi", season.name), `. ${addingWords(season, { ...planned, entrants }).join(" ")}`),
    placesTable(planned, links),
  ];
}

/** @param {Imported} planned */
const factsOf = ({ entrants, warnings }) => JSON.stringify([entrants.map(({ player }) => player), warnings]);

/** @param {{api: import("../shell/api.js").Api}} desk */
export async function challongeImport({ api }) {
  /** @type {{id: string, name: string}[]} */
  const seasons = await api.all("/v1/seasons?mine=true", "seasons");
  const file = h("input", { type: "file", required: true });
  const link = tick(true);
  const seasonChoice = select([["", "None"], ...seasons.map(({ id, name }) => [id, name])]);
  const visibility = select(VISIBILITIES);

  /** @param {Imported} made */
  async function addToSeason(made) {
    try {
      await api.post(`/v1/seasons/${seasonChoice.value}/tournaments`, { tournament: made.id });
    } catch (refusal) {
      // The import stands, so it must not look as if it could be tried again.
      if (!(refusal instanceof Refusal)) throw refusal;
      made.warnings.push(`It is imported, but could not be added to the season. ${refusal.message}`);
    }
  }

  async function look() {
    const content = await contentOf(file.files[0]);
    const path = `/v1/imports/challonge?link=${link.checked}&visibility=${visibility.value}`;
    /** @type {(query?: string) => Promise<Imported>} */
    const send = (query = "") => api.post(path + query, content, { patience: PATIENCE_MS });
    const planned = await send("&dry_run=true").catch((refusal) => {
      // Elsewhere on the desk, JSON that cannot be read means a broken connection.
      if (refusal.code === "malformed") refusal.detail = refusal.apiDetail;
      throw refusal;
    });
    const season = seasonChoice.value ? await api.get(`/v1/seasons/${seasonChoice.value}`) : null;
    let isSent = false;

    async function confirm(/** @type {() => Promise<void>} */ lookAgain) {
      // The roster can change meanwhile. After a lost answer it has, by this very import.
      if (!isSent && factsOf(await send("&dry_run=true")) !== factsOf(planned)) {
        await lookAgain();
        throw changedMeanwhile();
      }
      isSent = true;
      const made = await send();
      if (season) await addToSeason(made);
      toast(`Imported ${counted(made.results, "result")}.`);
      openNew(made, made.status === "registration" ? "setup" : "bracket");
    }
    return { effect: described(planned, link.checked, season), label: "Import", confirm };
  }

  const how = h(
    "details",
    h("summary", "How to get the file"),
    h(
      "ol",
      h("li", "On Challonge, make an API key under Settings, Developer API."),
      h("li", "Open this address, with the end of your tournament’s own address for NAME: ", h("code", ADDRESS)),
      h("li", "Sign in with your Challonge username, and the key as the password."),
      h("li", "Save the page as a file."),
    ),
  );
  const element = h(
    ".stack.loose",
    h("h1", "Import from Challonge"),
    h(
      ".card",
      previewedForm(
        "Preview",
        look,
        field("The tournament’s file", file, "An elimination, a round robin or a Swiss, as JSON. It keeps its date."),
        how,
        field(
          "Link the entrants to your players",
          link,
          "Known ones are found by name, and the rest become new players. Only players count in a season.",
        ),
        h(".pair", seasons.length > 0 && field("Season", seasonChoice), field("Who may watch", visibility)),
      ),
    ),
  );
  return { element, title: "Import from Challonge" };
}
