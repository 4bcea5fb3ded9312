// Entering, correcting and taking back a series' result.

import { dialog, field, refuse, toast } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { bracketEffects } from "./effects.js";
import { choices, numberIn, numberInput, previewedForm, reasonInput, reveal, tick } from "./forms.js";

const [DRAW, NOBODY, REOPEN] = ["draw", "nobody", "reopen"];

function outcomes(series, names) {
  return [
    ...series.entrants.map((id, side) => [id, `${names[side]} won`]),
    ["group", "swiss"].includes(series.bracket) && [DRAW, "Draw"],
    [NOBODY, "Neither showed"],
    series.status === "finished" && [REOPEN, "Not played yet"],
  ].filter(Boolean);
}

export function resultDialog(desk, series) {
  const { tournament } = desk;
  const names = tournament.sides(series);
  const corrects = series.status === "finished";
  const options = outcomes(series, names);
  const was = series.winner ?? { draw: DRAW, double_forfeit: NOBODY }[series.outcome];
  const outcome = choices("Outcome", options, { chosen: [was] });
  const scores = names.map((_, side) => numberInput({ step: "any", value: corrects ? series.scores?.[side] : null }));
  const unit = series.score_unit === "matches" ? "Matches" : "Score";
  const scoreFields = h(
    ".pair",
    names.map((name, side) => field(`${unit} of ${name}`, scores[side])),
  );
  const forfeit = tick(series.outcome === "forfeit");
  const forfeitField = field("By forfeit", forfeit);
  const reason = reasonInput(corrects);

  function fit() {
    const [chosen] = outcome.read();
    reveal(scoreFields, chosen !== NOBODY && chosen !== REOPEN);
    reveal(forfeitField, ![DRAW, NOBODY, REOPEN].includes(chosen));
  }
  outcome.element.addEventListener("change", fit);
  fit();

  function request() {
    const [chosen] = outcome.read();
    const why = reason.value.trim() || null;
    if (chosen === REOPEN) return ["reopen", { reason: why }];
    const given = scoreFields.hidden ? [] : scores.map(numberIn).filter((score) => score !== null);
    if (given.length === 1) throw refuse("Give both scores, or neither.");
    const winner = series.entrants.includes(chosen) ? chosen : null;
    return [
      "result",
      {
        winner,
        scores: given.length ? given : null,
        forfeit: winner ? forfeit.checked : chosen === NOBODY,
        reason: why,
      },
    ];
  }

  dialog(`${series.title}: ${names.join(" v ")}`, (close) => {
    async function look() {
      const [action, body] = request();
      const route = `/series/${series.id}/${action}`;
      const save = async (cascade) => {
        await desk.command(route, { ...body, cascade });
        close();
        toast("The result is saved.");
      };
      if (!corrects) return save(false);
      const change = await desk.dryRun(route, body);
      const grave = change.affected.length > 0;
      return {
        effect: bracketEffects(desk.tournament, change),
        label: grave ? "Correct, and void those series" : "Confirm the correction",
        grave,
        confirm: () => save(change.affected),
      };
    }
    const matchLinks = series.matches.map((id, index) =>
      h("a", { href: `#match=${id}`, onclick: close }, `Match ${index + 1}: log and rulings`),
    );
    return [
      series.status === "playing" &&
        series.matches.length > 0 &&
        h("p.notice.warning", "They are playing. A result entered here voids their open match."),
      previewedForm(
        corrects ? "Preview the correction" : "Save the result",
        look,
        outcome.element,
        scoreFields,
        forfeitField,
        field(corrects ? "Reason for the correction" : "Note (optional)", reason),
      ),
      matchLinks.length > 0 && h(".row.small", matchLinks),
    ];
  });
}
