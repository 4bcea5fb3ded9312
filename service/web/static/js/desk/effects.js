// What a dry run says would happen to a bracket, in words.

import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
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
];

const isForfeit = (state) => state?.result?.by === "rules" && state.result.outcome.endsWith("forfeit");

/** What to call several contests together. */
export function nounFor(tournament, ids) {
  const heats = ids.filter((id) => isHeat(tournament.seriesById.get(id) ?? {})).length;
  return heats === 0 ? "series" : heats === ids.length ? "heats" : "series and heats";
}

export function bracketEffects(tournament, planned) {
  const { affected = [], reseated = [], voided_matches: voided = [], changed = [] } = planned;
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
    const names = entrants.map((one) => (one ? tournament.nameOf(one) : "an open place"));
    return `${titleOf(id)}: ${names.join(names.length > 2 ? ", " : " v ")}`;
  };
  return [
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
