// What a dry run says would happen to a bracket, in words.

import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";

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
  planned.changed,
];

const isForfeit = (state) => state?.result?.by === "rules" && state.result.outcome.endsWith("forfeit");

export function bracketEffects(
  tournament,
  { affected = [], reseated = [], voided_matches: voided = [], unpaired_round: unpaired, changed = [] },
) {
  const describe = (id) => tournament.describe(id);
  const titleOf = (id) => tournament.seriesById.get(id)?.title ?? "A later series";
  const forfeits = changed.filter(({ after }) => isForfeit(after));
  const undone = changed.filter(({ before, after }) => isForfeit(before) && after && !after.result);
  const moved = reseated.filter((id) => !affected.includes(id));
  const handed = ({ series, after: { entrants, result } }) => {
    const losers = entrants.filter((id) => id && id !== result.winner).map((id) => tournament.nameOf(id));
    return result.winner
      ? `${titleOf(series)}: ${tournament.nameOf(result.winner)} wins by forfeit against ${losers[0]}`
      : `${titleOf(series)}: lost by ${losers.join(" and by ")}, and won by nobody`;
  };
  const seated = (id) => {
    const entrants = changed.find(({ series }) => series === id)?.after?.entrants;
    if (!entrants) return describe(id);
    return `${titleOf(id)}: ${entrants.map((one) => (one ? tournament.nameOf(one) : "an open place")).join(" v ")}`;
  };
  return [
    affected.length > 0 &&
      h(
        ".notice.danger",
        h("strong", `This voids ${counted(affected.length, "series", "series")} that had started, to be played again:`),
        shortList(affected, describe),
      ),
    forfeits.length > 0 && h(".notice.warning", "Decided without play:", shortList(forfeits, handed)),
    undone.length > 0 &&
      h(
        "div",
        "These forfeits are undone:",
        shortList(undone, ({ series }) => describe(series)),
      ),
    moved.length > 0 && h("div", "These series get other entrants:", shortList(moved, seated)),
    voided.length > 0 && h("p", `${counted(voided.length, "match is", "matches are")} voided.`),
    unpaired && h("p", `Round ${unpaired} is paired again.`),
    !affected.length && h("p.muted", "No later series has to be played again."),
  ];
}
