// The plot of some players' ratings, the choice of whose, and each one's events.

import { select } from "../shell/controls.js";
import { fill, h, svg } from "../shell/dom.js";
import { fragment } from "../shell/tokens.js";
import { figure, ordinal } from "../shell/words.js";
import { ratingFigure } from "./parts.js";
import { lineLook, MOST_BANDS, MOST_LINES, ratingPlot } from "./plot.js";
import { ratingNote } from "./table.js";

/** @typedef {import("./types.js").History} History */
/** @typedef {import("./types.js").SeasonEvent} SeasonEvent */

const LEADERS = 5;

/** @param {string[]} players */
export const ratingsAddress = (...players) => `#tab=ratings&players=${players.join(",")}`;

/** @param {string[]} players */
const plot = (players) => location.replace(ratingsAddress(...players));

/**
 * @param {History} history
 * @param {SeasonEvent[]} events
 */
function eventsTable(history, events) {
  const names = new Map(events.map(({ id, name }) => [id, name]));
  /** @param {import("./types.js").Appearance} appearance */
  const row = ({ tournament, rank, points, counted, rating }) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("a", { href: `/t/${tournament}` }, h("bdi", names.get(tournament)))),
      h("td.number", rank ? ordinal(rank) : "–"),
      h("td.number", points === null ? "–" : counted ? figure(points) : `(${figure(points)})`),
      h("td.number", ratingFigure(rating)),
    );
  const head = h(
    "tr",
    h("th", "Event"),
    ["Place", "Points", "Rating after"].map((words) => h("th.number", words)),
  );
  return h(
    "section.stack.tight",
    h("h2", h("bdi", history.name)),
    h(".card.season-table", h("table", h("thead", head), h("tbody", history.events.map(row)))),
    history.events.some(({ points, counted }) => points !== null && !counted) &&
      h("p.muted.small", "Points in brackets are not among their best, and do not count."),
  );
}

/**
 * Gives {element, draw}.
 * @param {import("./types.js").Api} api
 */
export function ratingsTab(api) {
  const [canvas, legend, chooser, tables] = [h(".rating-plot"), h(".row"), h("div"), h(".stack")];
  const shading = h("p.muted.small");
  const content = h(".stack", h(".card", canvas, legend, shading, chooser), tables, ratingNote());
  const element = h("div");
  let drawPlot = () => {};
  new ResizeObserver(() => requestAnimationFrame(() => drawPlot())).observe(canvas);

  /**
   * @param {import("./types.js").Season} season
   * @param {import("./types.js").Standing[]} standings
   */
  async function draw(season, standings) {
    if (!standings.length) return void fill(element, h("p.empty", "Nobody has a rating yet."));
    const [address, all] = [location.hash, standings.map((row) => row.player)];
    const asked = (fragment().get("players") ?? "").split(",").filter((id) => all.includes(id));
    const ids = asked.length ? [...new Set(asked)].slice(0, MOST_LINES) : all.slice(0, LEADERS);
    /** @type {{players: History[]}} */
    const { players } = await api.get(`/v1/seasons/${season.id}/ratings?players=${ids.join(",")}`);
    if (address !== location.hash) return;

    const started = season.tournaments.filter(({ at, status }) => at && status !== "registration");
    drawPlot = () => void (canvas.clientWidth && fill(canvas, ratingPlot(players, started, canvas.clientWidth)));
    /** @type {(history: History, index: number) => unknown} */
    const key = ({ player, name }, index) =>
      h(
        "button.small.plotted",
        {
          type: "button",
          "data-key": player,
          "aria-label": `Take ${name} off the plot`,
          onclick: () => plot(ids.filter((id) => id !== player)),
        },
        svg("svg", { width: 24, height: 6, ...lineLook(index) }, svg("line", { x1: 0, x2: 24, y1: 3, y2: 3 })),
        h("bdi", name),
        " ×",
      );
    fill(legend, players.map(key));
    const others = standings.filter(({ player }) => !ids.includes(player)).map(({ player, name }) => [player, name]);
    const choice = select([["", "Add a player…"], ...others], {
      "aria-label": "Add a player to the plot",
      "data-key": "add",
      onchange: () => plot([...ids.slice(1 - MOST_LINES), choice.value]),
    });
    // A new list would close the one that the visitor has open.
    const options = String([ids, [...others].sort()]);
    if (chooser.dataset.options !== options) fill(chooser, choice).dataset.options = options;
    chooser.hidden = !others.length;
    const hasBands = players.length <= MOST_BANDS;
    fill(
      shading,
      hasBands
        ? "The shade shows how unsure a rating is."
        : "With one or two players, a shade shows how unsure each rating is.",
    );
    fill(
      tables,
      players.map((history) => eventsTable(history, season.tournaments)),
    );
    if (content.parentNode !== element) fill(element, content);
    drawPlot();
  }
  return { element, draw };
}
