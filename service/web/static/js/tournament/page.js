// The tournament as a spectator browses it, alone or in another site's frame.

import { dialog, field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { fragment } from "../shell/tokens.js";
import { counted } from "../shell/words.js";
import { drawBracket } from "./bracket.js";
import { callCard, callsOf } from "./calls.js";
import { title } from "./heading.js";
import { entrantsNamed } from "./model.js";
import { champion, entrantList, standingsTable } from "./standings.js";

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
  if (!tournament.series.length) {
    return tournament.entrants.length
      ? entrantList(tournament.entrants, look)
      : h("p.empty", "Nobody has entered yet.");
  }
  const { now } = callsOf(tournament);
  const theirs = now.filter((series) => series.entrants.some((id) => look.found.has(id)));
  const calls = now.length <= CALLS_ABOVE_BRACKET ? now : theirs.slice(0, CALLS_ABOVE_BRACKET);
  return [
    calls.length > 0 &&
      h(
        ".calls",
        calls.map((one) => callCard(tournament, one, look)),
      ),
    drawBracket(tournament, look),
  ];
}

const standingsTab = (tournament, look) => h(".standings-page", standingsTable(tournament, tournament.standings, look));

function tabsOf(tournament) {
  if (!tournament.series.length) return [["bracket", "Entrants", bracketTab]];
  const { now } = callsOf(tournament);
  return [
    ["bracket", ["swiss", "round_robin"].includes(tournament.format) ? "Rounds" : "Bracket", bracketTab],
    ["standings", "Standings", standingsTab],
    tournament.underWay && ["calls", ["Now playing", h("span.badge", now.length)], callsTab],
  ].filter(Boolean);
}

export function pageView(main, context) {
  let tournament;
  const look = { linked: true, target: context.embedded ? "_blank" : null, chosen: {}, redraw: () => draw(tournament) };
  const [header, tabs, body] = [h("header.row.spread"), h("nav.tabs", { "aria-label": "Views" }), h(".stack.loose")];
  const [laurels, tally] = [h("div"), h(".hint", { role: "status" })];
  const finder = h("input", {
    type: "search",
    placeholder: "Find an entrant",
    "aria-label": "Find an entrant",
    oninput: look.redraw,
  });
  let visited = 0;
  finder.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    const marked = body.querySelectorAll(".found");
    marked[visited++ % marked.length]?.scrollIntoView({ block: "center", inline: "center" });
  });
  fill(main, h(".stack", header, laurels, h(".tab-bar.no-print", tabs, h(".finder", finder, tally)), body));
  addEventListener("hashchange", look.redraw);

  function draw(now) {
    tournament = now;
    const sought = finder.value.trim();
    look.found = new Set(sought ? entrantsNamed(now, sought).map((entrant) => entrant.id) : []);
    tally.textContent = !sought
      ? ""
      : look.found.size
        ? `${counted(look.found.size, "entrant")} marked. Enter goes there.`
        : "Nobody has that name.";
    const all = tabsOf(now);
    const [current, , content] = all.find(([name]) => name === fragment().get("tab")) ?? all[0];
    fill(header, heading(now, context));
    fill(laurels, champion(now)).hidden = !now.champion;
    fill(
      tabs,
      all.map(([name, label]) =>
        h("a", { href: `#tab=${name}`, "data-key": name, "aria-current": name === current ? "page" : null }, label),
      ),
    );
    fill(body, content(now, look));
  }
  return draw;
}
