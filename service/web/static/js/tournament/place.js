// The visitor's place on a long page, kept in the history entry: the page is drawn too late for the browser to do it.

/** @import {Look} from "./types.js" */

/** @returns {HTMLElement[]} */
const frames = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".scroll[data-key]"))];

/** @param {Look} look */
export function keepPlace({ chosen, sought }) {
  const scrolled = Object.fromEntries(frames().map((one) => [one.dataset.key, [one.scrollLeft, one.scrollTop]]));
  history.replaceState({ ...history.state, place: { chosen, sought, scrolled, top: scrollY } }, "");
}

/** @param {Look & {redraw: () => void}} look */
export function returnToPlace(look) {
  const place = history.state?.place;
  if (place) Object.assign(look, { chosen: { ...place.chosen }, sought: place.sought });
  look.redraw();
  if (!place) return;
  for (const frame of frames()) frame.scrollTo(...(place.scrolled[frame.dataset.key ?? ""] ?? [0, 0]));
  scrollTo(0, place.top);
}
