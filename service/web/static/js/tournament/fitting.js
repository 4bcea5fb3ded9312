// Fitting content into a box that nobody can scroll: a projector's, or a sheet of paper.

/** @param {HTMLElement} box */
export const isTooTall = (box) => box.scrollHeight > box.clientHeight;

/** @param {HTMLElement} box */
export const isTooWide = (box) => box.scrollWidth > box.clientWidth;

/**
 * Sets the largest type, in pixels, at which the content stays inside its box.
 * @param {HTMLElement} box
 * @param {number} smallest
 * @param {number} largest
 */
export function fitType(box, smallest, largest) {
  let [fits, spills] = [smallest, largest];
  while (spills - fits > 0.25) {
    const size = (fits + spills) / 2;
    box.style.fontSize = `${size}px`;
    if (isTooTall(box) || isTooWide(box)) spills = size;
    else fits = size;
  }
  box.style.fontSize = `${fits}px`;
}
