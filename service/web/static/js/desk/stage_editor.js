// A list of stages, each with its format, its options and how many go on from it.

import { field, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { FORMATS } from "../shell/words.js";
import { formatOf, mustBeLast, STAGE_FORMATS, suits } from "./formats.js";
import { numberIn, numberInput, opener } from "./forms.js";
import { optionsForm } from "./options.js";

/** @import {Seats} from "./formats.js" */
/** @typedef {{format: string, options: Record<string, any>, advance?: number | null}} StageSetup */

const MOST_STAGES = 8;
const MOST_ENTRANTS = 16_384;

/**
 * @param {StageSetup} stage
 * @param {{index: number, isLast: boolean, seats: Seats, redraw: () => void}} place
 */
function stageFields(stage, { index, isLast, seats, redraw }) {
  const offered = Object.keys(STAGE_FORMATS).filter((format) => format === stage.format || suits({ format }, seats));
  const format = select(
    offered.map((id) => [id, FORMATS[/** @type {keyof typeof FORMATS} */ (id)]]),
    { value: stage.format, "data-key": `format-${index}`, onchange: redraw },
  );
  const fault = !suits(stage, seats)
    ? "This game cannot be played in this format."
    : !isLast && mustBeLast(stage) && "An elimination leaves only a champion, so it must be the last stage.";
  format.setCustomValidity(fault || "");
  const advance = numberInput({ value: stage.advance, min: 1, max: MOST_ENTRANTS, required: true });
  const options = optionsForm(stage.format, stage.options, { seats, isListed: true });
  const from = stage.format === "round_robin" ? "From each group, if there are groups." : null;
  return {
    elements: [
      h(".form-grid", field("Played as", format), !isLast && field("How many go on", advance, from)),
      fault && h("p.notice.warning", fault),
      options.element,
    ],
    read: () => ({ format: format.value, options: options.read(), advance: isLast ? null : numberIn(advance) }),
  };
}

/**
 * @param {StageSetup[]} given
 * @param {Seats} seats
 */
export function stageEditor(given, seats) {
  const element = h(".stack");
  /** @type {ReturnType<typeof stageFields>[]} */
  let parts = [];
  const read = () => parts.map((part) => part.read());

  /** @param {(stages: StageSetup[]) => unknown} edit */
  function change(edit) {
    const stages = read();
    edit(stages);
    draw(stages);
    element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** A new stage goes before an elimination, which has to be last. @param {StageSetup[]} stages */
  function add(stages) {
    const last = stages[stages.length - 1];
    if (mustBeLast(last)) stages.splice(-1, 0, { format: "swiss", options: {} });
    else stages.push({ format: formatOf(last).atTables ? "heats" : "single_elimination", options: {} });
  }

  /** @param {number} index */
  function controls(index) {
    /** @type {(label: string, edit: (stages: StageSetup[]) => unknown) => Node} */
    const control = (label, edit) =>
      opener(label, `${label}-${index}`, () => change(edit), {
        class: "quiet",
        "aria-label": `${label}: stage ${index + 1}`,
      });
    /** @type {(to: number) => (stages: StageSetup[]) => unknown} */
    const moveTo = (to) => (stages) => stages.splice(to, 0, ...stages.splice(index, 1));
    return h(
      ".row",
      index > 0 && control("Move up", moveTo(index - 1)),
      index < parts.length - 1 && control("Move down", moveTo(index + 1)),
      control("Remove", (stages) => stages.splice(index, 1)),
    );
  }

  /** @param {StageSetup[]} stages */
  function draw(stages) {
    const redraw = () => change(() => {});
    parts = stages.map((stage, index) =>
      stageFields(stage, { index, isLast: index === stages.length - 1, seats, redraw }),
    );
    fill(
      element,
      parts.map((part, index) =>
        h(
          "section.stack.stage-setup",
          { role: "group", "aria-label": `Stage ${index + 1}` },
          h(".row.spread", h("h3", `Stage ${index + 1}`), parts.length > 1 && controls(index)),
          part.elements,
        ),
      ),
      parts.length < MOST_STAGES &&
        h(
          ".row",
          opener("Add a stage", "add-stage", () => change(add)),
        ),
    );
  }

  draw(given);
  return { element, read };
}
