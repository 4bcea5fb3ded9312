// A match as one caller sees it, kept up to date: its view, its log, and the commands that change it.

import { ifMatch, Refusal, sleep } from "../shell/api.js";
import { follow, refresher, showTrouble } from "../shell/live.js";
import { namingSeats } from "../shell/words.js";
import { loadBoard } from "../games/board.js";
import { Recorder } from "./own_record.js";
import { askTheTime, heard, serverNow } from "./server_time.js";

// After these, earlier entries read differently: secrets are shown, moves are struck, or words have changed.
const RETELLING = ["match_ended", "text_amended"];
// How long to wait for an answer while a clock runs, before trying another connection.
const CLOCKED_PATIENCE = 3000;
// A joint roll is usually over within this long, and reading the view of each of its entries would only hold it up.
const ROLL_MS = 250;
const IN_DOUBT = "No answer from Cairn yet. Finding out whether that arrived…";
const NOT_MADE = "That did not reach Cairn, so nothing was done. You can try again.";

export const matchPath = (id) => `/v1/matches/${encodeURIComponent(id)}`;
export const hasEnded = (view) => view.status === "finished" || view.status === "void";
export const eventIn = (entry, ...types) => entry.events.find((event) => types.includes(event.type));
/** With joint dice a roll is one step, that of its last link. Its other entries only wait for it. */
export const onlyWaits = ({ events }) => events.length === 1 && ["draw_pending", "link_given"].includes(events[0].type);
const strikes = (entry) => eventIn(entry, "play_restored") || eventIn(entry, "ruling_made")?.ruling.type === "overturn";
const retells = (entry) => strikes(entry) || eventIn(entry, ...RETELLING);
export const wordsIn = ({ seats, looks }) => JSON.stringify([seats, looks]);

/** Which of a page's commands logs such an entry: its route, or "resign". */
function kindOf(entry) {
  if (eventIn(entry, "ruling_made", "text_amended", "token_replaced")) return null;
  if (eventIn(entry, "dispute_raised")) return "disputes";
  if (eventIn(entry, "seat_ready")) return "ready";
  if (eventIn(entry, "link_given")) return "links";
  return eventIn(entry, "seats_left")?.how === "resigned" ? "resign" : "moves";
}

/** The whole log. Only the replay says which entries are struck, and it is much larger. */
async function readLog(api, path) {
  const entries = await api.all(`${path}/log`, "entries");
  return entries.some(strikes) ? api.all(`${path}/replay?every_entry=true`, "steps") : entries;
}

export class LiveMatch {
  /** Called whenever the view or the log has changed, and with the receipt of each accepted command. */
  onChange = () => {};
  onReceipt = () => {};
  /** Called as soon as the log has grown, before the view has been read. */
  onEntries = () => {};
  /** Whether others wait for this page even while its tab is hidden. */
  followsInBackground = () => false;
  stopped = false;
  /** Grows each time that the log is read again from its start. */
  telling = 0;
  /** @type {any} The API's view of the match. */
  view;
  /** @type {any} The API's description of its game. */
  game;

  /** @type {Recorder | null} A player's browser keeps what it sends and shows. */
  recorder = null;

  #answered = null;
  #announced = null;
  #retellings = 0;
  #retold = 0;
  // How long the log was at the last refresh.
  #shown = 0;
  #wordsDiffer = false;
  #stop = () => {};
  // Called whenever the view or the log may have grown.
  #watchers = new Set();

  static async open(api, view) {
    const match = new LiveMatch();
    const path = matchPath(view.id);
    const [game, entries, drawBoard] = await Promise.all([
      api.get(`/v1/games/${view.game}`),
      readLog(api, path),
      loadBoard(view.game).catch(() => {
        throw new Refusal({
          status: 0,
          code: "unreachable",
          detail: "The board did not load. Check the connection and try again.",
        });
      }),
      askTheTime(),
    ]);
    const recorder = view.you === null ? null : new Recorder(view.id);
    recorder?.showing(entries);
    recorder?.showingBoard(view);
    return Object.assign(match, { api, view, path, game, entries, drawBoard, recorder });
  }

  follow(onRefusal) {
    const onEntries = (entries) => {
      heard(entries.at(-1).at);
      this.#append(entries);
      if (entries.every(onlyWaits)) setTimeout(() => this.#shown < entries.at(-1).version && this.refresh(), ROLL_MS);
      else this.refresh();
    };
    const clocked = () => this.#clocked;
    const onWords = (differ) => {
      this.#wordsDiffer ||= differ;
      this.#reword();
    };
    const onReceipt = this.view.you === null ? null : (receipt) => (this.#announced = receipt);
    const inBackground = () => this.followsInBackground();
    const options = { onEntries, onRefusal, clocked, onWords, onReceipt, inBackground };
    this.#stop = follow(this.api, this.path, { after: this.entries.length, ...options });
    this.refresh();
  }

  /** A tournament's names, and an official's look at the cards, change with no entry of this match. */
  #reword = refresher(async () => {
    const view = await this.api.get(this.path);
    if (!this.#wordsDiffer && wordsIn(view) === wordsIn(this.view)) return;
    this.#wordsDiffer = false;
    this.view = view.version >= this.view.version ? view : { ...this.view, seats: view.seats, looks: view.looks };
    this.#retellings += 1;
    await this.refresh();
  });

  #append(entries) {
    const fresh = entries.filter(({ version }) => version > this.entries.length);
    this.entries.push(...fresh);
    this.recorder?.showing(fresh);
    if (fresh.some(retells)) this.#retellings += 1;
    this.onEntries();
  }

