// The API's values as people say them.

import { Api } from "./api.js";
import { h } from "./dom.js";

export const FORMATS = {
  single_elimination: "Single elimination",
  double_elimination: "Double elimination",
  round_robin: "Round robin",
  swiss: "Swiss",
  groups: "Groups and playoff",
  heats: "Heats",
  stages: "In stages",
};

export const TIEBREAKS = {
  head_to_head: "Head to head",
  score_difference: "Score difference",
  scores_for: "Scores for",
  buchholz: "Buchholz",
  buchholz_cut_1: "Buchholz cut 1",
  sonneborn_berger: "Sonneborn–Berger",
  wins: "Wins",
  median_buchholz: "Median Buchholz",
};

export const BYES = { full: "Bye", half: "Half-point bye", zero: "Zero-point bye" };

const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

const TONES = {
  running: "live",
  playing: "live",
  finished: "good",
  checked_in: "good",
  paused: "warning",
  withdrawn: "warning",
  absent: "warning",
  cancelled: "danger",
  void: "danger",
  disqualified: "danger",
  disputed: "danger",
};

export const spelled = (value) => value.charAt(0).toUpperCase() + value.slice(1).replaceAll("_", " ");
export const statusBadge = (status) => h("span.badge", { class: TONES[status] }, spelled(status));
export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
export const ordinal = (number) => number + ENDINGS[ORDINALS.select(number)];
/** Points to two decimals at most: a heat's can be thirds. */
export const figure = (number) => String(Math.round(number * 100) / 100);
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
export const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
export const versus = (seats) => seats.map((seat) => seat.name).join(seats.length === 2 ? " v " : ", ");

/** For `catch`: throws the refusal on, with a player's name wherever the API says "seat 0". */
export const namingSeats = (seats) => (refusal) => {
  if (refusal.detail)
    refusal.detail = refusal.detail.replace(/\bseat (\d+)\b/gi, (words, seat) => seats[seat]?.name ?? words);
  throw refusal;
};

let catalogue;

/** The games, and `gameName(id)`. */
export async function gameCatalogue() {
  catalogue ??= (await new Api().get("/v1/games")).games;
  const gameName = (id) => catalogue.find((game) => game.id === id)?.name ?? "Played elsewhere";
  return { games: catalogue, gameName };
}
