// The usual set-ups by name, and the form for the one that is chosen.

import { fill, h } from "../shell/dom.js";
import { FORMATS } from "../shell/words.js";
import { WEEK } from "./calendar.js";
import { suits, usualTableSize } from "./formats.js";
import { choices } from "./forms.js";
import { optionsForm } from "./options.js";
import { stageEditor } from "./stage_editor.js";

/** @import {Seats} from "./formats.js" */
/** @import {StageSetup} from "./stage_editor.js" */
/** @typedef {{format: string, options: Record<string, any>, stages?: StageSetup[] | null}} Setup */

/**
 * @typedef {object} Plan
 * @property {string} name
 * @property {string} about
 * @property {string} format
 * @property {(seats: Seats) => StageSetup[]} [stages]
 * @property {(setup: Setup, seats: Seats) => boolean} [describes] Where the format alone does not say.
 */

/** @type {(format: keyof typeof FORMATS, about: string) => Plan} */
const plain = (format, about) => ({ name: FORMATS[format], about, format });
/** @param {Setup} setup */
const formatsIn = ({ stages }) => stages?.map(({ format }) => format).join(" ");

/** @type {Plan} */
const LEAGUE = {
  name: "Weekly league",
  about: "Everyone meets everyone, one round each week.",
  format: "round_robin",
  describes: ({ options }) => options.schedule?.round_seconds === WEEK,
};
/** @type {Plan} */
const OWN = { name: "Your own stages", about: "Up to eight, one after another.", format: "stages" };
/** @type {Plan[]} */
const PLANS = [
  plain("single_elimination", "One loss and you are out. The quickest."),
  plain("double_elimination", "Everyone has a second life."),
  plain("round_robin", "Everyone meets everyone. Up to 64."),
  plain("swiss", "A few rounds between equal scores. Nobody is out."),
  {
    name: "Swiss, then top 8",
    about: "The best eight go on to an elimination.",
    format: "stages",
    stages: () => [
      { format: "swiss", options: {}, advance: 8 },
      { format: "single_elimination", options: {} },
    ],
    describes: (setup) => formatsIn(setup) === "swiss single_elimination" && setup.stages?.[0].advance === 8,
  },
  plain("groups", "Small round robins, then an elimination."),
  LEAGUE,
  plain("heats", "Rounds at tables of three or more, where each place scores."),
  {
    name: "Heats, then a final table",
    about: "The best of the heats meet at one table.",
    format: "stages",
    stages: (seats) => [
      { format: "heats", options: {}, advance: usualTableSize(seats) },
      { format: "heats", options: {} },
    ],
    describes: (setup, seats) =>
      formatsIn(setup) === "heats heats" &&
      Number(setup.stages?.[0].advance) <= (setup.stages?.[1].options.table_size ?? usualTableSize(seats)),
  },
  OWN,
];

/** @type {(setup: Setup, seats: Seats) => Plan} */
function planOf(setup, seats) {
  const alike = PLANS.filter(({ format }) => format === setup.format);
  return alike.find((plan) => plan.describes?.(setup, seats)) ?? alike.find((plan) => !plan.describes) ?? OWN;
}

/** The same event as a list of stages. @type {(setup: Setup) => StageSetup[]} */
function asStages({ format, options, stages }) {
  if (format === "stages") return stages ?? [];
  if (format !== "groups") return [{ format, options: { ...options, groups: null } }];
  return [
    { format: "round_robin", options: { ...options, groups: options.groups ?? 2 }, advance: options.advance },
    { format: options.playoff, options: { ...options, schedule: null } },
  ];
}

/**
 * `fit(seats)` draws it for a game, and `read()` gives its part of a set-up.
 * @param {Setup} given
 */
export function planChoice(given) {
  const [picker, details] = [h("div"), h("div")];
  let setup = given;
  /** @type {Seats} */
  let seats;
  /** @type {Plan} */
  let plan;
  /** @type {() => Setup} */
  let read = () => given;

  const offered = () => PLANS.filter((one) => one === OWN || suits(one.stages?.(seats)[0] ?? one, seats));

  function drawPicker() {
    const options = offered().map((one) => [one, one.name, one.about]);
    const choice = choices("Format", options, { chosen: [plan] });
    choice.element.addEventListener("change", () => choose(choice.read()[0]));
    fill(picker, choice.element);
  }

  function drawDetails() {
    const { format } = setup;
    if (format === "stages") {
      const editor = stageEditor(setup.stages ?? [], seats);
      read = () => ({ format, options: {}, stages: editor.read() });
      fill(details, editor.element);
    } else {
      const form = optionsForm(format, setup.options, { seats });
      read = () => ({ format, options: form.read(), stages: null });
      fill(details, form.element);
    }
  }

  /** What was typed outlasts a look at another format. */
  function remember() {
    const now = read();
    setup = { ...now, options: { ...setup.options, ...now.options } };
  }

  /** @param {Plan} next */
  function choose(next) {
    remember();
    const options = { ...setup.options };
    if (next === LEAGUE) options.schedule = { first_round_at: null, ...options.schedule, round_seconds: WEEK };
    else if (plan === LEAGUE && next !== OWN) options.schedule = null;
    setup = { format: next.format, options, stages: next.stages?.(seats) ?? asStages(setup) };
    plan = next;
    drawDetails();
  }

  // A name that no longer describes the form gives way to one that does.
  details.addEventListener("input", () => {
    if (!plan.describes || plan.describes(read(), seats)) return;
    plan = planOf(read(), seats);
    drawPicker();
  });

  /** @param {Seats} ofGame */
  function fit(ofGame) {
    remember();
    seats = ofGame;
    plan ??= planOf(setup, seats);
    if (offered().includes(plan)) drawDetails();
    else choose(offered()[0]);
    drawPicker();
  }
  return { elements: [picker, details], fit, read: () => read() };
}
