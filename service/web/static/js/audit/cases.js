// The cases of an audit's story, each a numbered list of what happened.

import { quoted, who } from "../disputes/cases.js";
import { h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";
import { capitalized, zoned } from "./words.js";

/** @typedef {import("./types.js").Line} Line */
/** @typedef {import("./types.js").Step} Step */

/** @type {Record<string, string>} */
const KINDS = { claim: "Claim", appeal: "Appeal", look: "Look", ruling: "Ruling", act: "Decision", change: "Change" };

/** @param {Line} line */
export const linked = ({ text, matches }) => [
  text,
  matches.map((id, index) => [
    " ",
    h("a.small", { href: `/audit/${id}` }, matches.length > 1 ? `Match ${index + 1}` : "See that match"),
  ]),
];

/**
 * @param {string} label
 * @param {unknown[]} sentences
 * @param {string} [tone]
 */
const labelled = (label, sentences, tone) =>
  sentences.length > 0 &&
  h(
    ".told",
    { class: tone },
    h("b", `${label}: `),
    h(
      "div",
      sentences.map((sentence) => h("div", sentence)),
    ),
  );

/**
 * @param {Step} step
 * @param {string | undefined} game
 */
const ruleLine = ({ rule, rule_text: words }, game) =>
  labelled("Rule cited", [
    [
      game ? h("a", { href: `/rules/${game}#${rule}` }, rule) : rule,
      words && h("span.small", " ", plainWords([words.text, words.ruling].filter(Boolean).join(" "))),
    ],
  ]);

/**
 * Another entry of the log that a step is in, named as the step's own is.
 * @param {Step} step
 * @param {number | null} version
 */
const entryBeside = ({ place }, version) => place.replace(/entry \d+/, `entry ${version}`);

/** @param {Step} step */
const badges = (step) => [
  step.is_open && h("span.badge.danger", "Awaits a ruling"),
  step.self_judged && h("span.badge.warning", "Reviewed their own ruling"),
  step.overturned_in && h("span.badge.danger", `Overturned in ${entryBeside(step, step.overturned_in)}`),
];

/**
 * @param {Step} step
 * @param {number} index
 * @param {string | undefined} game
 */
function stepItem(step, index, game) {
  const place = step.match ? h("a", { href: `/m/${step.match}#v=${step.version}` }, step.place) : step.place;
  const about = `${capitalized(entryBeside(step, step.about_version))} reads`;
  return h(
    "li.case",
    { id: step.match ? null : `entry-${step.version}` },
    labelled(index ? "By this time" : "What stood before", step.before.map(linked), "stood"),
    h(".row", h("span.eyebrow", KINDS[step.kind]), h("span.hint", zoned(step.at), " · ", place), badges(step)),
    h("p.deed", step.text),
    step.words && quoted(step.words === "[erased]" ? null : step.words),
    step.about && labelled(about, [step.about]),
    step.rule && ruleLine(step, game),
    labelled("Effect", step.effects),
    labelled("Voided after play had started", step.voided.map(linked), "voided"),
  );
}

/**
 * @param {import("./types.js").Case[]} cases
 * @param {string} [game] Unknown where the record is damaged.
 */
export function caseSections(cases, game) {
  const cited = new Set();
  /** @param {Step} step A rule's text is given where it is first cited. */
  const citingOnce = (step) => {
    const isRepeat = cited.has(step.rule);
    cited.add(step.rule);
    return isRepeat ? { ...step, rule_text: null } : step;
  };
  return cases.map(({ title, steps, ending }, index) =>
    h(
      "section.stack.tight.story-case",
      h("h2", cases.length > 1 ? `Case ${index + 1}. ${title}` : title),
      h(
        "ol.plain.case-steps",
        steps.map((step, place) => stepItem(citingOnce(step), place, game)),
      ),
      labelled(steps.some((step) => step.is_open) ? "How it stands" : "How it ended", ending.map(linked), "ending"),
    ),
  );
}

/**
 * So that a result which was entered by hand is not read as standing when it does not.
 * @param {import("./types.js").Act} act
 * @param {import("./types.js").BracketChange[]} corrections
 */
function fateOf({ type, version, bracket }, corrections) {
  if (type !== "enter_result" && type !== "enter_ranks") return null;
  const undoing = corrections.find(
    (later) => later.version > version && later.changed.some(({ series }) => series === bracket?.series),
  );
  return [" Entered by hand. ", undoing && h("span.badge.danger", `Undone in tournament entry ${undoing.version}`)];
}

/**
 * What officials did in a tournament that no case has told.
 * @param {import("./types.js").Audit} audit
 */
export function otherActs({ acts = [], corrections = [], story }) {
  const told = new Set(story.cases.flatMap(({ steps }) => steps.filter((one) => !one.match).map((one) => one.version)));
  const rest = acts.filter((act) => !told.has(act.version));
  return (
    rest.length > 0 &&
    h(
      "section.stack.tight",
      h("h2", told.size ? "Other acts of officials" : "Acts of officials"),
      h(
        "ol.plain.other-acts",
        rest.map((act) =>
          h(
            "li",
            h(".hint", `${capitalized(who(act.by))} · ${zoned(act.at)} · tournament entry ${act.version}`),
            act.text,
            act.reason && ` The reason given: “${act.reason}”`,
            fateOf(act, corrections),
          ),
        ),
      ),
    )
  );
}
