// A tournament with its bracket and standings, kept up to date.

import { handsOff } from "../shell/dom.js";
import { follow, refresher } from "../shell/live.js";
import { BYES, counted, FORMATS } from "../shell/words.js";
import { hasWindow, moment, usualWindow } from "./times.js";

const MOST_STAGES_NAMED = 3;

export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups.values()];
}

export function chunks(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** Cuts a long list into parts, each {title, draw}. */
export const paged = (title, items, size, draw) =>
  chunks(items, size).map((part, index, all) => ({
    title: all.length > 1 ? `${title}, ${index + 1} of ${all.length}` : title,
    draw: () => draw(part),
  }));

// A contest is a series or a heat.
export const isHeat = (contest) => "ranks" in contest;
export const isKnockout = (contest) => !isHeat(contest) && contest.bracket !== "group" && contest.bracket !== "swiss";
const roundKey = ({ stage, bracket, round }) => `${stage} ${bracket} ${round}`;
export const isLive = (series) => series.status === "ready" || series.status === "playing";
/** One entrant has reported its result, and the other has yet to answer. */
export const isReported = (contest) => contest.reports?.length === 1;
export const isActive = (entrant) => entrant.status === "registered" || entrant.status === "checked_in";

/** How many series, heats, removals and choices of qualifiers are in dispute. */
export function awaitingRulings({ contests, disputes }) {
  const disputed = contests.filter((one) => one.disputed);
  return disputed.length + disputes.filter((id) => !disputed.some((one) => one.disputes.includes(id))).length;
}

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** With `bestFirst`, the whole name comes before names that begin so, and those before the rest. */
export function entrantsNamed(tournament, text, { bestFirst = false } = {}) {
  const wanted = folded(text);
  const found = tournament.entrants.filter((entrant) => folded(entrant.name).includes(wanted));
  const fit = ({ name }) => (folded(name) === wanted) + folded(name).startsWith(wanted);
  return bestFirst ? found.sort((a, b) => fit(b) - fit(a)) : found;
}

/** Two stages of one name are told apart by their numbers. */
export const stageName = (stages, { name, number }) =>
  stages.filter((one) => one.name === name).length > 1 ? `${name} (stage ${number})` : name;

export class Tournament {
  #tables;
  #windows;
  #seeds;

  /** `view` may hold `heats`. `tables` has the standings of single stages, by their numbers. */
  constructor(view, series = [], standings = [], tables = new Map()) {
    Object.assign(this, { heats: [] }, view, { series, standings });
    this.#tables = tables;
    this.path = `/v1/tournaments/${view.id}`;
    this.entrantsById = new Map(view.entrants.map((entrant) => [entrant.id, entrant]));
    this.contests = [...series, ...this.heats].sort((a, b) => a.stage - b.stage || a.number - b.number);
    this.seriesById = new Map(this.contests.map((one) => [one.id, one]));
  }

  static async read(api, path) {
    const parts = await Promise.all(["", "/bracket", "/standings"].map((part) => api.get(path + part)));
    const [view, { series, heats }, { standings }] = parts;
    const ranked = view.stages.length > 1 ? view.stages.filter((one) => one.has_table && one.status !== "pending") : [];
    const tables = await Promise.all(ranked.map(({ number }) => api.get(`${path}/standings?stage=${number}`)));
    // An entry may come between the reads. With the oldest version, the feed then asks for them again.
    const version = Math.min(...parts.map((part) => part.version));
    const byStage = new Map(tables.map((table) => [table.stage, table.standings]));
    return new Tournament({ ...view, version, heats }, series, standings, byStage);
  }

  get hasStages() {
    return this.stages.length > 1;
  }

  /** The running stage, the last that ran, or before the start the first. */
  get currentStage() {
    return this.stages[(this.stage ?? 1) - 1];
  }

  get hasTimes() {
    return Boolean(this.starts_at) || this.stages.some(({ options }) => options.schedule) || this.contests.some(hasWindow);
  }

  stageOf(contest) {
    return this.stages[contest.stage - 1];
  }

  stageName(stage) {
    return stageName(this.stages, stage);
  }

  /** A title with its stage's name in front, if there are several stages and it does not have it. */
  inStage(stage, title) {
    const name = this.stageName(stage);
    const isClear = title.startsWith(name) || (name === "Groups" && title.startsWith("Group "));
    return this.hasStages && !isClear ? `${name} · ${title}` : title;
  }

  titleOf(contest) {
    return this.inStage(this.stageOf(contest), contest.title);
  }

  contestsOf(stage) {
    return this.contests.filter((one) => one.stage === stage.number);
  }

  standingsOf(stage) {
    return this.hasStages ? (this.#tables.get(stage.number) ?? []) : this.standings;
  }

  /** A later stage seeds its entrants afresh. */
  seedIn(contest, id) {
    this.#seeds ??= this.stages.map(({ entrants }) => new Map(entrants.map((one, index) => [one, index + 1])));
    return contest.stage > 1 ? this.#seeds[contest.stage - 1].get(id) : this.entrantsById.get(id)?.seed;
  }

  windowOfRound(contest) {
    this.#windows ??= new Map(grouped(this.contests, roundKey).map((all) => [roundKey(all[0]), usualWindow(all)]));
    return this.#windows.get(roundKey(contest)) ?? {};
  }

  get underWay() {
    return this.status === "running" || this.status === "paused";
  }

  // The three reads may straddle a late entry. The next refresh brings the name.
  nameOf(id) {
    return this.entrantsById.get(id)?.name ?? "…";
  }

  sides(series) {
    return series.entrants.map((id, side) => (id ? this.nameOf(id) : (BYES[series.bye_kind] ?? series.placeholders[side])));
  }

  /** "Semifinal: Ada v Bo" */
  describe(seriesId) {
    const series = this.seriesById.get(seriesId);
    if (!series) return "A series that is no longer in the bracket";
    return `${this.titleOf(series)}: ${this.sides(series).join(isHeat(series) ? ", " : " v ")}`;
  }

  summary(gameName) {
    const { stages } = this;
    const names = stages.map(({ name }) => name).join(", then ");
    const plan = stages.length > MOST_STAGES_NAMED ? counted(stages.length, "stage") : names;
    const round = this.round && this.rounds > 1 && this.inStage(this.currentStage, `Round ${this.round} of ${this.rounds}`);
    const game = this.game !== "reported" && gameName(this.game);
    const start = this.starts_at && `${this.stage ? "From" : "Starts"} ${moment(this.starts_at)}`;
    const source = this.imported_from && "Imported from Challonge";
    return [game, this.format === "stages" ? plan : FORMATS[this.format], counted(this.entrants.length, "entrant"), round, start, source]
      .filter(Boolean)
      .join(" · ");
  }
}

/** Calls `draw` whenever the tournament moves on from `first`. */
export function watch(api, first, draw, onRefusal) {
  let { version } = first;
  let stopped = false;
  // A large bracket costs more to read, so it is read less often.
  const rest = 150 + first.entrants.length;
  const refresh = refresher(async () => {
    if (stopped) return;
    const now = await Tournament.read(api, first.path);
    await handsOff();
    if (stopped || now.version === version) return;
    version = now.version;
    draw(now);
  }, rest);
  const unfollow = follow(api, first.path, { after: version, onEntries: refresh, onRefusal });
  const stop = () => {
    stopped = true;
    unfollow();
  };
  return { refresh, stop };
}
