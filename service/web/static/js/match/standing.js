// How a match stands, in a line: whose move it is and the clock, or why it is paused, or who won.

import { ticking } from "../games/parts.js";
import { fill, h } from "../shell/dom.js";
import { listed } from "../shell/words.js";
import { serverNow } from "./server_time.js";

const URGENT_SECONDS = 10;
const REASONS = {
  resigned: "By resignation",
  forfeit: "By forfeit",
  timeout: "On time",
  move_limit: "At the move limit",
  ruling: "By a ruling",
  repetition: "By repetition",
  columns: "On columns won",
  all_jailed: "Everyone is in jail",
  all_passed: "Everyone passed",
};

// Isolated, so that a name written from right to left leaves the sentence in order.
const named = (view, seats) => listed(seats.map((seat) => `\u2068${view.seats[seat].name}\u2069`));

function outcome(view) {
  const { winners, reason, ranks } = view.result;
  if (view.status === "void") return { tone: "over", words: "This match is void", more: "It has no result." };
  const more = REASONS[reason];
  if (winners.includes(view.you)) return { tone: "won", words: "You win!", more };
  if (winners.length)
    return { tone: "over", words: `${named(view, winners)} ${winners.length > 1 ? "win" : "wins"}`, more };
  const level = view.seats.map(({ seat }) => seat).filter((seat) => ranks[seat] === 1);
  if (["forfeit", "timeout"].includes(reason) && ranks.length === 2)
    return { tone: "over", words: "Nobody wins", more };
  return {
    tone: "over",
    words: level.length > 1 && level.length < ranks.length ? `A draw between ${named(view, level)}` : "A draw",
    more,
  };
}

/** A link comes by itself and at once, so whose is missing shows only when it is late. */
function awaitingLinks(view) {
  const others = view.links_owed.filter((seat) => seat !== view.you);
  const phones = others.length > 1 ? `the phones of ${named(view, others)}` : `${named(view, others)}'s phone`;
  const theirs = others.length > 3 ? `${others.length} phones` : others.length > 0 && phones;
  const whose = listed([view.links_owed.includes(view.you) && "your phone", theirs].filter(Boolean));
  return { words: view.pending_draw.move ? "Rolling…" : "Starting…", ifLate: ` Waiting for ${whose}` };
}

function situation(view, game, hasLeft) {
  const { status, waiting_on: awaited, you } = view;
  const [dispute] = view.open_disputes;
  if (view.result && dispute) {
    const more = `Not final: an official will rule on ${dispute.appeal ? "an appeal" : "a dispute"}.`;
    return { ...outcome(view), tone: "paused", more };
  }
  if (view.result) return outcome(view);
  if (hasLeft && status === "playing") return { words: "You are out of this match", more: "The others play on." };
  if (status === "paused") {
    if (!dispute) return { tone: "paused", words: "Paused", more: "Play goes on when the officials allow it." };
    return {
      tone: "paused",
      words: `Paused for ${dispute.appeal ? "an appeal" : "a dispute"}`,
      more: `An official will rule on entry ${dispute.version}.`,
    };
  }
  if (view.pending_draw) return awaitingLinks(view);
  if (awaited.includes(you)) return { tone: "yours", words: status === "waiting" ? "Ready to play?" : "Your move" };
  if (status === "waiting") return { words: `Waiting for ${named(view, awaited)} to get ready` };
  if (game.has_scorekeeper) return { words: "In play", more: "An official keeps the score." };
  return {
    words: awaited.length > 3 ? `Waiting for ${awaited.length} players` : `Waiting for ${named(view, awaited)}`,
  };
}

function clock(deadline) {
  const element = h("span.clock", { role: "timer", "aria-label": "Time left", "aria-live": "off" });
  return ticking(element, () => {
    const seconds = Math.max(0, Math.floor((Date.parse(deadline) - serverNow()) / 1000));
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
    const words = parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
    if (element.textContent !== words) element.textContent = words;
    element.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  });
}

/** Gives the `element` and `update(view, offered, hasLeft)`. `control` stays in place, so that no redrawing loses a press on it. */
export function standing(game, control) {
  const [line, timer] = [h("p"), h("span")];
  const element = h(".standing", line, timer, control);
  function update(view, offered, hasLeft = false) {
    const { tone, words, more, ifLate } = situation(view, game, hasLeft);
    element.className = `standing ${tone ?? ""}`;
    fill(line, h("strong", words, ifLate && h("span.if-late", ifLate)), more && h("span", more));
    fill(timer, view.deadline && clock(view.deadline)).hidden = !view.deadline;
    control.hidden = !offered;
  }
  return { element, update };
}

export const matchTitle = ({ seats }) =>
  seats.length > 3 ? `${seats.length} players` : seats.map(({ name }) => `\u2068${name}\u2069`).join(" v ");
