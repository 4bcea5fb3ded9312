// A tournament with its bracket and standings, kept up to date.

import { handsOff } from "../shell/dom.js";
import { follow, refresher } from "../shell/live.js";
import { counted, FORMATS } from "../shell/words.js";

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

export const isKnockout = (series) => series.bracket !== "group" && series.bracket !== "swiss";
export const isLive = (series) => series.status === "ready" || series.status === "playing";
export const isActive = (entrant) => entrant.status === "registered" || entrant.status === "checked_in";

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** With `bestFirst`, the whole name comes before names that begin so, and those before the rest. */
export function entrantsNamed(tournament, text, { bestFirst = false } = {}) {
  const wanted = folded(text);
  const found = tournament.entrants.filter((entrant) => folded(entrant.name).includes(wanted));
  const fit = ({ name }) => (folded(name) === wanted) + folded(name).startsWith(wanted);
  return bestFirst ? found.sort((a, b) => fit(b) - fit(a)) : found;
}

export class Tournament {
  constructor(view, series = [], standings = []) {
    Object.assign(this, view, { series, standings });
    this.path = `/v1/tournaments/${view.id}`;
    this.entrantsById = new Map(view.entrants.map((entrant) => [entrant.id, entrant]));
    this.seriesById = new Map(series.map((one) => [one.id, one]));
  }

  static async read(api, path) {
    const parts = await Promise.all(["", "/bracket", "/standings"].map((part) => api.get(path + part)));
    const [view, { series }, { standings }] = parts;
    // An entry may come between the reads. With the oldest version, the feed then asks for them again.
    const version = Math.min(...parts.map((part) => part.version));
    return new Tournament({ ...view, version }, series, standings);
  }

  get underWay() {
    return this.status === "running" || this.status === "paused";
  }

  // The three reads may straddle a late entry. The next refresh brings the name.
  nameOf(id) {
    return this.entrantsById.get(id)?.name ?? "…";
  }

  sides(series) {
    return series.entrants.map((id, side) => (id ? this.nameOf(id) : series.placeholders[side]));
  }

  /** "Semifinal: Ada v Bo" */
  describe(seriesId) {
    const series = this.seriesById.get(seriesId);
    return series ? `${series.title}: ${this.sides(series).join(" v ")}` : "A series that is no longer in the bracket";
  }

  summary(gameName) {
    const round = this.round && `Round ${this.round} of ${this.rounds}`;
    const game = this.game !== "reported" && gameName(this.game);
    return [game, FORMATS[this.format], counted(this.entrants.length, "entrant"), round].filter(Boolean).join(" · ");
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
