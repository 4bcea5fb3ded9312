// One tap makes one move. An answer can come between the two halves of a double tap, and put a new move under the finger.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 32;

let latest = null;
let spent = null;

const isEcho = (tap) =>
  spent?.detail > 0 &&
  Math.hypot(tap.clientX - spent.clientX, tap.clientY - spent.clientY) < FINGER_PX &&
  // Not every phone counts taps in `detail`.
  (tap.timeStamp - spent.timeStamp < DOUBLE_TAP_MS || (tap.detail === 2 && latest === spent));

document.addEventListener(
  "click",
  (tap) => {
    if (tap.detail > 0 && isEcho(tap)) {
      tap.stopPropagation();
      tap.preventDefault();
    }
    latest = tap;
  },
  { capture: true },
);

/** Says that the tap being handled has made a command, so that its echo is ignored. */
export function spendTap() {
  spent = latest;
}

/** Wraps `draw` so that it waits while a finger is down in `element`: a button replaced under a finger loses the tap. */
export function betweenTaps(element, draw) {
  let lifted = null;
  let owed = false;
  function release() {
    clearTimeout(lifted);
    lifted = null;
    if (owed) draw();
    owed = false;
  }
  function holdFor(milliseconds) {
    clearTimeout(lifted);
    lifted = setTimeout(release, milliseconds);
  }
  element.addEventListener("pointerdown", () => holdFor(1000));
  element.addEventListener("pointerup", () => holdFor(100));
  element.addEventListener("pointercancel", release);
  element.addEventListener("click", release);
  // Space presses a button when it comes up again, and the click follows.
  element.addEventListener("keydown", (event) => event.key === " " && holdFor(1000));
  element.addEventListener("keyup", (event) => event.key === " " && holdFor(100));
  // Holding Enter down is not a run of moves either.
  element.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  return () => (lifted === null ? draw() : (owed = true));
}
