// The match page: live for spectators, with controls for officials, and the replay.

import { openWith, randomHex } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { officialKey, playerToken } from "../shell/tokens.js";
import { explain } from "./failure.js";
import { exportButton } from "./files.js";
import { liveBoard } from "./live_board.js";
import { hasEnded, LiveMatch, matchPath } from "./live_match.js";
import { replay } from "./replay.js";
import { matchTitle, standing } from "./standing.js";

const FAILURES = {
  404: ["No such match", "The link may be mistyped. A private match shows only to its players and officials."],
  401: ["You are signed out", "Your key no longer works. Reload the page to watch as a spectator."],
};

/** A player's token is the last resort, so that a page on a projector shows nobody's hand. */
async function open(path) {
  try {
    return await openWith([officialKey()], path);
  } catch (refusal) {
    if (refusal.status !== 404 || !playerToken()) throw refusal;
    return openWith([playerToken()], path);
  }
}

async function isOfficial(api, view) {
  if (!api.token) return false;
  const me = await api.get("/v1/me");
  if (me.role !== "organizer") return me.role === "referee" && me.tournament === view.tournament;
  // Only its own organizer may ask for a match's tokens. One in a tournament has none, and says so with 409.
  return api.get(`${matchPath(view.id)}/tokens`).then(
    () => true,
    (refusal) => refusal.status === 409,
  );
}

function links({ api, path, view, game }, official) {
  const link = (href, label) => h("a.button.small", { href, "data-key": label }, label);
  return [
    view.tournament && link(`/t/${view.tournament}`, "Tournament"),
    link(`/rules/${game.id}`, "Rules"),
    link(`/audit/${view.id}`, "Audit"),
    official && link(`/desk#match=${view.id}`, view.open_disputes.length ? "Rule on the dispute" : "Make a ruling"),
    hasEnded(view) && exportButton(api, path, "Export", { class: "small", "data-key": "export" }),
  ];
}

async function start() {
  const { api, view } = await open(matchPath(document.querySelector("[data-match]").dataset.match));
  const [match, official] = await Promise.all([LiveMatch.open(api, view), isOfficial(api, view)]);
  const player = replay(match, liveBoard(match, { watching: !official }));
  const [title, tools, status] = [
    h("h1"),
    h("nav.row", { "aria-label": "This match" }),
    h(".stack.tight", { role: "status" }),
  ];
  const readyEveryone = button("Ready everyone", () => match.command("ready", { nonce: randomHex() }), {
    class: "primary",
    place: status,
    "data-key": "ready",
  });
  const column = h(".stack", status, player.stage);
  let drawn = null;

  match.onChange = () => {
    const { view, game } = match;
    player.update();
    if (drawn === view) return;
    drawn = view;
    document.title = `${matchTitle(view)} · ${game.name} · Cairn`;
    fill(title, matchTitle(view));
    // Whoever is running the match needs the board under their thumb, not the replay.
    column.classList.toggle("board-first", official && !hasEnded(view));
    fill(tools, links(match, official));
    fill(status, standing(view, game, official && view.status === "waiting" && readyEveryone));
  };
  fill(
    document.getElementById("main"),
    h("header.match-head", h("div", h("p.eyebrow", match.game.name), title), tools),
    h(
      ".match-layout",
      column,
      h(
        "section.card.steps-card",
        h("h2", "Steps"),
        player.list,
        h("p.hint.keys", "← and → step, Space plays, Home and End jump."),
      ),
    ),
  );
  match.onChange();
  match.follow((refusal) => explain(refusal, FAILURES));
}

start().catch((error) => explain(error, FAILURES));
