// The front page: what is public, and the way back to one's own matches.

import { matchCard, tournamentCard, tournamentList } from "./listings.js";
import { seasonCards } from "./season/parts.js";
import { Api } from "./shell/api.js";
import { fill, h } from "./shell/dom.js";
import { heldLink } from "./shell/held_links.js";
import { refresher } from "./shell/live.js";
import { playerToken } from "./shell/tokens.js";
import { gameCatalogue } from "./shell/words.js";

if (playerToken()) {
  const ways = document.getElementById("ways-in");
  ways.firstElementChild.classList.remove("marker");
  ways.prepend(h("a.button.marker", { href: "/play" }, heldLink(playerToken()) ? "Your events" : "Back to your match"));
}

refresher(async () => {
  const api = new Api();
  const { gameName } = await gameCatalogue();
  const [tournaments, { matches }, seasons] = await Promise.all([
    tournamentList(api, { toCard: (one) => tournamentCard(one, `/t/${one.id}`, gameName) }),
    api.get("/v1/matches?status=playing&limit=8"),
    seasonCards(api, "", (id) => `/s/${id}`),
  ]);
  const cards = matches.map((one) => matchCard(one, `/m/${one.id}`, gameName));
  fill(document.getElementById("tournaments"), tournaments.element).hidden = tournaments.isEmpty;
  fill(document.getElementById("seasons"), seasons).hidden = !seasons;
  fill(document.getElementById("matches"), h("h2", "Being played now"), h(".grid", cards)).hidden = !cards.length;
})();
