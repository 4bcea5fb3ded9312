// The board as the match stands now, with the moves of whoever is looking at it.

import { control } from "../games/parts.js";
import { Refusal } from "../shell/api.js";
import { refusalNote } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { betweenTaps, spendTap } from "./taps.js";

// A move's answer and its entry each bring a drawing, and the second must not cut the animation short.
const FRESH_MS = 200;
// A refusal outlasts the moves of others for this long.
const REFUSAL_MS = 5000;

/** Gives the `element`, and `update` to call when the match has changed. With `watching` it offers no moves. */
export function liveBoard(match, { watching = false } = {}) {
  const element = h(".live-board.stack.tight", { tabindex: -1 });
  let draft = {};
  let chosenSeat = null;
  let drawn = null;
  let movedAt = 0;
  let tapped = null;
  let refusal = null;
  let busy = false;

  element.addEventListener("click", (event) => (tapped = event.target.closest("[data-key]")?.dataset.key), {
    capture: true,
  });
  // A dialog, too, can open under the second half of a double tap.
  element.addEventListener("click", () => document.querySelector("dialog[open]") && spendTap());

  /** Throws the refusal, for a dialog to show. */
  async function send(move) {
    spendTap();
    const used = draft;
    const result = await match.command("moves", move);
    if (draft === used) draft = {};
    redraw();
    return result;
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
    (row || board.lastElementChild).after(refusal.note);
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

  function draw() {
    const { view, events, api } = match;
    const legal = watching ? [] : view.legal_moves;
    // An official has the moves of every seat. A scorekeeper's belong to none.
    const seats = [...new Set(legal.map(({ seat }) => seat).filter((seat) => seat != null))];
    const me = view.you ?? (seats.includes(chosenSeat) ? chosenSeat : (seats[0] ?? null));
    const moves = legal.filter(({ seat }) => seat == null || seat === me);
    if (drawn !== null && drawn !== moment()) {
      movedAt = Date.now();
      if (movedAt - refusal?.at > REFUSAL_MS) refusal = null;
    }
    const fresh = Date.now() - movedAt < FRESH_MS;
    if (view.status === "waiting") draft = {};
    const play = (move) => attempt(() => send(move));
    const elapsed = view.result ? null : match.elapsed;
    const hadFocus = element.contains(document.activeElement);
    fill(
      element,
      view.you === null && seats.length > 0 && seatChooser(seats, me),
      match.drawBoard(view, { me, moves, events, fresh, draft, elapsed, api, play, send, attempt, redraw }),
    );
    if (refusal) showRefusal();
    if (hadFocus && !element.contains(document.activeElement)) element.focus({ preventScroll: true });
    element.dataset.version = view.version;
    drawn = moment();
  }

  const moment = () => `${match.view.version}/${match.events.length}`;
  const redraw = betweenTaps(element, draw);
  draw();
  return { element, update: () => drawn === moment() || redraw() };
}
