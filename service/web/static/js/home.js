// The front page: what is public, and the way back to one's own matches.

import { matchCard, tournamentCard } from "./listings.js";
import { Api } from "./shell/api.js";
import { fill, h } from "./shell/dom.js";
import { refresher } from "./shell/live.js";
import { playerToken } from "./shell/tokens.js";
import { gameCatalogue } from "./shell/words.js";

function show(id, title, cards) {
  fill(document.getElementById(id), h("h2", title), h(".grid", cards)).hidden = !cards.length;
}

if (playerToken()) document.getElementById("ways-in").append(h("a.button", { href: "/play" }, "Back to your match"));

refresher(async () => {
  const api = new Api();
  const [{ gameName }, { tournaments }, { matches }] = await Promise.all([
    gameCatalogue(),
    api.get("/v1/tournaments?limit=12"),
    api.get("/v1/matches?status=playing&limit=8"),
  ]);
  show(
    "tournaments",
    "Tournaments",
    tournaments.map((one) => tournamentCard(one, `/t/${one.id}`, gameName)),
  );
  show(
    "matches",
    "Being played now",
    matches.map((one) => matchCard(one, `/m/${one.id}`, gameName)),
  );
})();
