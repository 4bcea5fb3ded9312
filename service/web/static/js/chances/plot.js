// The chance of winning through a match. Seat 0 is at the top and seat 1 at the bottom.

import { fill, h, svg } from "../shell/dom.js";
import { nameOf, percent } from "./words.js";

/** @typedef {import("./types.js").Step} Step */

const DESCRIPTION = "The chance of winning after each step. The line is nearer to whoever is more likely to win.";

/**
 * Gives the `element`, and `show` to move its cursor to a place in `steps`.
 * @param {Step[]} steps
 * @param {string[]} names
 * @param {(version: number) => void} jump
 */
export function chancePlot(steps, names, jump) {
  const last = Math.max(1, steps.length - 1);
  const x = (/** @type {number} */ place) => (100 * place) / last;
  const y = (/** @type {number} */ place) => 100 * (1 - steps[place].win_chance);
  const spot = (/** @type {number} */ place) => ({ left: `${x(place)}%`, top: `${y(place)}%` });
  const points = steps.map((_, place) => `${x(place)},${y(place)}`).join(" ");

  // Each half of the drawing clips the same shape, so that a lead has its player's colour.
  const lead = (/** @type {number} */ seat) =>
    svg(
      `svg.side-${seat}`,
      { "aria-hidden": true, y: 50 * seat, width: 100, height: 50, viewBox: `0 ${50 * seat} 100 50` },
      svg("polygon", { points: `0,50 ${points} 100,50` }),
    );

  /** @type {(step: Step, place: number) => unknown} */
  const struckRun = ({ counts }, place) => {
    if (counts || !steps[place - 1].counts) return null;
    const length = steps.slice(place).findIndex((later) => later.counts);
    return h("i.taken-back", { style: { left: `${x(place - 1)}%`, width: `${x(length + 1)}%` } });
  };

  /** @type {(step: Step, place: number) => unknown} */
  const mark = ({ better_move, counts, version, seat }, place) => {
    const label = `Costly choice by ${names[seat ?? 0]} at step ${version}`;
    const attributes = { type: "button", style: spot(place), "aria-label": label, title: label };
    return better_move && counts && h("button.costly", { ...attributes, onclick: () => jump(version) });
  };

  /** @param {PointerEvent} event */
  function scrub(event) {
    const { left, width } = drawing.getBoundingClientRect();
    const place = Math.round(((event.clientX - left) / width) * last);
    jump(steps[Math.min(steps.length - 1, Math.max(0, place))].version);
  }

  const drawing = svg(
    "svg",
    {
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": DESCRIPTION,
      // Not on pointerdown, or a finger that only scrolls the page would move the replay.
      onclick: scrub,
      onpointermove: (/** @type {PointerEvent} */ event) => event.buttons && isSideways(event) && scrub(event),
    },
    [0, 1].map(lead),
    svg("line", { x1: 0, x2: 100, y1: 50, y2: 50 }),
    svg("polyline", { points }),
  );
  const [rule, dot] = [h("i.cursor"), h("i.cursor-dot")];
  const readings = [h("span.reading.side-0"), h("span.reading.side-1")];

  return {
    element: h(
      "figure.chance-plot",
      readings[0],
      h(".plot-area", h("i.title", "Chance of winning"), steps.map(struckRun), drawing, rule, steps.map(mark), dot),
      readings[1],
    ),
    /** @param {number} place */
    show(place) {
      const chance = steps[place].win_chance;
      rule.style.left = spot(place).left;
      Object.assign(dot.style, spot(place));
      for (const seat of [0, 1])
        fill(readings[seat], nameOf(names, seat), " ", h("b", percent(seat ? 1 - chance : chance)));
    },
  };
}

/** @param {PointerEvent} event */
const isSideways = ({ pointerType, movementX, movementY }) =>
  pointerType === "mouse" || !(Math.abs(movementY) > Math.abs(movementX));
