// A tournament's name, status and facts.

import { h } from "../shell/dom.js";
import { statusBadge } from "../shell/words.js";

export const title = (tournament, gameName) =>
  h(
    ".stack.tight",
    h("h1", tournament.name),
    h("p.muted", statusBadge(tournament.status), " ", tournament.summary(gameName)),
  );
