// The tournament as a spectator browses it, alone or in another site's frame.

import { joinPanel } from "../people/join.js";
import { seasonLine } from "../season/memberships.js";
import { dialog, field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { fragment } from "../shell/tokens.js";
import { chooser, drawBracket } from "./bracket.js";
import { callCard, callsOf } from "./calls.js";
import { addressWith, entrantFinder } from "./finder.js";
import { description, title } from "./heading.js";
import { matchesDialog } from "./matches.js";
import { keepPlace, returnToPlace } from "./place.js";
import { scoringNote, stageList } from "./stages.js";
import { champion, entrantList, stageTables, standingsTable } from "./standings.js";
import { zoneNote } from "./times.js";

const CALLS_ABOVE_BRACKET = 4;
const MOST_WAITING = 48;

function embedDialog(tournament) {
  const code = `<iframe src="${location.origin}/t/${tournament.id}/embed" title="Bracket" width="100%" height="600"></iframe>`;
  dialog("Embed this bracket", () => [
    field(
      "Paste this into your site",
      h("textarea", { readonly: true, rows: 4, value: code, onfocus: (event) => event.target.select() }),
    ),
    tournament.visibility === "private" &&
      h("p.notice.warning", "This tournament is private, so visitors to your site will not see it."),
  ]);
}

function heading(tournament, { gameName, embedded }) {
  const base = `/t/${tournament.id}`;
  const link = (label, href, more) => h("a.button.small", { href, "data-key": label, ...more }, label);
  const links = embedded
    ? link("Open in Cairn", base, { target: "_blank" })
    : [
        link("Full screen", `${base}/screen`),
        link("Print", `${base}/print`),
        h("button.small", { type: "button", "data-key": "embed", onclick: () => embedDialog(tournament) }, "Embed"),
        link("Audit", `/audit/${tournament.id}`),
        tournament.game !== "reported" && link("Rules", `/rules/${tournament.game}`),
      ];
  return [title(tournament, gameName), h(".row.no-print", links)];
}

function callsTab(tournament, look) {
  const { now, next } = callsOf(tournament);
  const section = (label, series, waits) =>
    series.length > 0 &&
    h(
      "section.stack",
      h("h2", label),
      h(
        ".calls",
        series.map((one) => callCard(tournament, one, look, { waits })),
      ),
    );
  if (!now.length && !next.length) return h("p.empty", "Nobody is due to play.");
  return [section("Now", now, false), section("Up next", next.slice(0, MOST_WAITING), true)];
}

function bracketTab(tournament, look) {
  if (!tournament.stage) {
    return [
      stageList(tournament),
      tournament.entrants.length ? entrantList(tournament.entrants, look) : h("p.empty", "Nobody has entered yet."),
    ];
  }
  const { now } = callsOf(tournament);
  const calls = now.length <= CALLS_ABOVE_BRACKET && !look.found.size ? now : [];
  return [
    calls.length > 0 &&
      h(
        ".calls",
        calls.map((one) => callCard(tournament, one, look)),
      ),
    drawBracket(tournament, look),
  ];
}

function standingsTab(tournament, look) {
  const ranked = tournament.stages.filter((stage) => stage.has_table && stage.status !== "pending");
  const whole = standingsTable(tournament, tournament.standings, look);
  if (!tournament.hasStages) return h(".standings-page", whole, ranked.map(scoringNote));
  // Until a second stage has begun, the first one's table says more than the whole event's.
  const labels = ["Whole event", ...ranked.map((stage) => tournament.stageName(stage))];
  const [index, control] = chooser(look, "standings", "Of", labels, tournament.stage === 1 ? 1 : 0);
  const stage = ranked[index - 1];
  const table = (one) => [one.group && h("h2", `Group ${one.group}`), standingsTable(tournament, one.rows, look, one)];
  return h(
    ".standings-page.stack",
    control,
    stage
      ? [stageTables(tournament, stage).map(table), scoringNote(stage)]
      : [whole, h("p.table-note", "Those who reached a later stage rank first.")],
  );
}

function tabsOf(tournament) {
  if (!tournament.stage) return [["bracket", "Entrants", bracketTab]];
  const { now } = callsOf(tournament);
  return [
    ["bracket", tournament.stages.every((stage) => stage.has_table) ? "Rounds" : "Bracket", bracketTab],
    ["standings", "Standings", standingsTab],
    tournament.underWay && ["calls", ["Now playing", h("span.badge", now.length)], callsTab],
  ].filter(Boolean);
}

export function pageView(main, context) {
  let tournament;
  const { api, embedded } = context;
  // What a frame stores, the window that it opens cannot read.
  const access = embedded && api.token ? `#${new URLSearchParams({ token: api.token })}` : "";
  const toMatch = (id) => ({ href: `/m/${id}${access}`, target: embedded ? "_blank" : null });
  const onMatches = (series) => matchesDialog(api, tournament, series, toMatch);
  const look = { onMatches, toMatch, chosen: {}, redraw: draw };
  const [header, tabs, body] = [h("header.row.spread"), h("nav.tabs", { "aria-label": "Views" }), h(".stack.loose")];
  const [laurels, about, zone] = [h("div"), h("div"), h("p.muted.small.zone")];
  let described;
  const join = joinPanel(embedded);
  const finder = entrantFinder(look, goTo);
  const tabBar = h(".tab-bar.no-print", tabs, h(".finder", finder.input));
  fill(main, h(".stack", header, join.element, about, laurels, tabBar, finder.answers, body, zone));
  addEventListener("popstate", () => tournament && returnToPlace(look));
  // Any click may lead away.
  addEventListener("click", () => keepPlace(look), { capture: true });

  /** Shows the entrant's next series, or else their row. Back returns to the answer. */
  function goTo(entrant, series) {
    const address = addressWith({ tab: series || !tournament.stage ? "bracket" : "standings" });
    if (history.state?.jumped) history.replaceState(history.state, "", address);
    else {
      keepPlace(look);
      history.pushState({ jumped: true }, "", address);
    }
    Object.assign(look, { sought: series?.id, chosen: {} });
    draw();
    body
      .querySelector(series ? ".is-sought" : `[data-entrant="${entrant.id}"]`)
      ?.scrollIntoView({ block: "center", inline: "center" });
    keepPlace(look);
  }

  function draw() {
    finder.draw(tournament);
    const all = tabsOf(tournament);
    const [current, , content] = all.find(([name]) => name === fragment().get("tab")) ?? all[0];
    const link = ([tab, label]) =>
      h("a", { href: addressWith({ tab }), "data-key": tab, "aria-current": tab === current ? "page" : null }, label);
    fill(header, heading(tournament, context));
    // Drawn afresh, it would fold itself while someone reads it.
    if (described !== tournament.description) fill(about, description(tournament, { folds: true }));
    described = tournament.description;
    about.hidden = !described;
    fill(zone, zoneNote()).hidden = !tournament.hasTimes;
    fill(laurels, champion(tournament)).hidden = tournament.status !== "finished";
    fill(tabs, all.map(link));
    fill(body, content(tournament, look));
  }

  return (now) => {
    const isFirst = !tournament;
    tournament = now;
    join.update(now);
    if (isFirst && !embedded) about.after(seasonLine(api, now.id));
    if (isFirst) returnToPlace(look);
    else draw();
  };
}
