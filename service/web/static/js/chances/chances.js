// What the replay of an ended Pebble Poking match adds: the plot, a line on each step, and the split of the result.

import { eventIn, hasEnded } from "../match/live_match.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { chancePlot } from "./plot.js";
import { resultSplit } from "./split.js";
import { stepWords } from "./words.js";

/** @typedef {import("./types.js").Analysis} Analysis */

// Voiding takes a result out of the figures, which would read as a gain for whoever had lost.
const VOIDED = "A void match has no winner. The chances are where play left them.";

/**
 * Gives three elements, which are hidden while there is no analysis, and `show` to call with the replay's step.
 * @param {import("../match/live_match.js").LiveMatch & {api: any, path: string}} match
 * @param {(version: number) => void} jump
 */
export function chances(match, jump) {
  const [plot, note] = [h("div", { hidden: true }), h("p.chance-note", { hidden: true })];
  const card = h("section.card.luck-and-choices", { hidden: true });
  let at = 1;
  let showStep = () => {};
  /** @type {string | null} What the analysis that is drawn, or on its way, depends on. */
  let asked = null;

  const names = () => match.view.seats.map((/** @type {{name: string}} */ { name }) => name);

  /** @param {unknown[]} content */
  function tell(...content) {
    fill(card, h("h2", "Luck and choices"), content).hidden = false;
  }

  function clear() {
    for (const element of [plot, note, card]) fill(element).hidden = true;
    showStep = () => {};
  }

  /** @type {(analysis: Analysis, view: any) => void} */
  function draw(analysis, view) {
    const { steps } = analysis;
    const drawing = chancePlot(steps, names(), jump);
    const jumpFromBelow = (/** @type {number} */ version) => {
      jump(version);
      plot.scrollIntoView({ block: "nearest" });
    };
    fill(plot, drawing.element).hidden = note.hidden = false;
    tell(resultSplit(analysis, view, jumpFromBelow));
    showStep = () => {
      const place = steps.filter(({ version }) => version <= at).length - 1;
      const step = steps[place].version === at ? steps[place] : null;
      drawing.show(place);
      const entry = match.entries[at - 1];
      const voids = entry && eventIn(entry, "match_ended")?.result.reason === "void";
      const words = voids ? VOIDED : step && stepWords(step, names());
      fill(note, words).classList.toggle("costly-step", Boolean(step?.better_move));
    };
    showStep();
  }

  /**
   * @param {string} asking
   * @param {any} view The ended match, which a ruling may reopen before the answer comes.
   */
  async function load(asking, view) {
    if (card.hidden) tell(h("p.muted", "Working out the chances…"));
    const answer = await match.api.get(`${match.path}/analysis`).catch((/** @type {Error} */ refusal) => refusal);
    if (asking !== asked) return;
    if (!(answer instanceof Error)) return draw(answer, view);
    clear();
    // With 409, the server says which setting is beyond the analysis.
    if ("status" in answer && answer.status === 409) tell(h("p", answer.message));
    else
      tell(
        h("p", "The analysis did not load."),
        button("Try again", () => load(asking, view), { class: "small" }),
      );
  }

  return {
    plot,
    note,
    card,
    /** @param {number} version */
    show(version) {
      const { view } = match;
      const asking = view.game === "pebble_poking" && hasEnded(view) ? JSON.stringify([view.version, names()]) : null;
      at = version;
      showStep();
      if (asking === asked) return;
      asked = asking;
      if (asking === null) clear();
      else load(asking, view);
    },
  };
}
