// What the boards have in common.

import { h } from "../shell/dom.js";

export const range = (count) => Array.from({ length: count }, (_, index) => index);
export const titled = (id) => id.replaceAll("_", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
export const movesOf = (table, type) => table.moves.filter((move) => move.type === type);
export const eventOf = (table, ...types) => table.events.findLast((event) => types.includes(event.type));

/** The seat drawn nearest the viewer, and the others in the order of play after it. */
export function seating({ view }) {
  const near = view.you ?? 0;
  return { near, others: range(view.seats.length - 1).map((step) => (near + step + 1) % view.seats.length) };
}

/** A seat's name and score, lit while play waits on it. */
export function seatTag(table, seat, { score = table.view.scores[seat], unit = null, note = null } = {}) {
  const { view } = table;
  const awaited =
    view.status === "playing" && (view.pending_draw ? view.pending_draw.seat === seat : view.waiting_on.includes(seat));
  return h(
    ".seat-tag",
    { class: [`seat-${seat % 8}`, awaited && "awaited"] },
    h(
      "span.seat-label",
      h("bdi.seat-name", table.name(seat)),
      seat === view.you && [" ", h("span.seat-note", "you")],
      view.result?.winners.includes(seat) && [" ", h("span.seat-note", { role: "img", "aria-label": "winner" }, "🏆")],
      note && [" ", h("span.seat-note", note)],
    ),
    awaited && h("span.visually-hidden", "to move"),
    score !== null && h("span.seat-score", h("b", score), unit && ` ${score === 1 ? unit : `${unit}s`}`),
  );
}

/** A button. Its `key` names it from one drawing to the next. Without an `action` it is disabled. */
export const control = (key, action, attributes, ...children) =>
  h("button", { type: "button", "data-key": key, disabled: !action, onclick: action || null, ...attributes }, children);

export const moveButton = (table, key, label, move, look = "primary") =>
  control(key, move && (() => table.play(move)), { class: look }, label);

/** A card, a hand or a person: a button while it has an `action`, and otherwise a picture. */
export function piece(look, label, { key, action, pressed } = {}, ...children) {
  const shared = { class: look, "aria-label": label };
  if (!action) return h("div", { ...shared, role: "img" }, children);
  return control(key, action, { ...shared, class: ["piece", look], "aria-pressed": pressed }, children);
}

/** An action that changes the draft. */
export const drafting = (table, changes) => () => {
  Object.assign(table.draft, changes);
  table.redraw();
};

/** The list with the item added, or taken out if it was there. The oldest gives way beyond `most`. */
export const toggled = (list, item, most) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item].slice(-most);

export const prompt = (...words) => h("p.prompt", words);
export const actions = (...controls) => h(".actions", controls);
/** What ends a move of several taps. It stays in view while the choices above it are scrolled through. */
export const dock = (...children) => h(".dock", children);

/** The other seats. More than two would fill a small screen, so there they go below the viewer's own controls. */
export const rivals = (panels) => h(".rivals", { class: panels.length > 2 && "crowd" }, panels);

export const pips = (filled, count, label) =>
  h(
    "span.pips",
    { role: "img", "aria-label": label },
    range(count).map((index) => h("i", { class: index < filled && "on" })),
  );

/** Less and more, around a number. */
export const stepper = (key, label, value, most, set) =>
  h(
    ".stepper",
    { role: "group", "aria-label": label },
    control(
      `${key}-less`,
      () => value > 0 && set(value - 1),
      { "aria-label": `Fewer: ${label}`, "aria-disabled": value <= 0 },
      "−",
    ),
    h("b", value),
    control(
      `${key}-more`,
      () => value < most && set(value + 1),
      { "aria-label": `More: ${label}`, "aria-disabled": value >= most },
      "+",
    ),
  );

/** Calls `update` now, and then ten times a second for as long as the element is on the page. */
export function ticking(element, update) {
  const timer = setInterval(() => (element.isConnected ? update() : clearInterval(timer)), 100);
  update();
  return element;
}
