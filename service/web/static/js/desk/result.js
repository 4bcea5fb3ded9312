// Entering, correcting and taking back the result of a series or a heat.

import { reportSentence } from "../disputes/words.js";
import { changedMeanwhile } from "../shell/confirming.js";
import { dialog, field, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { isHeat } from "../tournament/model.js";
import { shownScores } from "../tournament/series.js";
import { preview } from "./as_shown.js";
import { windowDialog } from "./calendar.js";
import { decision } from "./deciding.js";
import { bracketEffects, effectFacts, nounFor } from "./effects.js";
import { choices, numberIn, numberInput, opener, previewedForm, reasonInput, reveal, tick } from "./forms.js";
import { heatResult } from "./heat_result.js";
import { ownEntrant, recusedFrom, whyNotTheirs } from "./recusal.js";
import { checkedScores } from "./scores.js";

const [DRAW, NOBODY, REOPEN] = ["draw", "nobody", "reopen"];

function outcomes(series, names) {
  return [
    ...series.entrants.map((id, side) => [id, `${names[side]} won`]),
    ["group", "swiss"].includes(series.bracket) && [DRAW, "Draw"],
    [NOBODY, "Neither showed"],
    (series.status === "finished" || series.reports.length > 1) && [REOPEN, "Not played yet"],
  ].filter(Boolean);
}

const voidsPlay = (series) => series.status === "playing" && series.matches.length > 0;
const factsOf = (series) => JSON.stringify(series && [series.revision, series.entrants, series.absent, series.disputes, voidsPlay(series)]);

/** What the fields hold at first. Scores go by entrant, so that none passes to whoever takes a seat. */
const recorded = (series) => ({
  outcome: series.winner ?? { draw: DRAW, double_forfeit: NOBODY }[series.outcome],
  scores: new Map(series.entrants.map((id, side) => [id, series.outcome && shownScores(series)?.[side]])),
  forfeit: series.outcome === "forfeit",
  reason: "",
});

function inWords(tournament, now) {
  const result = now.winner ? `${tournament.nameOf(now.winner)} won` : now.outcome === "draw" ? "a draw" : "nobody won";
  const detail = now.outcome === "forfeit" ? "by forfeit" : shownScores(now)?.join("–");
  return `${result}${detail ? ` (${detail})` : ""}`;
}

const seriesResult = { noun: "series", route: "series", fields: resultFields, recorded, inWords };
const kindOf = (contest) => (isHeat(contest) ? heatResult : seriesResult);

// A heat's fields name its entrants, who may be many.
const headingOf = (tournament, contest) =>
  isHeat(contest) ? tournament.titleOf(contest) : tournament.describe(contest.id);

function whatChanged(tournament, was, now) {
  const kind = kindOf(was);
  if (!now) return `This ${kind.noun} is no longer in the bracket.`;
  if (String(now.entrants) !== String(was.entrants))
    return `It is now ${tournament.sides(now).join(isHeat(now) ? ", " : " v ")}.`;
  if (now.revision === was.revision && now.disputes.length !== was.disputes.length)
    return now.disputes.length > was.disputes.length ? "It is in dispute." : "Another official has ruled on the dispute.";
  if (now.status !== "finished") return was.status === "finished" ? "Its result was taken back." : "Check it again.";
  return `It now has this result: ${kind.inWords(tournament, now)}. Yours would be a correction.`;
}

/** Gives {elements, request, typed}. */
function resultFields(tournament, series, given, reasonLabel) {
  const names = tournament.sides(series);
  const outcome = choices("Outcome", outcomes(series, names), { chosen: [given.outcome] });
  const scores = series.entrants.map((id) => numberInput({ step: "any", min: 0, value: given.scores.get(id) }));
  const unit = series.score_unit === "matches" ? "Matches" : "Score";
  const scoreFields = h(
    ".pair",
    names.map((name, side) => field(`${unit} of ${name}`, scores[side])),
  );
  const forfeit = tick(given.forfeit);
  const forfeitField = field("By forfeit", forfeit);
  const reason = Object.assign(reasonInput(reasonLabel !== null), { value: given.reason });

  function fit() {
    const [chosen] = outcome.read();
    reveal(scoreFields, chosen !== NOBODY && chosen !== REOPEN);
    reveal(forfeitField, ![DRAW, NOBODY, REOPEN].includes(chosen));
  }
  outcome.element.addEventListener("change", fit);
  fit();

  function request() {
    const [chosen] = outcome.read();
    const common = { reason: reason.value.trim() || null, revision: series.revision };
    if (chosen === REOPEN) return ["reopen", common];
    const winner = series.entrants.includes(chosen) ? chosen : null;
    const byForfeit = winner ? forfeit.checked : chosen === NOBODY;
    const winningSide = winner && !byForfeit ? series.entrants.indexOf(winner) : -1;
    const both = checkedScores(scoreFields.hidden ? [] : scores.map(numberIn), { bestOf: series.best_of, names, winningSide });
    return ["result", { ...common, winner, scores: both, forfeit: byForfeit }];
  }

  const typed = () => ({
    outcome: outcome.read()[0],
    scores: new Map(series.entrants.map((id, side) => [id, numberIn(scores[side])])),
    forfeit: forfeit.checked,
    reason: reason.value,
  });
  const reasonField = field(reasonLabel ?? "Note (optional)", reason);
  return { elements: [outcome.element, scoreFields, forfeitField, reasonField], request, typed };
}

const matchLinks = ({ matches }) =>
  matches.length > 0 &&
  h(".row.small", matches.map((id, index) => h("a", { href: `#match=${id}` }, `Match ${index + 1}: log and rulings`)));

/** @param {import("../disputes/types.js").Dispute | null} [dispute] The one that the result rules on. */
export async function resultDialog(desk, contest, dispute = null) {
  // If Cairn cannot be asked, it still refuses the result.
  const recused = ownEntrant(desk) ? await recusedFrom(desk.api, desk.tournament.id, [contest.id]).catch(() => []) : [];
  const barred = whyNotTheirs(desk, contest, recused);
  if (barred) return dialog(headingOf(desk.tournament, contest), () => [h("p.notice", barred), matchLinks(contest)]);
  return decidingDialog(desk, contest, dispute);
}

function decidingDialog(desk, first, firstDispute) {
  const kind = kindOf(first);
  const body = h(".stack");
  const element = dialog(headingOf(desk.tournament, first), () => show(first, kind.recorded(first)));
  return element;

  /** Shows the series as it has become, with what was typed. */
  function showAgain(was, typed) {
    const { tournament } = desk;
    const now = tournament.seriesById.get(was.id);
    const words = [
      `Nothing was saved: this ${kind.noun} changed while you were looking. `,
      whatChanged(tournament, was, now),
    ];
    const notice = h("p.refusal", { role: "alert", tabindex: -1 }, words);
    if (now) element.querySelector("h2").textContent = element.ariaLabel = headingOf(tournament, now);
    if (now?.entrants.every(Boolean)) show(now, typed, notice);
    else {
      const kept = typed.reason && field("Your note", h("textarea", { readonly: true, value: typed.reason }));
      fill(body, notice, kept || null);
    }
    notice.focus();
  }

  function show(series, given, notice = null) {
    const corrects = series.status === "finished";
    const dispute = series.disputes.includes(firstDispute?.id) ? firstDispute : null;
    const reasonLabel = dispute ? "Reason for the ruling" : corrects ? "Reason for the correction" : null;
    const fields = kind.fields(desk.tournament, series, given, reasonLabel);
    const decided = decision(desk, dispute);

    /** The server compares revisions. The desk also compares whether it has warned of play that would be voided. */
    async function unlessChanged(work) {
      const isCurrent = () => factsOf(desk.tournament.seriesById.get(series.id)) === factsOf(series);
      try {
        if (!isCurrent()) throw changedMeanwhile();
        return await work();
      } catch (refusal) {
        if (![404, 409].includes(refusal.status)) throw refusal;
        // The preview that a refused confirmation asks for may have shown the change already.
        if (!body.contains(fields.elements[0])) return;
        await desk.refresh();
        if (isCurrent()) throw refusal;
        showAgain(series, fields.typed());
      }
    }

    async function save(send) {
      const answer = await send();
      element.close();
      desk.warn(answer);
      toast(dispute ? "The ruling is made." : "The result is saved.");
    }

    async function look() {
      const [action, entered] = fields.request();
      const request = { ...entered, ...decided.read(action) };
      const route = `/${kind.route}/${series.id}/${action}`;
      if (!corrects && !dispute) return save(() => desk.command(route, request));
      const { planned, confirm } = await preview(desk, route, request, effectFacts);
      const grave = planned.affected.length > 0;
      return {
        effect: bracketEffects(desk.tournament, planned),
        label: grave ? `Correct, and void those ${nounFor(desk.tournament, planned.affected)}` : dispute ? "Make the ruling" : "Confirm the correction",
        grave,
        confirm: (again) => unlessChanged(() => save(() => confirm(again, { ...request, cascade: planned.affected }))),
      };
    }

    const toDisputes = h("a", { href: `#t=${desk.tournament.id}&tab=disputes`, onclick: () => element.close() }, "Rule on it");
    const reported = series.reports?.map((one) => h("p", reportSentence(one, series.entrants, desk.tournament)));
    const moveWindow = () => {
      element.close();
      windowDialog(desk, desk.tournament.seriesById.get(series.id) ?? series);
    };
    const hasTimes = !corrects && desk.tournament.hasTimes;
    return fill(
      body,
      notice,
      voidsPlay(series) && h("p.notice.warning", "They are playing. A result entered here voids their open match."),
      !dispute && series.disputed && h("p.notice.warning", "This is in dispute. ", toDisputes, " under Disputes."),
      decided.head ?? reported,
      previewedForm(
        dispute ? "Preview the ruling" : corrects ? "Preview the correction" : "Save the result",
        () => unlessChanged(look),
        fields.elements,
        decided.foot,
      ),
      matchLinks(series),
      hasTimes && h(".row", opener("Move the window…", "window", moveWindow, { class: "quiet" })),
    );
  }
}
