// One match from a player's seat: get ready, play, resign, dispute.

import { dicePanel, hasJointDice } from "../dice/panel.js";
import { checkButton } from "../match/check_button.js";
import { exportButton } from "../match/files.js";
import { liveBoard } from "../match/live_board.js";
import { eventIn, hasEnded, onlyWaits } from "../match/live_match.js";
import { looksNote } from "../match/looks.js";
import { matchTitle, standing } from "../match/standing.js";
import { isRuling, sentence, storyLine } from "../match/story.js";
import { betweenTaps, spendTap } from "../match/taps.js";
import { randomHex } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { raiseDispute } from "./dispute.js";
import { confirmResignation } from "./resign.js";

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
  const looks = h("div", { role: "status" });
  // It stays the same from try to try, so that a ready whose answer was lost is the same request.
  let nonce = randomHex();
  let [drawnView, drawnLog, drawnLeft] = [null, null, false];

  const dice = hasJointDice(match.view)
    ? dicePanel(match, { callOfficial: () => raiseDispute(match), onChange: offerReady })
    : null;

  async function getReady() {
    spendTap();
    await match.command("ready", dice ? { anchor: await dice.anchor() } : { nonce });
    nonce = randomHex();
    // The answer can come after play has started, when the focus may be on a move already.
    if ([ready, document.body].includes(document.activeElement)) board.element.focus({ preventScroll: true });
  }

  const ready = button("I'm ready", getReady, { class: "primary large", place: status, "data-key": "ready" });
  const line = standing(match.game, ready);
  fill(status, line.element, dice?.element);
  const resign = button("Resign", () => confirmResignation(match), { class: "small danger" });
  const exporter = exportButton(match.api, match.path, "Export the match", { class: "small" });
  // With joint dice, leaving this page would hold up the other player's rolls.
  const rules = { href: `/rules/${match.game.id}?from=${location.pathname.slice(1)}`, target: dice && "_blank" };
  const tools = h(
    ".row",
    checkButton(match),
    button("Raise a dispute", () => raiseDispute(match), { class: "small" }),
    h("a.button.small", rules, "Rules"),
    h("a.button.small", { href: `/m/${match.view.id}`, target: "_blank" }, "Replay"),
    exporter,
  );

  const isAwaited = ({ waiting_on: seats, you, pending_draw: pending }) => !pending && seats.includes(you);
  const isReadyOffered = () => match.view.status === "waiting" && isAwaited(match.view) && (dice?.mayReady() ?? true);

  function offerReady() {
    const label = dice.isAlarmed() ? "Play on anyway" : "I'm ready";
    if (ready.textContent !== label) ready.textContent = label;
    ready.hidden = !isReadyOffered();
  }

  function drawView(hasLeft) {
    const { view, game } = match;
    document.title = `${isAwaited(view) ? "● " : ""}${matchTitle(view)} · ${game.name} · Cairn`;
    line.update(view, isReadyOffered(), hasLeft);
    // Whoever has disputed or resigned is far down the page, where "I'm ready" and its clock would go unseen.
    const turned = drawnView && (drawnView.status !== view.status || drawnLeft !== hasLeft);
    if (turned && status.getBoundingClientRect().top < 0) scrollTo(0, 0);
    drawRuling();
    ruling.classList.toggle("below-the-board", view.status === "playing");
    fill(looks, looksNote(view)).hidden = view.looks.length === 0;
    looks.classList.toggle("below-the-board", view.status === "playing");
    exporter.hidden = !hasEnded(view);
  }

  const told = () => match.entries.filter((entry) => !onlyWaits(entry));

  function rulingInView() {
    const { entries, view } = match;
    const ending = hasEnded(view) && entries.findLast((entry) => eventIn(entry, "match_ended"));
    const recent = told().slice(-RULING_LINGERS);
    return entries.findLast((entry) => isRuling(entry) && (entry === ending || recent.includes(entry)));
  }

  const drawRuling = betweenTaps(ruling, () => {
    const made = rulingInView();
    const appeal =
      match.view.may_appeal.includes(made?.version) &&
      button("Appeal", () => raiseDispute(match, made.version), { class: "small", "data-key": "appeal" });
    fill(ruling, made && h(".notice.ruling", h("p", made.text), appeal)).hidden = !made;
  });

  const briefly = (entry) => ({ ...entry, text: match.drawBoard.summary(entry, match.view) });

  function drawLog() {
    const entries = told();
    drawRuling();
    fill(latest, entries.at(-1) !== rulingInView() && sentence(briefly(entries.at(-1))));
    fill(
      story,
      entries
        .slice(-RECENT)
        .reverse()
        .map((entry) => h("li", storyLine(briefly(entry)))),
    );
  }

  function update() {
    const log = `${match.entries.length}/${match.telling}`;
    const hasLeft = match.hasLeft(match.view.you);
    dice?.update();
    board.update();
    if (drawnView !== match.view || drawnLeft !== hasLeft) drawView(hasLeft);
    if (drawnLog !== log) drawLog();
    resign.hidden = hasEnded(match.view) || hasLeft;
    [drawnView, drawnLog, drawnLeft] = [match.view, log, hasLeft];
  }

  update();
  const side = h(
    "section.card",
    h(".row.spread", h("h2", "This match"), resign),
    tools,
    h("h3.eyebrow", "Latest first"),
    story,
  );
  return { stage: [status, ruling, looks, board.element, latest], side, update };
}
