// Joint dice on the player's page. While all is well, it shows nothing during play.

import { checkButton } from "../match/check_button.js";
import { hasEnded } from "../match/live_match.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { keepAwake } from "./awake.js";
import { closingCheck } from "./closing_check.js";
import { gotReadyHere, LinkGiver, needsLinks } from "./link_giver.js";
import { hitchWarning, stopWarning } from "./words.js";

/** @import { Warning } from "./words.js" */

/**
 * A server cannot escape the checks by saying later that the match has its own dice.
 * @param {{id: string, joint_dice: boolean}} view
 */
export const hasJointDice = (view) => view.joint_dice || gotReadyHere(view.id);

/** @param {{hides: boolean}} game */
const introduction = ({ hides }) =>
  hides
    ? "Joint dice: play starts once every player's phone has sent its part. Keep this page open until then."
    : "Joint dice: both phones take part in every roll. Stay in this browser, and keep this page open and awake.";

/**
 * `update` is to be called when the match has changed, and `onChange` says that `mayReady` or `isAlarmed` may have.
 * @param {any} match A `LiveMatch`, seen from a seat.
 * @param {{callOfficial: () => void, onChange: () => void}} page
 */
export function dicePanel(match, { callOfficial, onChange }) {
  const giver = new LinkGiver(match);
  const closing = closingCheck(match, draw);
  const element = h(".stack.tight.joint-dice");
  const small = { class: "small" };
  let drawn = "";

  /** @returns {Warning | null} */
  function warning() {
    const { stop, hitch, log } = giver;
    const stopped = stop && stopWarning(stop, match.entries);
    const hitched = hitch && hitchWarning(hitch, Boolean(log.anchors[match.view.you]));
    if (stopped?.tone === "danger" || !hitched) return stopped;
    return match.hasLeft(match.view.you) ? null : hitched;
  }

  /** @param {Warning} shown */
  function notice({ tone, title, text, needsOfficial }) {
    const { hitch } = giver;
    const asked = tone === "warning" && hitch?.kind === "unasked" && hitch.request;
    const controls = [
      asked && button("Yes, go on", () => giver.allow(asked), { class: "small primary" }),
      needsOfficial &&
        match.view.may_dispute &&
        button(asked ? "No, call an official" : "Call an official", callOfficial, small),
      tone === "danger" && giver.stop && checkButton(match, { "data-key": "check-dice" }),
    ].filter(Boolean);
    return h(
      ".notice",
      { class: tone, role: "alert" },
      h("strong", title),
      h("p", text),
      controls.length > 0 && h(".row", controls),
    );
  }

  function draw() {
    const { view, game } = match;
    const shown = warning();
    const isWaiting = view.status === "waiting";
    const ending = hasEnded(view) && closing.outcome;
    // Redrawing would swallow a tap, and have an alert read out again.
    const state = JSON.stringify([shown, giver.hitch, isWaiting, ending, view.may_dispute]);
    if (state !== drawn) {
      fill(
        element,
        shown ? notice(shown) : isWaiting && h("p.hint", introduction(game)),
        ending && h("p", { class: ending.tone ? ["notice", ending.tone] : "hint closing" }, ending.text),
      );
      if (shown) element.scrollIntoView({ block: "nearest" });
    }
    drawn = state;
    onChange();
  }

  const isNeeded = () => needsLinks(match);
  const updateWakeLock = keepAwake(isNeeded);
  giver.onChange = () => {
    updateWakeLock();
    draw();
    if (giver.chains.length) closing.update();
  };
  match.onEntries = giver.update;
  match.followsInBackground = isNeeded;
  return {
    element,
    anchor: () => giver.anchor(),
    mayReady: () => giver.hasLooked && giver.hitch?.kind !== "storage",
    isAlarmed: () => warning()?.tone === "danger",
    update: giver.update,
  };
}
