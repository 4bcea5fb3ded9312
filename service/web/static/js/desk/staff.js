// Stations and referees.

import { field, form, refuse } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { askFirst } from "./as_shown.js";
import { linesIn, nameDialog, opener, textInput } from "./forms.js";
import { alsoAPlayer } from "./keys.js";
import { linkDialog } from "./links.js";

const MOST_STATIONS = 2048;

/** A number alone asks for that many more numbered tables. */
function stationNames(lines, stations) {
  if (lines.length !== 1 || !/^\d+$/.test(lines[0]) || lines[0] > MOST_STATIONS) return lines;
  const highest = Math.max(0, ...stations.map(({ name }) => Number(name.match(/^Table (\d+)$/i)?.[1] ?? 0)));
  return Array.from({ length: Number(lines[0]) }, (_, index) => `Table ${highest + index + 1}`);
}

function remover(desk, verb, route, name, words) {
  const ask = () => askFirst(desk, { title: `${verb} ${name}?`, label: verb, words, route, method: "DELETE" });
  return opener(verb, route, ask, { class: "quiet", "aria-label": `${verb} ${name}` });
}

const closing = (id) => (tournament) => {
  const station = tournament.stations.find((one) => one.id === id);
  if (!station) return "It is closed already.";
  return station.series
    ? `${tournament.describe(station.series)} is there, and goes back into the queue.`
    : "It is free.";
};

const dismissing = (id) => (tournament) => {
  const referee = tournament.referees.find((one) => one.id === id);
  return referee ? `${referee.name}’s link stops working. Their rulings stand.` : "They have been removed already.";
};

const stationRow = (desk, { id, name, series }) =>
  h(
    "li",
    h("span.grow", h("strong", name), h(".muted.small", series ? desk.tournament.describe(series) : "Free")),
    remover(desk, "Close", `/stations/${id}`, name, closing(id)),
  );

const refereeRow = (desk, { id, name, player }) =>
  h(
    "li",
    h("span.grow", h("strong", name), player && h("span.muted.small", " also a player")),
    opener("Link", `link-${id}`, () => linkDialog(desk.api, desk.tournament.id, id), {
      "aria-label": `Link of ${name}`,
    }),
    opener(
      "Rename",
      `name-${id}`,
      () => nameDialog(desk.api, `${desk.tournament.path}/referees/${id}/name`, name, desk.refresh),
      { class: "quiet" },
    ),
    remover(desk, "Remove", `/referees/${id}`, name, dismissing(id)),
  );

export function staffTab(desk) {
  const [stations, referees] = [h("ul.plain.lines"), h("ul.plain.lines")];
  const names = h("textarea", { rows: 2, required: true });
  const [referee, player] = [textInput(), alsoAPlayer(desk.api)];

  async function addStations(element) {
    const wanted = stationNames(linesIn(names), desk.tournament.stations);
    await desk.command("/stations", { stations: wanted.map((name) => ({ name })) });
    element.reset();
  }

  async function addReferee(element) {
    const wanted = { name: referee.value.trim() || null, player: player.read() };
    if (!wanted.name && !wanted.player) throw refuse("Give the referee’s name, or choose one of your players.");
    const { id } = await desk.command("/referees", wanted);
    element.reset();
    player.clear();
    linkDialog(desk.api, desk.tournament.id, id);
  }

  const element = h(
    ".table-stage",
    h(
      ".card",
      h("h2", "Stations"),
      h("p.muted", "Series are called to free stations in playing order."),
      stations,
      form(
        "Add stations",
        addStations,
        field("Names, or how many", names, "One name on each line. A number such as 6 adds six numbered tables."),
      ),
    ),
    h(
      ".card",
      h("h2", "Referees"),
      h("p.muted", "They check in, enter results, pause and decide disputes, in this tournament only."),
      referees,
      form("Add referee", addReferee, field("Referee’s name", referee), player.element),
    ),
  );
  const update = () => {
    fill(
      stations,
      desk.tournament.stations.map((one) => stationRow(desk, one)),
    );
    fill(
      referees,
      desk.tournament.referees.map((one) => refereeRow(desk, one)),
    );
  };
  return { element, update, keep: true };
}
