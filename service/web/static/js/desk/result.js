// Entering, correcting and taking back the result of a series or a heat.

import { changedMeanwhile } from "../shell/confirming.js";
import { dialog, field, refuse, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { isHeat } from "../tournament/model.js";
import { shownScores } from "../tournament/series.js";
import { preview } from "./as_shown.js";
import { windowDialog } from "./calendar.js";
import { bracketEffects, effectFacts, nounFor } from "./effects.js";
import { choices, numberIn, numberInput, opener, previewedForm, reasonInput, reveal, tick } from "./forms.js";
import { heatResult } from "./heat_result.js";

const [DRAW, NOBODY, REOPEN] = ["draw", "nobody", "reopen"];

function outcomes(series, names) {
  return [
    ...series.entrants.map((id, side) => [id, `${names[side]} won`]),
    ["group", "swiss"].includes(series.bracket) && [DRAW, "Draw"],
    [NOBODY, "Neither showed"],
    series.status === "finished" && [REOPEN, "Not played yet"],
  ].filter(Boolean);
}

const voidsPlay = (series) => series.status === "playing" && series.matches.length > 0;
const factsOf = (series) => JSON.stringify(series && [series.revision, series.entrants, series.absent, voidsPlay(series)]);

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
  if (now.status !== "finished") return was.status === "finished" ? "Its result was taken back." : "Check it again.";
  return `It now has this result: ${kind.inWords(tournament, now)}. Yours would be a correction.`;
}

function checkMatchCount(bestOf, scores) {
  if (bestOf === 1) return;
  const advice = "Give the matches that each won.";
  const played = scores[0] + scores[1];
  if (played > bestOf) throw refuse(`A best of ${bestOf} cannot have ${counted(played, "match", "matches")}. ${advice}`);
  if (!scores.every(Number.isInteger)) throw refuse(`A best of ${bestOf} cannot end ${scores.join("–")}. ${advice}`);
}

/** Gives {elements, request, typed}. */
function resultFields(tournament, series, given) {
  const names = tournament.sides(series);
  const corrects = series.status === "finished";
  const outcome = choices("Outcome", outcomes(series, names), { chosen: [given.outcome] });
  const scores = series.entrants.map((id) => numberInput({ step: "any", min: 0, value: given.scores.get(id) }));
  const unit = series.score_unit === "matches" ? "Matches" : "Score";
  const scoreFields = h(
    ".pair",
    names.map((name, side) => field(`${unit} of ${name}`, scores[side])),
  );
  const forfeit = tick(given.forfeit);
  const forfeitField = field("By forfeit", forfeit);
  const reason = Object.assign(reasonInput(corrects), { value: given.reason });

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
    const both = scoreFields.hidden ? [] : scores.map(numberIn).filter((score) => score !== null);
    if (both.length === 1) throw refuse("Give both scores, or neither.");
    const winner = series.entrants.includes(chosen) ? chosen : null;
    const byForfeit = winner ? forfeit.checked : chosen === NOBODY;
    if (both.length) checkMatchCount(series.best_of, both);
    const side = series.entrants.indexOf(winner);
    if (winner && !byForfeit && both[side] < both[1 - side])
      throw refuse(
        `The scores contradict the result: ${names[side]} is marked as the winner, but has ${both[side]} against ${both[1 - side]}.`,
      );
    return ["result", { ...common, winner, scores: both.length ? both : null, forfeit: byForfeit }];
  }

  const typed = () => ({
    outcome: outcome.read()[0],
    scores: new Map(series.entrants.map((id, side) => [id, numberIn(scores[side])])),
    forfeit: forfeit.checked,
    reason: reason.value,
  });
  const reasonField = field(corrects ? "Reason for the correction" : "Note (optional)", reason);
  return { elements: [outcome.element, scoreFields, forfeitField, reasonField], request, typed };
}

export function resultDialog(desk, first) {
  const kind = kindOf(first);
  const body = h(".stack");
  const element = dialog(headingOf(desk.tournament, first), () => show(first, kind.recorded(first)));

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
    const fields = kind.fields(desk.tournament, series, given);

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
      toast("The result is saved.");
    }

    async function look() {
      const [action, request] = fields.request();
      const route = `/${kind.route}/${series.id}/${action}`;
      if (!corrects) return save(() => desk.command(route, request));
      const { planned, confirm } = await preview(desk, route, request, effectFacts);
      const grave = planned.affected.length > 0;
      return {
        effect: bracketEffects(desk.tournament, planned),
        label: grave ? `Correct, and void those ${nounFor(desk.tournament, planned.affected)}` : "Confirm the correction",
        grave,
        confirm: (again) => unlessChanged(() => save(() => confirm(again, { ...request, cascade: planned.affected }))),
      };
    }

    const matchLinks = series.matches.map((id, index) =>
      h("a", { href: `#match=${id}` }, `Match ${index + 1}: log and rulings`),
    );
    const moveWindow = () => {
      element.close();
      windowDialog(desk, desk.tournament.seriesById.get(series.id) ?? series);
    };
    const hasTimes = !corrects && desk.tournament.hasTimes;
    return fill(
      body,
      notice,
      voidsPlay(series) && h("p.notice.warning", "They are playing. A result entered here voids their open match."),
      previewedForm(
        corrects ? "Preview the correction" : "Save the result",
        () => unlessChanged(look),
        fields.elements,
      ),
      matchLinks.length > 0 && h(".row.small", matchLinks),
      hasTimes && h(".row", opener("Move the window…", "window", moveWindow, { class: "quiet" })),
    );
  }
}