  get #clocked() {
    return Boolean(this.view.turn_seconds || this.view.ready_seconds) && !hasEnded(this.view);
  }

  get #patience() {
    return this.#clocked ? CLOCKED_PATIENCE : undefined;
  }

  stop() {
    this.stopped = true;
    this.onChange = () => {};
    this.#stop();
  }

  refresh = refresher(async () => {
    this.#shown = this.entries.length;
    if (this.view.version < this.entries.length) await this.catchUp();
    else this.onChange();
    for (const watcher of this.#watchers) watcher();
    const asked = this.#retellings;
    if (asked <= this.#retold) return;
    const entries = await readLog(this.api, this.path);
    this.#retold = asked;
    this.entries = [...entries, ...this.entries.slice(entries.length)];
    this.telling += 1;
    this.onChange();
  });

  /** Reads the view without waiting for the feed to say that it has changed. */
  async catchUp() {
    this.#take(await this.api.get(this.path, { patience: this.#patience }));
    this.onChange();
  }

  async catchUpWithLog() {
    this.#append(await this.api.all(`${this.path}/log?after=${this.entries.length}`, "entries"));
    await this.refresh();
    if (this.view.version < this.entries.length) await this.catchUp();
  }

  /**
   * With a `version`, the command is refused if the match has moved on from it. It settles only once its fate is
   * known, from its answer or from the log, so that nobody is invited to make again a move that was made.
   */
  async command(route, body, { version } = {}) {
    const since = this.view.version;
    const made = () => this.#ownSince(since, body.type === "resign" ? "resign" : route);
    const doubt = new AbortController();
    const onSetback = () => doubt.signal.aborted || showTrouble(doubt, IN_DOUBT);
    const options = { moment: version ?? since, headers: ifMatch(version), patience: this.#patience, onSetback };
    const sent = this.recorder?.sending({ seat: this.view.you, route, body, after: since });
    const answer = this.api.post(`${this.path}/${route}`, body, options).then(
      (result) => {
        sent?.accepted(result.receipt.version);
        return this.#accept(result);
      },
      (refusal) => {
        if (refusal.passing) return this.#findOut(made, refusal);
        sent?.refused();
        return namingSeats(this.view.seats)(refusal);
      },
    );
    let watcher;
    const logged = new Promise((resolve) => {
      watcher = () => made() && resolve(made());
    });
    // A seat's entry is its player's own. An official's may be another official's, so they wait for the answer.
    if (this.view.you !== null) this.#watchers.add(watcher);
    try {
      return await Promise.race([answer, logged]);
    } finally {
      this.#watchers.delete(watcher);
      doubt.abort();
      showTrouble(doubt, null);
    }
  }

  async receiptAt(version) {
    if (this.#answered?.receipt.version === version) return this.#answered.receipt;
    const receipt =
      this.#announced?.version === version
        ? this.#announced
        : await this.api.get(`${this.path}/receipt?at=${version}`, { patience: this.#patience });
    this.onReceipt(receipt);
    return receipt;
  }

  #accept(result) {
    this.onReceipt(result.receipt);
    this.#answered = { version: result.match.version, events: result.events, receipt: result.receipt };
    this.recorder?.showing([this.#answered]);
    this.#take(result.match);
    this.onChange();
    return result;
  }

  /** After a command got no answer: waits until the log can be read, and goes by that. */
  async #findOut(made, refusal) {
    try {
      const receipt = await this.api.get(`${this.path}/receipt`);
      await this.catchUpWithLog();
      // The newest entry's receipt vouches for all before it.
      if (made()) this.onReceipt(receipt);
    } catch (failure) {
      if (!failure.passing) throw failure;
      await sleep(1000);
      return this.#findOut(made, refusal);
    }
    const result = made();
    if (result) return result;
    throw Object.assign(refusal, refusal.status === 0 && { detail: NOT_MADE });
  }

  /** The caller's first entry of that kind after that version, as a command's result, once the view has it. */
  #ownSince(version, kind) {
    const { you } = this.view;
    const isOwn = ({ actor }) =>
      you === null ? ["organizer", "referee"].includes(actor.role) : actor.role === "player" && actor.for_seat === you;
    const entry = this.entries.slice(version, this.view.version).find((one) => isOwn(one) && kindOf(one) === kind);
    return entry && { match: this.view, events: entry.events };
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
    if (view.version <= this.view.version) return;
    this.view = view;
    this.recorder?.showingBoard(view);
  }
}
