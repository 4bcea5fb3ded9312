// A player's results, against everyone or head to head.

import { act, button, field, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { counted, listed, ordinal } from "../shell/words.js";
import { isolated } from "./words.js";

/**
 * @typedef {object} Result
 * @property {string} tournament
 * @property {string} tournament_name
 * @property {string | null} heat
 * @property {string} title
 * @property {"win" | "draw" | "loss"} outcome
 * @property {boolean} forfeit
 * @property {number[] | null} scores
 * @property {number | null} rank
 * @property {{player: string | null, name: string}[]} opponents
 */

const PAGE = 10;
const OUTCOMES = { win: ["Won", "good"], draw: ["Drew", ""], loss: ["Lost", "danger"] };

/** @param {Result} result */
function resultRow({ tournament, tournament_name: event, heat, title, outcome, forfeit, scores, rank, opponents }) {
  const [verb, tone] = OUTCOMES[outcome];
  const how = forfeit ? "by forfeit, not counted" : heat && rank ? ordinal(rank) : scores?.join("–");
  return h(
    "li",
    h("span.badge", { class: tone }, verb),
    h(
      "div",
      h("p", `v ${listed(opponents.map(({ name }) => isolated(name)))}`, how && h("span.muted", ` · ${how}`)),
      h("p.small.muted", h("a", { href: `/t/${tournament}` }, h("bdi", event)), ` · ${title}`),
    ),
  );
}

/**
 * Gives the card's `element`, and `update` to call when there may be new results.
 * @param {import("../shell/api.js").Api} api
 * @param {string} player
 */
export function resultsCard(api, player) {
  const path = `/v1/players/${player}/results`;
  const [record, list, notes] = [h("p.record"), h("ul.plain.results"), h("div")];
  const against = select([["", "Everyone"]], { onchange: () => act(h("div"), show, notes) });
  const more = button("Show more", () => {
    room += PAGE;
    draw();
  });
  let room = PAGE;
  /** @type {Result[]} */
  let all = [];
  /** @type {Result[]} */
  let shown = [];

  function draw() {
    fill(list, shown.slice(0, room).map(resultRow));
    more.hidden = shown.length <= room;
  }

  async function show() {
    const rival = against.value;
    const query = rival ? `?against=${rival}` : "";
    const first = await api.get(path + query);
    const results = !rival ? all : first.next === null ? first.results : await api.all(path + query, "results");
    if (rival !== against.value) return;
    const tally = [counted(first.wins, "win"), counted(first.draws, "draw"), counted(first.losses, "loss", "losses")];
    shown = results;
    fill(record, shown.length ? tally.join(", ") : rival ? "You have not met yet." : "No results yet.");
    draw();
  }

  /** @param {{player?: string | null, name: string}[]} field Those whom the player may meet next. */
  async function update(field) {
    all = await api.all(`${path}?limit=100`, "results");
    const people = [...field, ...all.flatMap(({ opponents }) => opponents)].reverse();
    const names = new Map(
      people.filter((one) => one.player && one.player !== player).map((one) => [one.player, one.name]),
    );
    const rivals = [...names].sort((a, b) => a[1].localeCompare(b[1]));
    const chosen = against.value;
    const option = (/** @type {unknown[]} */ [value, name]) => h("option", { value, selected: value === chosen }, name);
    fill(against, [["", "Everyone"], ...rivals].map(option));
    chooser.hidden = !rivals.length;
    await show();
  }

  const chooser = field("Head to head against", against);
  chooser.hidden = more.hidden = true;
  return { element: h("section.card", h("h2", "Your results"), chooser, notes, record, list, more), update };
}
