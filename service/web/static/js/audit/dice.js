// How far the dice can be trusted, and each pending die or deal that was thrown away.

import { h } from "../shell/dom.js";
import { zoned } from "./words.js";

/** @param {import("./types.js").Audit} audit */
export function diceSection({ dice, thrown_away: thrownAway }) {
  return (
    dice &&
    h(
      "section.stack.tight",
      h("h2", "How far the dice can be trusted"),
      h("p", dice),
      thrownAway.length > 0 && [
        h("h3", "Thrown away"),
        h(
          "ul",
          thrownAway.map(({ match, version, at, text }) =>
            h("li", h("a", { href: `/m/${match}#v=${version}` }, zoned(at)), ". ", text),
          ),
        ),
        h(
          "p.hint",
          "A link is what a player’s device adds to a die. ",
          "One that was not recorded may have been withheld, lost on the way, or dropped by the operator.",
        ),
      ],
    )
  );
}
