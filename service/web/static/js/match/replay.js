// A match at any of its steps. At the newest one it follows play, and shows the live board.

import { chances } from "../chances/chances.js";
import { button, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { fragment } from "../shell/tokens.js";
import { analysis } from "./analysis.js";
import { eventIn, onlyWaits } from "./live_match.js";
import { Steps } from "./steps.js";
import { byline, sentence, storyLine } from "./story.js";
import { timeline } from "./timeline.js";

// The list shows the block that holds the step, and one on each side.
const BLOCK = 100;

function linkedVersion() {
  const version = Number(fragment().get("v"));
  return Number.isInteger(version) && version > 0 ? version : null;
}

/** Gives the `stage` with its controls, the `list` of steps, and `update` to call when the match has changed. */
export function replay(match, live) {
  const steps = new Steps(match);
  const [board, caption, list] = [h("div"), h(".step-caption", { "aria-live": "polite" }), h("ol.story.steps.plain")];
  const controls = timeline(go);
  const explained = chances(match, controls.jump);
  // Null follows the newest.
  let wanted = linkedVersion();
  let [shown, listed, marked, linking] = [null, null, null, null];

  const newest = () => Math.min(match.entries.length, match.view.version);
  const isStep = (entry) => entry.version === newest() || !onlyWaits(entry);
  const versions = () => match.entries.slice(0, newest()).filter(isStep).map(({ version }) => version);
  const current = () => (wanted && versions().find((version) => version >= wanted)) || newest();

  function go(version) {
    wanted = version >= newest() ? null : version;
    // Browsers limit how often the address may change, and scrubbing would pass that limit.
    clearTimeout(linking);
    linking = setTimeout(() => history.replaceState(null, "", location.pathname + (wanted ? `#v=${wanted}` : "")), 150);
    update();
  }

  const update = refresher(async () => {
    await steps.through(steps.neededThrough);
    while (current() < newest() && steps.count < current()) await steps.through(current());
    const [at, telling] = [current(), `${newest()}/${match.telling}/${steps.count}`];
    controls.show(at, versions());
    if (marked !== telling) controls.mark(versions().map((version) => steps.at(version)));
    marked = telling;
    drawBoard(at);
    drawCaption(at);
    explained.show(at);
    drawList(at, telling);
  });

  function drawBoard(at) {
    const before = shown;
    shown = { at, telling: match.telling };
    if (at === newest()) {
      if (!board.contains(live.element)) fill(board, live.element);
      return live.update();
    }
    if (before?.at === at && before.telling === shown.telling && !board.contains(live.element)) return;
    const step = steps.at(at);
    const previous = versions().findLast((version) => version < at) ?? 0;
    const ending =
      step.status === "finished" &&
      match.entries
        .slice(0, at)
        .map((entry) => eventIn(entry, "match_ended"))
        .findLast(Boolean);
    const view = {
      ...match.view,
      version: at,
      state: step.state,
      scores: step.scores,
      status: step.status,
      waiting_on: [],
      pending_draw: null,
      result: ending?.result ?? null,
    };
    fill(
      board,
      h(
        "div",
        { class: step.struck && "struck-board" },
        match.drawBoard(view, { me: null, events: step.events, fresh: before?.at === previous }),
      ),
    );
  }

  function drawCaption(at) {
    const step = steps.at(at);
    const disputed = eventIn(step, "dispute_raised")?.version;
    fill(
      caption,
      h(
        ".row.spread",
        h("span.eyebrow", `Step ${at} of ${newest()} · ${new Date(step.at).toLocaleTimeString()}`),
        h("a.small", { href: `#v=${at}`, "data-key": "moment", onclick: copyLink }, "Link to this step"),
      ),
      h("p.sentence", sentence({ ...step, text: match.drawBoard.summary(step, match.view) })),
      byline(step),
      disputed && button(`See step ${disputed}`, () => controls.jump(disputed), { class: "small" }),
      analysis(step, steps.at(at - 1), match.view),
    );
  }

  function drawList(at, telling) {
    const from = Math.max(0, Math.floor(at / BLOCK) - 1) * BLOCK;
    const line = ({ version }) =>
      h(
        "li",
        h(
          "a",
          {
            href: `#v=${version}`,
            tabindex: -1,
            "data-key": `step-${version}`,
            onclick: (event) => pick(event, version),
          },
          storyLine(steps.at(version)),
        ),
      );
    if (listed !== `${from}/${telling}`)
      fill(list, match.entries.slice(from, Math.min(newest(), from + 3 * BLOCK)).filter(isStep).map(line));
    listed = `${from}/${telling}`;
    for (const link of list.querySelectorAll("[aria-current]")) link.removeAttribute("aria-current");
    const row = list.querySelector(`[data-key="step-${at}"]`).parentElement;
    row.firstChild.setAttribute("aria-current", "step");
    // Not scrollIntoView, which would pull a phone's page away from the board.
    if (row.offsetTop < list.scrollTop || row.offsetTop + row.offsetHeight > list.scrollTop + list.clientHeight) {
      list.scrollTop = row.offsetTop - list.clientHeight / 2;
    }
  }

  function pick(event, version) {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    controls.jump(version);
  }

  addEventListener("hashchange", () => {
    wanted = linkedVersion();
    update();
  });
  return { stage: [h(".card.replay", explained.plot, controls.element, caption, explained.note), board, explained.card], list, update };
}

// Plain HTTP has no clipboard, but the click puts the link in the address bar anyway.
function copyLink({ currentTarget: { href } }) {
  const inTheBar = () => toast("The link is in the address bar.");
  if (navigator.clipboard) navigator.clipboard.writeText(href).then(() => toast("Link copied."), inTheBar);
  else inTheBar();
}
