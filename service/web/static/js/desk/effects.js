// What a dry run says would happen to a bracket, in words.

import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";

const MOST_LISTED = 30;

function seriesList(tournament, ids) {
  const rest = ids.length - MOST_LISTED;
  return h(
    "ul",
    ids.slice(0, MOST_LISTED).map((id) => h("li", tournament.describe(id))),
    rest > 0 && h("li", `and ${rest} more`),
  );
}

export function bracketEffects(
  tournament,
  { affected = [], reseated = [], voided_matches: voided = [], unpaired_round: unpaired },
) {
  const moved = reseated.filter((id) => !affected.includes(id));
  return [
    affected.length > 0 &&
      h(
        ".notice.danger",
        h("strong", `This voids ${counted(affected.length, "series", "series")} that had started, to be played again:`),
        seriesList(tournament, affected),
      ),
    moved.length > 0 && h("div", "These series get other entrants:", seriesList(tournament, moved)),
    voided.length > 0 && h("p", `${counted(voided.length, "match is", "matches are")} voided.`),
    unpaired && h("p", `Round ${unpaired} is paired again.`),
    !affected.length && h("p.muted", "No later series has to be played again."),
  ];
}
