// A season's name, scoring and visibility, to make one or to change it.

import { placesWords } from "../season/parts.js";
import { field, form, refuse, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { numberIn, numberInput, textInput, VISIBILITIES } from "./forms.js";

/** @typedef {Pick<import("../season/types.js").Season, "name" | "points_by_rank" | "best" | "visibility">} SetUp */

const FRESH = { name: "", points_by_rank: [10, 7, 5, 4, 3, 2, 1, 1], best: null, visibility: "unlisted" };

/** @param {string} typed */
function pointsIn(typed) {
  const figures = typed.split(/[\s,;]+/).filter(Boolean);
  return figures.length && figures.every((figure) => /^\d*\.?\d+$/.test(figure)) ? figures.map(Number) : null;
}

/**
 * Gives {element, show}.
 * @param {string} label
 * @param {(setUp: SetUp) => Promise<unknown>} save
 */
export function seasonForm(label, save) {
  const name = textInput({ required: true });
  const meaning = h("span");
  const howToType = "Give a number for each place from the first down, such as 10, 6, 3.";
  const explain = () => {
    const figures = pointsIn(points.value);
    fill(meaning, figures ? `${placesWords(figures)} Later places score nothing.` : howToType);
  };
  const points = textInput({ required: true, maxlength: 20_000, oninput: explain });
  const best = numberInput({ min: 1, max: 500, step: 1 });
  const visibility = select(VISIBILITIES);

  /** @param {SetUp} setUp */
  function show(setUp) {
    name.value = setUp.name;
    points.value = setUp.points_by_rank.join(", ");
    best.value = setUp.best ?? "";
    visibility.value = setUp.visibility;
    explain();
  }
  show(FRESH);

  function submit() {
    const figures = pointsIn(points.value);
    if (!figures) throw refuse(howToType);
    return save({ name: name.value, points_by_rank: figures, best: numberIn(best), visibility: visibility.value });
  }
  const element = form(
    label,
    submit,
    field("Name", name),
    field("Points for each place", points, meaning),
    field(
      "Best events that count",
      best,
      "With 3, only a player’s three best events count. Leave it empty to count all.",
    ),
    field(
      "Who can see it",
      visibility,
      "Whoever sees the season can open its events, unlisted ones too. Only a listed season is shown on its events’ pages and its players’ phones.",
    ),
  );
  return { element, show };
}

/** @param {{api: import("../shell/api.js").Api}} desk */
export function newSeason({ api }) {
  const { element } = seasonForm("Create the season", async (setUp) => {
    location.replace(`#season=${(await api.post("/v1/seasons", setUp)).id}`);
  });
  const about = "A season adds up several events into one table, and rates the players.";
  return { element: h(".card.sheet-form", h("h1", "New season"), h("p.muted", about), element), title: "New season" };
}
