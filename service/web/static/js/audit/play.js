// What a record that verifies does not show: who made the moves, and who had a say in the dice.

import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";

// Of the matches whose only remark is a missing nonce.
const MOST_LISTED = 40;

/** @param {import("./types.js").Audit} audit */
export function playSection({ story: { stand_ins: standIns } }) {
  const moved = standIns.filter((one) => one.moves_by_officials > 0);
  const others = standIns.filter((one) => one.moves_by_officials === 0);
  const shown = [...moved, ...others.slice(0, MOST_LISTED)];
  return (
    shown.length > 0 &&
    h(
      "section.stack.tight",
      h("h2", "Who played, and the dice"),
      h(
        "ul",
        shown.map(({ match, title, text }) => h("li", h("a", { href: `/m/${match}` }, title), ". ", text)),
        others.length > MOST_LISTED &&
          h("li", `A player gave no nonce in ${counted(others.length - MOST_LISTED, "more match", "more matches")}.`),
      ),
      h(
        "p.hint",
        "A nonce is a random value that a player’s own device adds to the dice before play. ",
        "A player who gave none added nothing to them.",
      ),
    )
  );
}
