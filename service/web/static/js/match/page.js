// The match page: live for spectators, with controls for officials, and the replay.

import { isRecusedFromMatch } from "../desk/recusal.js";
import { alerts } from "../disputes/alerts.js";
import { randomHex } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, handsOff } from "../shell/dom.js";
import { openWithAnyToken } from "../shell/tokens.js";
import { checkButton } from "./check_button.js";
import { explain } from "./failure.js";
import { exportButton } from "./files.js";
import { liveBoard } from "./live_board.js";
import { hasEnded, LiveMatch, matchPath } from "./live_match.js";
import { looksNote } from "./looks.js";
import { replay } from "./replay.js";
import { correctionNote, followSeries, seriesLine } from "./series.js";
import { matchTitle, standing } from "./standing.js";

const FAILURES = {
  404: ["No such match", "The link may be mistyped. A private match shows only to its players and officials."],
  401: ["You are signed out", "Your key no longer works. Reload the page to watch as a spectator."],
};

async function isOfficial(api, view) {
  if (!api.token) return false;
  const me = await api.get("/v1/me");
  // Whoever is no official of it may not ask, and is found out below.
  if (await isRecusedFromMatch({ api, me }, view).catch(() => false)) return false;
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
    link(`/rules/${game.id}?from=m/${view.id}`, "Rules"),
    link(`/audit/${view.id}`, "Audit"),
    official && link(`/desk#match=${view.id}`, view.open_disputes.length ? "Rule on the dispute" : "Make a ruling"),
    hasEnded(view) && exportButton(api, path, "Export", { class: "small", "data-key": "export" }),
  ];
}

function seriesLinks(series, view) {
  const line = series && "ranks" in series ? series.title : seriesLine(series, view);
  const others = series?.matches.some((id) => id !== view.id);
  const link = (id, index) =>
    h("a.button.small", { href: `/m/${id}`, "data-key": id, "aria-current": id === view.id ? "page" : null }, `Match ${index + 1}`);
  return (
    (line || others) &&
    h("nav.row.series-links", { "aria-label": "This series" }, line && h("strong", line), others && series.matches.map(link))
  );
}

async function start() {
  const id = document.querySelector("[data-match]").dataset.match;
  const { api, view } = await openWithAnyToken(id, matchPath(id));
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
  const line = standing(match.game, readyEveryone);
  const check = checkButton(match);
  const aboutSeries = h(".stack.tight");
  const column = h(".stack", official && alerts(api, { match: id }), aboutSeries, fill(status, line.element), player.stage);
  let [drawn, series] = [null, null];

  async function drawAround() {
    await handsOff();
    const { view, game } = match;
    document.title = `${matchTitle(view)} · ${game.name} · Cairn`;
    fill(title, matchTitle(view));
    // Whoever is running the match needs the board under their thumb, not the replay.
    column.classList.toggle("board-first", official && !hasEnded(view));
    // It would take a second row of a phone's screen from the board that they are running.
    check.hidden = official && !hasEnded(view);
    fill(tools, links(match, official), check);
    fill(aboutSeries, seriesLinks(series, view), correctionNote(series, view), looksNote(view));
    line.update(view, official && view.status === "waiting" && !view.joint_dice);
  }

  match.onChange = () => {
    player.update();
    if (drawn !== match.view) drawAround();
    drawn = match.view;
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
  if (!view.series) return;
  await followSeries(api, view, (latest) => {
    series = latest;
    drawAround();
  });
}

start().catch((error) => explain(error, FAILURES));
