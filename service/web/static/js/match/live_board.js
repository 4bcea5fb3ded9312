// The board as the match stands now, with the moves of whoever is looking at it.

import { control } from "../games/parts.js";
import { Refusal } from "../shell/api.js";
import { refusalNote } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { heldMoves } from "./held_moves.js";
import { sendUnlessStale, tableChanged } from "./stale_moves.js";
import { betweenTaps, spendTap } from "./taps.js";

// A move's answer and its entry each bring a drawing, and the second must not cut the animation short.
const FRESH_MS = 200;
// A refusal outlasts the moves of others for this long.
const REFUSAL_MS = 5000;

/** Gives the `element`, and `update` to call when the match has changed. With `watching` it offers no moves. */
export function liveBoard(match, { watching = false } = {}) {
  const element = h(".live-board.stack.tight", { tabindex: -1 });
  let draft = {};
  // The view and the seat that the draft was last drawn for.
  let drafted = null;
  let sending = false;
  let chosenSeat = null;
  let drawn = null;
  let movedAt = 0;
  let tapped = null;
  let refusal = null;
  let busy = false;
  let wasPaused = false;

  element.addEventListener("click", (event) => (tapped = event.target.closest("[data-key]")?.dataset.key), {
    capture: true,
  });
  // A dialog, too, can open under the second half of a double tap.
  element.addEventListener("click", () => document.querySelector("dialog[open]") && spendTap());

  const { differs } = match.drawBoard;
  const held = heldMoves(match, () => redraw());
  const hasDraft = () => Object.keys(draft).length > 0;

  /** Throws the refusal, for a dialog to show. `shown` is what the move was chosen on, and `kept` the next draft. */
  async function send(move, shown, kept = {}) {
    spendTap();
    const used = draft;
    const stillHolds = (view) => !differs(shown.view, view, { me: shown.me, draft: used, move });
    sending = true;
    try {
      const make = () => (shown && differs ? sendUnlessStale(match, move, stillHolds) : match.command("moves", move));
      const result = await held.send(move, make);
      if (draft === used) [draft, drafted] = [kept, null];
      return result;
    } finally {
      sending = false;
      // Drawing a pending die twice would hold up this phone's link.
      if (!match.view.pending_draw || drawn !== moment()) redraw();
    }
  }

  function dropStaleDraft({ me, moves }) {
    const { view } = match;
    if (sending) return;
    if (view.status === "waiting" || (drafted && drafted.me !== me && moves.length > 0)) draft = {};
    else if (hasDraft() && drafted && differs?.(drafted.view, view, { me: drafted.me, draft })) {
      draft = {};
      if (moves.length > 0) refusal = { key: null, at: Date.now(), note: refusalNote(tableChanged()) };
    }
    if (me !== null) drafted = { view, me };
  }

  /** Does one thing at a time, and shows a refusal beside the control. */
  async function attempt(work) {
    if (busy) return;
    const key = tapped;
    busy = true;
    refusal?.note.remove();
    refusal = null;
    element.setAttribute("aria-busy", "true");
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal?.note.remove();
      refusal = { key, at: Date.now(), note: refusalNote(error) };
      showRefusal();
      refusal.note.scrollIntoView({ block: "nearest" });
    } finally {
      busy = false;
      element.removeAttribute("aria-busy");
    }
  }

  function showRefusal() {
    const board = element.querySelector(".board");
    const row = refusal.key && board.querySelector(`[data-key="${CSS.escape(refusal.key)}"]`)?.closest(".board > *");
    (row || board.querySelector(".prompt")?.closest(".board > *") || board.lastElementChild).after(refusal.note);
  }

  function seatChooser(seats, me) {
    const choose = (seat) => () => {
      [chosenSeat, draft] = [seat, {}];
      redraw();
    };
    const choice = (seat) =>
      control(
        `for-${seat}`,
        choose(seat),
        { class: "small", "aria-pressed": seat === me },
        h("bdi", match.view.seats[seat].name),
      );
    return h(
      ".row.moving-for",
      { role: "group", "aria-label": "Move for" },
      h("span.muted", "You move for"),
      seats.map(choice),
    );
  }

  function mover() {
    const { view, drawBoard } = match;
    const legal = watching ? [] : view.pending_draw ? drawBoard.movesMeanwhile(view) : view.legal_moves;
    // An official has the moves of every seat. A scorekeeper's belong to none.
    const seats = [...new Set(legal.map(({ seat }) => seat).filter((seat) => seat != null))];
    const me = match.view.you ?? (seats.includes(chosenSeat) ? chosenSeat : (seats[0] ?? null));
    return { seats, me, moves: legal.filter(({ seat }) => seat == null || seat === me) };
  }

  /** The arguments of `drawBoard`. */
  function latest() {
    const { view, events, api } = match;
    const { me, moves } = mover();
    const extras = {
      ...{ me, moves, events, draft, api, attempt, redraw, latest },
      holding: held.isHolding(),
      fresh: Date.now() - movedAt < FRESH_MS,
      elapsed: view.result ? null : match.elapsed,
      // A move made at one tap is judged on the table as it is when the move arrives.
      play: (move) => attempt(() => send(move, hasDraft() && { view, me })),
      send: (move, kept) => send(move, { view, me }, kept),
    };
    return [view, extras];
  }

  function draw() {
    const { view } = match;
    const { seats, me, moves } = mover();
    if (drawn !== null && drawn !== moment()) {
      movedAt = Date.now();
      if (movedAt - refusal?.at > REFUSAL_MS) refusal = null;
    }
    // A refusal from the pause would contradict the board.
    if (wasPaused && view.status !== "paused") refusal = null;
    wasPaused = view.status === "paused";
    dropStaleDraft({ me, moves });
    const hadFocus = element.contains(document.activeElement);
    fill(element, view.you === null && seats.length > 0 && seatChooser(seats, me), match.drawBoard(...latest()));
    if (refusal) showRefusal();
    if (hadFocus && !element.contains(document.activeElement)) element.focus({ preventScroll: true });
    element.dataset.version = view.version;
    drawn = moment();
  }

  const moment = () => `${match.view.version}/${match.events.length}/${match.view.seats.map(({ name }) => name)}`;
  const redraw = betweenTaps(element, draw);
  draw();
  function update() {
    held.update();
    if (drawn !== moment()) redraw();
  }
  return { element, update };
}
