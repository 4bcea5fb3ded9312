// One match from a player's seat: get ready, play, resign, dispute.

import { exportButton } from "../match/files.js";
import { liveBoard } from "../match/live_board.js";
import { hasEnded } from "../match/live_match.js";
import { matchTitle, standing } from "../match/standing.js";
import { isRuling, sentence, storyLine } from "../match/story.js";
import { spendTap } from "../match/taps.js";
import { randomHex } from "../shell/api.js";
import { button, dialog } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { raiseDispute } from "./dispute.js";

const RECENT = 8;
// For how many entries a ruling stays in view, with its button to appeal.
const RULING_LINGERS = 6;

/** Gives the `stage`, the `side` card, and `update` to call when the match has changed. */
export function seat(match) {
  const board = liveBoard(match);
  const [status, ruling, latest] = [
    h(".stack.tight", { role: "status" }),
    h("div"),
    h("p.latest", { "aria-live": "polite" }),
  ];
  const story = h("ol.story.plain");
  // It stays the same from try to try, so that a ready whose answer was lost is the same request.
  let nonce = randomHex();
  let [drawnView, drawnLog] = [null, null];

  async function getReady() {
    spendTap();
    await match.command("ready", { nonce });
    nonce = randomHex();
    board.element.focus({ preventScroll: true });
  }

  const ready = button("I'm ready", getReady, { class: "primary large", place: status, "data-key": "ready" });
  const resign = button("Resign", () => confirmResignation(match), { class: "small danger" });
  const exporter = exportButton(match.api, match.path, "Export the match", { class: "small" });
  const tools = h(
    ".row",
    button("Raise a dispute", () => raiseDispute(match), { class: "small" }),
    h("a.button.small", { href: `/rules/${match.game.id}`, target: "_blank" }, "Rules"),
    h("a.button.small", { href: `/m/${match.view.id}`, target: "_blank" }, "Replay"),
    exporter,
  );

  function drawView() {
    const { view, game } = match;
    const awaited = view.waiting_on.includes(view.you);
    document.title = `${awaited ? "● " : ""}${matchTitle(view)} · ${game.name} · Cairn`;
    fill(status, standing(view, game, view.status === "waiting" && awaited && ready));
    ruling.classList.toggle("below-the-board", view.status === "playing");
    exporter.hidden = !hasEnded(view);
  }

  function drawLog() {
    const { entries } = match;
    const made = entries.slice(-RULING_LINGERS).findLast(isRuling);
    const appeal =
      made && button("Appeal", () => raiseDispute(match, made.version), { class: "small", "data-key": "appeal" });
    fill(ruling, made && h(".notice.ruling", h("p", made.text), appeal)).hidden = !made;
    fill(latest, entries.at(-1) !== made && sentence(entries.at(-1)));
    fill(
      story,
      entries
        .slice(-RECENT)
        .reverse()
        .map((entry) => h("li", storyLine(entry))),
    );
  }

  function update() {
    const log = `${match.entries.length}/${match.telling}`;
    board.update();
    if (drawnView !== match.view) drawView();
    if (drawnLog !== log) drawLog();
    resign.hidden = hasEnded(match.view) || match.hasLeft(match.view.you);
    [drawnView, drawnLog] = [match.view, log];
  }

  update();
  const side = h(
    "section.card",
    h(".row.spread", h("h2", "This match"), resign),
    tools,
    h("h3.eyebrow", "Latest first"),
    story,
  );
  return { stage: [status, ruling, board.element, latest], side, update };
}

function confirmResignation(match) {
  dialog("Resign this match?", (close) => [
    h("p", "You leave the match and rank below those who stay. Only an official can undo it."),
    h(
      ".row",
      button("Keep playing", close),
      button("Resign", () => match.command("moves", { type: "resign" }).then(close), { class: "danger" }),
    ),
  ]);
}
