// The replay's controls: step, scrub and play, with disputes, rulings and blunders marked along the way.

import { fill, h, svg } from "../shell/dom.js";
import { markOf } from "./story.js";

const PACE_MS = 1100;
const SPEEDS = [1, 2, 4];
const ICONS = {
  first: "M5 5h2.5v14H5zM19 5v14L8.5 12z",
  back: "M16 4l2 2-6 6 6 6-2 2-8-8z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  forward: "M8 4l-2 2 6 6-6 6 2 2 8-8z",
  last: "M16.5 5H19v14h-2.5zM5 5v14l10.5-7z",
};

const icon = (name) =>
  svg(
    "svg",
    { viewBox: "0 0 24 24", width: 22, height: 22, fill: "currentColor", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );

/** `go(version)` is asked to show a step. `show(at, versions)` says which is shown, out of which. */
export function timeline(go) {
  let [at, last, speed, timer] = [1, 1, 1, null];
  // Not every entry is a step. One that is none belongs to the step after it.
  let stops = [1];
  const placeOf = (version) => (version < last ? stops.findIndex((stop) => stop >= version) : stops.length - 1);

  function pause() {
    clearInterval(timer);
    timer = null;
    fill(player, icon("play")).setAttribute("aria-label", "Play");
  }
  function play() {
    if (at === last) go((at = 1));
    timer = setInterval(() => (at < last ? go((at = stops[placeOf(at + 1)])) : pause()), PACE_MS / speed);
    fill(player, icon("pause")).setAttribute("aria-label", "Pause");
  }
  function jump(version) {
    pause();
    go((at = stops[placeOf(version)]));
  }
  function hurry() {
    speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    pace.textContent = `${speed}×`;
    pace.setAttribute("aria-label", `Speed, ${speed}×`);
    if (timer === null) return;
    pause();
    play();
  }

  const toggle = () => (timer === null ? play() : pause());
  const keys = {
    Home: () => jump(1),
    ArrowLeft: () => jump(stops[placeOf(at) - 1] ?? 1),
    ArrowRight: () => jump(at + 1),
    End: () => jump(last),
    " ": toggle,
  };
  const stepper = (name, label, key) =>
    h("button", { type: "button", "aria-label": label, "aria-keyshortcuts": key, onclick: keys[key] }, icon(name));
  const player = h(
    "button.primary",
    { type: "button", "aria-label": "Play", "aria-keyshortcuts": "Space", onclick: toggle },
    icon("play"),
  );
  const pace = h("button.quiet", { type: "button", "aria-label": "Speed, 1×", onclick: hurry }, "1×");
  const scrubber = h("input", {
    type: "range",
    min: 1,
    "aria-label": "Step",
    oninput: () => jump(stops[scrubber.valueAsNumber - 1]),
  });
  const marks = h(".timeline-marks");

  document.addEventListener("keydown", (event) => {
    const taken = event.target.closest(event.key === " " ? "button, a, summary, dialog" : "input, dialog");
    if (!keys[event.key] || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });

  const along = (place) => `${(100 * place) / Math.max(1, stops.length - 1)}%`;

  function mark(entry, index, entries) {
    const [kind, { version }] = [markOf(entry), entry];
    const label = `${kind} at step ${version}`;
    const opensStruckRun = entry.struck && !entries[index - 1]?.struck;
    const runEnd = opensStruckRun && (entries.slice(index).find((one) => !one.struck)?.version ?? last);
    return [
      opensStruckRun && h("i.struck-run", { style: { left: along(index), width: along(placeOf(runEnd) - index) } }),
      kind &&
        h("button.timeline-mark", {
          type: "button",
          class: kind,
          "data-key": `mark-${version}`,
          style: { left: along(index) },
          "aria-label": label,
          title: label,
          onclick: () => jump(version),
        }),
    ];
  }

  return {
    element: h(
      ".timeline",
      { role: "group", "aria-label": "Replay" },
      marks,
      scrubber,
      h(
        ".transport",
        stepper("first", "First step", "Home"),
        stepper("back", "Step back", "ArrowLeft"),
        player,
        stepper("forward", "Step forward", "ArrowRight"),
        stepper("last", "Latest step", "End"),
        pace,
      ),
    ),
    jump,
    show(version, versions) {
      [at, last, stops] = [version, versions.at(-1), versions];
      Object.assign(scrubber, { max: stops.length, value: placeOf(at) + 1 });
      scrubber.setAttribute("aria-valuetext", `Step ${at} of ${last}`);
    },
    mark: (entries) => fill(marks, entries.map(mark)),
  };
}
