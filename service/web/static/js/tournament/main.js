// /t/{id}: finds a way to read the tournament, and keeps one of its views up to date.

import { openWith, Refusal } from "../shell/api.js";
import { deadEnd } from "../shell/controls.js";
import { meta } from "../shell/dom.js";
import { officialKey, playerToken, tokenFromLink } from "../shell/tokens.js";
import { gameCatalogue } from "../shell/words.js";
import { Tournament, watch } from "./model.js";
import { pageView } from "./page.js";
import { printView } from "./print.js";
import { screenView } from "./screen.js";

const VIEWS = { page: pageView, embed: pageView, print: printView, screen: screenView };

function refused(refusal) {
  if (!(refusal instanceof Refusal)) throw refusal;
  if (refusal.status === 404) {
    deadEnd(
      "No tournament here",
      "The link is wrong, or the tournament is private. If you take part in it, open your own link first.",
    );
  } else {
    deadEnd("The tournament cannot be shown", refusal.detail);
    if (refusal.passing) setTimeout(start, 3000);
  }
}

const id = meta("tournament");
const embedded = meta("view") === "embed";
// Another site chooses what a frame shows, so a frame gets none of the visitor's own access.
const tokens = [tokenFromLink("token", `token.${id}`), ...(embedded ? [] : [officialKey(), playerToken()])];

function start() {
  show().catch(refused);
}

async function show() {
  const path = `/v1/tournaments/${id}`;
  const [{ api }, { gameName }] = await Promise.all([openWith(tokens, path), gameCatalogue()]);
  const first = await Tournament.read(api, path);
  const draw = VIEWS[meta("view")](document.getElementById("main"), { api, gameName, embedded });
  document.title = `${first.name} · Cairn`;
  draw(first);
  watch(api, first, draw, () => location.reload());
}

start();
