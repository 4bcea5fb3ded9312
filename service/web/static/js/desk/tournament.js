// One tournament at the desk. Its tabs get a `desk` with the newest `tournament`, and `command` to change it.

import { disputesTab } from "../disputes/list.js";
import { fill, h } from "../shell/dom.js";
import { fragment } from "../shell/tokens.js";
import { drawBracket } from "../tournament/bracket.js";
import { title } from "../tournament/heading.js";
import { awaitingRulings, Tournament, watch } from "../tournament/model.js";
import { standingsTable } from "../tournament/standings.js";
import { copyDialog } from "./copy.js";
import { entrantsTab } from "./entrants.js";
import { floorTab, overdueIn } from "./floor.js";
import { opener } from "./forms.js";
import { linkSheet } from "./links.js";
import { fieldTab, nowTab } from "./looking_on.js";
import { qualifierControls } from "./qualifiers.js";
import { recordsTab } from "./records.js";
import { ownEntrant } from "./recusal.js";
import { resultDialog } from "./result.js";
import { renameDialog, setupTab } from "./setup.js";
import { signUpsTab } from "./sign_ups.js";
import { staffTab } from "./staff.js";
import { tabs } from "./tabs.js";
import { warningNote, warningsOnArrival } from "./warnings.js";

function bracketTab(desk) {
  const element = h(".stack");
  const update = () => {
    const { tournament } = desk;
    const hasTables = !tournament.hasStages && tournament.currentStage.has_table;
    const choose = `Choose a ${tournament.heats.length ? "heat or " : ""}series to enter or correct its result.`;
    fill(
      element,
      !desk.readsOnly && h(".row.spread", h("p.muted", choose), h(".row", qualifierControls(desk))),
      drawBracket(tournament, look),
      !hasTables && [h("h2", "Standings"), standingsTable(tournament, tournament.standings, look)],
    );
  };
  const open = (contest) => resultDialog(desk, contest);
  const look = { chosen: {}, redraw: update, ...(!desk.readsOnly && { onSeries: open, onHeat: open }) };
  return { element, update };
}

const PLAYING =
  "You play in this tournament. Another official has to decide whatever changes your own series, opponent or place.";

const plays = (desk) => ownEntrant(desk) !== null;

function tabsOf(desk) {
  const { tournament, organizes, readsOnly, hasUnsavedSetup } = desk;
  const setup = ["Setup", hasUnsavedSetup?.() && h("span.badge.warning", "Not saved")];
  const disputed = awaitingRulings(tournament);
  const expectsDisputes = tournament.game !== "reported" || tournament.options.self_report;
  const overdue = overdueIn(tournament).length;
  return [
    ["run", [readsOnly ? "Now" : "Run", overdue > 0 && h("span.badge.warning", `${overdue} overdue`)], readsOnly ? nowTab : floorTab],
    ["entrants", "Entrants", readsOnly ? fieldTab : entrantsTab],
    (tournament.options.sign_up !== "closed" || tournament.waiting + tournament.pending > 0) && [
      "sign-ups",
      ["Sign-ups", tournament.pending > 0 && !["finished", "cancelled"].includes(tournament.status) && h("span.badge.warning", tournament.pending)],
      signUpsTab,
    ],
    tournament.stage !== null && ["bracket", "Bracket", bracketTab],
    (expectsDisputes || disputed > 0 || fragment().get("tab") === "disputes") && [
      "disputes",
      ["Disputes", disputed > 0 && h("span.badge.danger", disputed)],
      disputesTab,
    ],
    organizes && !plays(desk) && ["links", "Player links", (desk) => linkSheet(desk.api, tournament.id, tournament.name)],
    organizes && ["staff", "Stations and referees", staffTab],
    organizes && tournament.status === "registration" && ["setup", setup, setupTab],
    ["records", "Records", recordsTab],
  ];
}

export async function tournamentDesk(session, id) {
  const { api } = session;
  const path = `/v1/tournaments/${id}`;
  const desk = { ...session, tournament: await Tournament.read(api, path) };
  const header = h("header.row.spread.no-print");
  const warnings = h("div", warningsOnArrival(id));
  const playing = h("p.notice.no-print", PLAYING);
  const sections = tabs(desk, `t=${id}`, () => tabsOf(desk));

  function draw(tournament) {
    desk.tournament = tournament;
    document.title = `${tournament.name} · Desk · Cairn`;
    const link = (label, href) => h("a.button.small", { href, target: "_blank", "data-key": label }, label);
    fill(
      header,
      title(tournament, desk.gameName),
      h(
        ".row",
        desk.organizes &&
          opener("Rename", "rename", () => renameDialog(desk), { "aria-label": "Rename the tournament" }),
        desk.organizes && opener("Copy", "copy", () => copyDialog(desk), { "aria-label": "Copy the tournament" }),
        link("Public page", `/t/${id}`),
        link("Projector", `/t/${id}/screen`),
      ),
    );
    playing.hidden = desk.readsOnly || !plays(desk);
    return sections.draw();
  }

  await draw(desk.tournament);
  const { refresh, stop } = watch(api, desk.tournament, draw, desk.onRefused);
  desk.refresh = refresh;
  desk.warn = (answer) => fill(warnings, warningNote(answer)).firstChild?.scrollIntoView({ block: "nearest" });
  desk.drawTabs = sections.draw;
  // Pairing a large Swiss round or reading a large file takes a while.
  const patience = 120_000;
  desk.dryRun = (route, body) =>
    api.post(`${path}${route}${route.includes("?") ? "&" : "?"}dry_run=true`, body, { patience });
  desk.command = async (route, body, method = "POST", version = null) => {
    const headers = version ? { "If-Match": `"${version}"` } : {};
    const answer = await api.send(method, path + route, body, { patience, headers });
    await refresh();
    return answer;
  };
  return { element: h(".stack.tournament-desk", header, playing, warnings, sections.elements), title: desk.tournament.name, stop, turn: sections.draw };
}
