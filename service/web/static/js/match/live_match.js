// A match as one caller sees it, kept up to date: its view, its log, and the commands that change it.

import { Refusal } from "../shell/api.js";
import { follow, refresher } from "../shell/live.js";
import { namingSeats } from "../shell/words.js";
import { loadBoard } from "../games/board.js";
import { askTheTime, heard, serverNow } from "./server_time.js";

// After these, earlier entries read differently: secrets are shown, moves are struck, or words have changed.
const RETELLING = ["match_ended", "play_restored", "text_amended"];

export const matchPath = (id) => `/v1/matches/${encodeURIComponent(id)}`;
export const hasEnded = (view) => view.status === "finished" || view.status === "void";
export const eventIn = (entry, ...types) => entry.events.find((event) => types.includes(event.type));

export class LiveMatch {
  /** Called whenever the view or the log has changed, and with the receipt of each accepted command. */
  onChange = () => {};
  onReceipt = () => {};
  /** Grows each time that the log is read again from its start. */
  telling = 0;

  #answered = null;
  #retellingAt = 0;
  #retoldAt = 0;
  #stop = () => {};

  static async open(api, view) {
    const match = new LiveMatch();
    const path = matchPath(view.id);
    const [game, entries, drawBoard] = await Promise.all([
      api.get(`/v1/games/${view.game}`),
      api.all(`${path}/log`, "entries"),
      loadBoard(view.game).catch(() => {
        throw new Refusal({
          status: 0,
          code: "unreachable",
          detail: "The board did not load. Check the connection and try again.",
        });
      }),
      askTheTime(),
    ]);
    return Object.assign(match, { api, view, path, game, entries, drawBoard });
  }

  follow(onRefusal) {
    const onEntries = (entries) => {
      heard(entries.at(-1).at);
      this.entries.push(...entries.filter(({ version }) => version > this.entries.length));
      this.#retellingAt = entries.findLast((entry) => eventIn(entry, ...RETELLING))?.version ?? this.#retellingAt;
      this.refresh();
    };
    this.#stop = follow(this.api, this.path, { after: this.entries.length, onEntries, onRefusal });
    this.refresh();
  }

  stop() {
    this.onChange = () => {};
    this.#stop();
  }

  refresh = refresher(async () => {
    if (this.view.version < this.entries.length) this.#take(await this.api.get(this.path));
    this.onChange();
    const asked = this.#retellingAt;
    if (asked <= this.#retoldAt) return;
    const entries = await this.api.all(`${this.path}/log`, "entries");
    this.#retoldAt = asked;
    this.entries = [...entries, ...this.entries.slice(entries.length)];
    this.telling += 1;
    this.onChange();
  });

  /** Reads the view without waiting for the feed to say that it has changed. */
  async catchUp() {
    this.#take(await this.api.get(this.path));
    this.onChange();
  }

  /** With a `version`, the command is refused if the match has moved on from it. */
  async command(route, body, { version } = {}) {
    const headers = version ? { "If-Match": `"${version}"` } : {};
    const result = await this.api
      .post(`${this.path}/${route}`, body, { moment: this.view.version, headers })
      .catch(namingSeats(this.view.seats));
    this.onReceipt(result.receipt);
    this.#answered = { version: result.match.version, events: result.events };
    this.#take(result.match);
    this.onChange();
    return result;
  }

  /** Those of the entry that led to the view. An answer can come before its entry does. */
  get events() {
    const { version } = this.view;
    return (this.entries[version - 1] ?? (this.#answered?.version === version ? this.#answered : null))?.events ?? [];
  }

  /** Milliseconds since play first started. */
  elapsed = () => {
    const start = this.entries.find((entry) => eventIn(entry, "play_started"));
    return start ? serverNow() - Date.parse(start.at) : 0;
  };

  hasLeft(seat) {
    const left = [false];
    for (const entry of this.entries) {
      const restored = eventIn(entry, "play_restored");
      const leaves = entry.events.some((event) => event.type === "seats_left" && event.seats.includes(seat));
      left[entry.version] = leaves || left[restored ? restored.to_version : entry.version - 1];
    }
    return left.at(-1);
  }

  #take(view) {
    if (view.version > this.view.version) this.view = view;
  }
}
