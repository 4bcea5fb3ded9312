// Reporting the result of a game played elsewhere, and confirming or contesting the opponent's report.

import { choices, numberIn, numberInput } from "../desk/forms.js";
import { checkedScores } from "../desk/scores.js";
import { reportWords } from "../disputes/words.js";
import { isolated } from "../people/words.js";
import { changedMeanwhile } from "../shell/confirming.js";
import { button, dialog, field, form, refuse, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { moment } from "../tournament/times.js";

/** @import { Api } from "../shell/api.js" */
/** @import { Report } from "../tournament/types.js" */
/**
 * @typedef {object} Reportable
 * @property {string} series
 * @property {string} title
 * @property {number} revision
 * @property {string[]} entrants
 * @property {{id: string, name: string}} opponent
 * @property {number} best_of
 * @property {boolean} may_draw
 * @property {Report[]} reports
 * @property {string | null} stands_at
 *
 * @typedef {object} Reporter
 * @property {Api} api
 * @property {string} tournament
 * @property {(receipt: object) => unknown} onDone
 * @property {HTMLElement} notes Where a refusal stays in view, though its button is redrawn.
 *
 * @typedef {Pick<Report, "winner" | "scores">} Result
 */

const DRAW = "draw";

/** @param {Reportable} series */
const theirs = ({ reports, opponent }) => reports.find(({ entrant }) => entrant === opponent.id);
/** @param {Reportable} series */
const own = ({ reports, opponent }) => reports.find(({ entrant }) => entrant !== opponent.id);

/** @type {(series: Reportable, result: Result) => string} */
const inWords = ({ entrants, opponent }, result) =>
  reportWords(result, entrants, (id) => (id === opponent.id ? isolated(opponent.name) : "you"));

/** @type {(one: Result, other: Result) => boolean} */
const agree = (one, other) =>
  one.winner === other.winner && (!one.scores || !other.scores || String(one.scores) === String(other.scores));

/**
 * It is refused if the series or the opponent's report is not as `series` has it.
 * @param {Reporter} reporter
 * @param {Reportable} series
 * @param {Result} result
 * @param {() => void} [close] Of its dialog.
 */
async function send({ api, tournament, onDone, notes }, series, { winner, scores }, close) {
  const report = { winner, scores, revision: series.revision, answers: theirs(series)?.at ?? null };
  const answer = await api.post(`/v1/tournaments/${tournament}/series/${series.series}/reports`, report);
  close?.();
  fill(notes);
  const waiting = `Sent. It is for ${isolated(series.opponent.name)} to confirm.`;
  toast(answer.dispute ? "Sent. An official will decide." : answer.series.outcome ? "The result stands." : waiting);
  await onDone(answer.receipt);
}

/** @param {Reportable} series */
function resultFields(series) {
  const { entrants, opponent, best_of: bestOf } = series;
  const [given, them] = [own(series), entrants.indexOf(opponent.id)];
  const options = [
    [entrants[1 - them], "I won"],
    [opponent.id, `${isolated(opponent.name)} won`],
    ...(series.may_draw ? [[DRAW, "Draw"]] : []),
  ];
  const outcome = choices("Outcome", options, { chosen: given ? [given.winner ?? DRAW] : [] });
  const scores = entrants.map((_, side) =>
    numberInput({ step: "any", min: 0, inputmode: "decimal", value: given?.scores?.[side] }),
  );
  const unit = bestOf > 1 ? "matches" : "score";

  /** @returns {Result} */
  function read() {
    const [chosen] = outcome.read();
    const names = entrants.map((id) => (id === opponent.id ? opponent.name : "your side"));
    const checked = checkedScores(scores.map(numberIn), { bestOf, names, winningSide: entrants.indexOf(chosen) });
    return { winner: chosen === DRAW ? null : chosen, scores: checked };
  }
  const pair = h(".pair.report-scores", field(`Your ${unit}`, scores[1 - them]), field(`Their ${unit}`, scores[them]));
  return { elements: [outcome.element, pair], read };
}

/**
 * @param {Reporter} reporter
 * @param {Reportable} first
 */
function reportDialog(reporter, first) {
  let series = first;
  const fields = resultFields(series);
  const standing = h("p.small");

  function say() {
    const [other, name] = [theirs(series), isolated(series.opponent.name)];
    const words = other
      ? `${name} reports: ${inWords(series, other)}. If you say otherwise, an official decides.`
      : `${series.title}, against ${name}, who confirms or contests it. Scores are optional.`;
    fill(standing, words);
  }

  async function showAfresh() {
    /** @type {{reportable: Reportable[]}} */
    const { reportable } = await reporter.api.get(`/v1/tournaments/${reporter.tournament}/me`);
    const now = reportable.find((one) => one.series === series.series);
    if (!now || String(now.entrants) !== String(series.entrants))
      throw refuse("Nothing was sent: this series has been decided, or has other entrants. Close this to see it.");
    series = now;
    say();
    standing.scrollIntoView({ block: "nearest" });
    throw changedMeanwhile();
  }

  say();
  dialog(theirs(series) ? "Contest the report" : "Report the result", (/** @type {() => void} */ close) => {
    async function submit() {
      const [result, other] = [fields.read(), theirs(series)];
      if (other && series === first && agree(result, other))
        throw refuse("That is what they reported. Say what differs, or close this and confirm it.");
      await send(reporter, series, result, close).catch((refusal) =>
        refusal.code === "stale_view" ? showAfresh() : Promise.reject(refusal),
      );
    }
    const sheet = form("Send the report", submit, standing, fields.elements);
    sheet.classList.add("dispute-form", "tight");
    return sheet;
  });
}

/**
 * @param {Reporter} reporter
 * @param {Reportable} series
 * @param {boolean} isNamed Whether the page around it names the series already.
 */
function reportPanel(reporter, series, isNamed) {
  const [mine, other, name] = [own(series), theirs(series), isolated(series.opponent.name)];
  const opener = (/** @type {string} */ label, /** @type {string} */ look) =>
    button(label, () => reportDialog(reporter, series), { class: look, "data-key": `report-${series.series}` });
  const stands = (/** @type {string} */ unless) =>
    series.stands_at && h("p.small", `It stands from ${moment(series.stands_at)}, unless ${unless} before then.`);
  const title = !isNamed && h("p.eyebrow", `${series.title} v ${name}`);
  if (mine)
    return h(
      ".notice.report",
      title,
      h("p", h("strong", `You reported: ${inWords(series, mine)}.`), ` Waiting for ${name} to confirm.`),
      stands("they contest it"),
      h(".row", opener("Change your report", "small")),
    );
  if (!other) return h(".report", title, opener("Report the result", isNamed ? "primary" : "small"));
  // With the report's own time as its key, the focus does not pass to the button of a changed report.
  const attributes = { class: "primary", place: reporter.notes, "data-key": `confirm-${other.at}` };
  return h(
    ".notice.warning.report",
    title,
    h("p", h("strong", `${name} reports: ${inWords(series, other)}.`)),
    stands("you contest it"),
    h(
      ".row",
      button("Confirm", () => send(reporter, series, other), attributes),
      opener("Contest", ""),
    ),
  );
}

/**
 * The entrant's next series, and any other that has a report.
 * @param {Reporter} reporter
 * @param {{series: string | null, reportable: Reportable[]}} me
 */
export const reportPanels = (reporter, { series: next, reportable }) =>
  reportable
    .filter((one) => one.series === next || one.reports.length > 0)
    .map((one) => reportPanel(reporter, one, one.series === next));

/**
 * In a round robin they may play the others in any order.
 * @param {Reporter} reporter
 * @param {{series: string | null, reportable: Reportable[]}} me
 */
export function reportAnother(reporter, { series: next, reportable }) {
  const others = reportable.filter((one) => one.series !== next && !one.reports.length);
  const choose = () =>
    dialog("Whom did you play?", (/** @type {() => void} */ close) => {
      const choice = (/** @type {Reportable} */ one) =>
        button(h("span", h("bdi", one.opponent.name), ` (${one.title})`), () => {
          close();
          reportDialog(reporter, one);
        });
      return h(".choices", others.map(choice));
    });
  return others.length > 0 && button("Report another result", choose, { class: "small quiet", "data-key": "another" });
}
