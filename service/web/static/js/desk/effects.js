// What a dry run says would happen to a bracket, in words.

import { h } from "../shell/dom.js";
import { counted, listed } from "../shell/words.js";
import { isHeat } from "../tournament/model.js";

const MOST_LISTED = 30;

function shortList(items, say) {
  const rest = items.length - MOST_LISTED;
  return h(
    "ul",
    items.slice(0, MOST_LISTED).map((item) => h("li", say(item))),
    rest > 0 && h("li", `and ${rest} more`),
  );
}

/** All that `bracketEffects` shows of a dry run. */
export const effectFacts = (planned) => [
  planned.affected,
  planned.reseated,
  planned.voided_matches,
  planned.unpaired_round,
  planned.undone_stage,
  planned.changed,
  planned.qualifiers,
  planned.finished,
  planned.champion,
];

const isForfeit = (state) => state?.result?.by === "rules" && state.result.outcome.endsWith("forfeit");

/** What to call several contests together. */
export function nounFor(tournament, ids) {
  const heats = ids.filter((id) => isHeat(tournament.seriesById.get(id) ?? {})).length;
  return heats === 0 ? "series" : heats === ids.length ? "heats" : "series and heats";
}

function names(tournament, ids) {
  const named = ids.slice(0, MOST_LISTED).map((id) => tournament.nameOf(id));
  return listed(ids.length > MOST_LISTED ? [...named, `${ids.length - MOST_LISTED} more`] : named);
}

function qualifierEffect(tournament, { stage, added, dropped }) {
  const [from, to] = tournament.stages.slice(stage - 1, stage + 1).map((one) => tournament.stageName(one));
  return h(
    ".notice.warning",
    h("strong", stage < tournament.stage ? `This changes who goes on to ${to}.` : `This ends ${from}, and starts ${to}.`),
    added.length > 0 && h("p", `In: ${names(tournament, added)}`),
    dropped.length > 0 && h("p", `Out: ${names(tournament, dropped)}`),
  );
}

/** A ruling that does not reach the tournament leaves it as it is. */
function titleEffect(tournament, { finished = tournament.status === "finished", champion = tournament.champion }) {
  const wasOver = tournament.status === "finished";
  const words = [
    finished !== wasOver && (finished ? "This ends the tournament." : "The tournament is open again."),
    tournament.champion && champion !== tournament.champion && `${tournament.nameOf(tournament.champion)} loses the title.`,
    champion && champion !== tournament.champion && `${tournament.nameOf(champion)} becomes champion.`,
    finished && !champion && (!wasOver || tournament.champion) && "There is no champion.",
  ].filter(Boolean);
  return words.length > 0 && h("p.notice.warning", words.join(" "));
}

export function bracketEffects(tournament, planned) {
  const { affected = [], reseated = [], voided_matches: voided = [], changed = [], qualifiers = [] } = planned;
  const { unpaired_round: unpaired, undone_stage: undoneStage } = planned;
  const describe = (id) => tournament.describe(id);
  const known = (id) => tournament.seriesById.get(id);
  const titleOf = (id) => (known(id) ? tournament.titleOf(known(id)) : "Later");
  const heats = changed.filter(({ series, before, after }) => before && after && isHeat(known(series) ?? {}));
  const walkovers = heats.filter(({ before, after }) => after.ranks && !before.ranks);
  const withOthersPresent = heats.filter(
    ({ series, before, after }) => !before.ranks && !after.ranks && !reseated.includes(series),
  );
  const noun = nounFor(tournament, affected);
  const lost = counted(affected.length, noun === "heats" ? "heat" : noun, noun);
  const forfeits = changed.filter(({ after }) => isForfeit(after));
  const undone = changed.filter(({ before, after }) => isForfeit(before) && after && !after.result);
  const gone = new Set(changed.filter(({ after }) => !after).map(({ series }) => series));
  const moved = reseated.filter((id) => known(id) && !gone.has(id));
  const handed = ({ series, after: { entrants, result } }) => {
    const losers = entrants.filter((id) => id && id !== result.winner).map((id) => tournament.nameOf(id));
    return result.winner
      ? `${titleOf(series)}: ${tournament.nameOf(result.winner)} wins by forfeit against ${losers[0]}`
      : `${titleOf(series)}: lost by ${losers.join(" and by ")}, and won by nobody`;
  };
  const seated = (id) => {
    const entrants = changed.find(({ series }) => series === id)?.after?.entrants;
    if (!entrants) return describe(id);
    if (!entrants.some(Boolean)) return `${titleOf(id)}: waits for both its entrants`;
    const sides = entrants.map((one) => (one ? tournament.nameOf(one) : "an open place"));
    return `${titleOf(id)}: ${sides.join(sides.length > 2 ? ", " : " v ")}`;
  };
  return [
    titleEffect(tournament, planned),
    qualifiers.filter(({ stage }) => !undoneStage || stage < undoneStage - 1).map((one) => qualifierEffect(tournament, one)),
    affected.length > 0 &&
      h(
        ".notice.danger",
        h("strong", `This voids ${lost} that had started, to be played again:`),
        shortList(affected, describe),
      ),
    undoneStage &&
      h(
        "p.notice.warning",
        `${tournament.stageName(tournament.stages[undoneStage - 1])} is taken back`,
        undoneStage < tournament.stage && ", with every stage after it",
        ". It is drawn afresh as soon as the stage before it is complete.",
      ),
    walkovers.length > 0 &&
      h(
        ".notice.warning",
        "Decided without play, since too few are left at the table:",
        shortList(walkovers, ({ series }) => describe(series)),
      ),
    withOthersPresent.length > 0 &&
      h(
        "div",
        "This changes who plays in:",
        shortList(withOthersPresent, ({ series }) => describe(series)),
      ),
    forfeits.length > 0 && h(".notice.warning", "Decided without play:", shortList(forfeits, handed)),
    undone.length > 0 &&
      h(
        "div",
        "These forfeits are undone:",
        shortList(undone, ({ series }) => describe(series)),
      ),
    moved.length > 0 && h("div", `These ${nounFor(tournament, moved)} get other entrants:`, shortList(moved, seated)),
    voided.length > 0 && h("p", `${counted(voided.length, "match is", "matches are")} voided.`),
    unpaired && h("p", `Round ${unpaired} is ${tournament.heats.some((one) => one.stage === tournament.stage) ? "seated" : "paired"} again.`),
    !affected.length && h("p.muted", `No later ${tournament.heats.length ? "series or heat" : "series"} has to be played again.`),
  ];
}
