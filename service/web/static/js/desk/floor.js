// Running the event: the start, who plays now, results, pauses and the end.

import { reportSentence } from "../disputes/words.js";
import { button } from "../shell/controls.js";
import { fill, h, handsOff } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { counted } from "../shell/words.js";
import { callCard, callsOf } from "../tournament/calls.js";
import { awaitingRulings, entrantsNamed, isActive } from "../tournament/model.js";
import { stageList } from "../tournament/stages.js";
import { champion, standingsTable } from "../tournament/standings.js";
import { hasWindow, moment, zoneNote } from "../tournament/times.js";
import { whereaboutsOf } from "../tournament/whereabouts.js";
import { adjustmentControls } from "./adjustments.js";
import { askFirst } from "./as_shown.js";
import { windowDialog } from "./calendar.js";
import { nounFor } from "./effects.js";
import { opener, textInput } from "./forms.js";
import { qualifierControls } from "./qualifiers.js";
import { ownEntrant, RECUSED, recusedFrom, whyNotTheirs } from "./recusal.js";
import { resultDialog } from "./result.js";
import { startDialog } from "./start.js";
import { roundControls } from "./swiss.js";

const [MOST_CARDS, MOST_ANSWERS] = [60, 6];

function beforeStart(desk, notes) {
  const { tournament, organizes } = desk;
  const field = tournament.entrants.filter(isActive);
  const checkedIn = field.filter((entrant) => entrant.status === "checked_in").length;
  const step = (tab, label, state) =>
    h("li", h("a", { href: `#t=${tournament.id}&tab=${tab}`, "data-key": tab }, label), h("span.muted", ` · ${state}`));
  return h(
    ".card",
    h("h2", "Before the start"),
    h(
      "ol.steps",
      tournament.options.sign_up !== "closed" &&
        step("sign-ups", "Let players join", `${tournament.pending} to approve, ${tournament.waiting} waiting`),
      step("entrants", "Enter and seed the field", counted(field.length, "entrant")),
      tournament.options.check_in && step("entrants", "Check them in", `${checkedIn} of ${field.length} are here`),
      organizes &&
        step(
          "staff",
          "Name stations and referees, if you like",
          `${counted(tournament.stations.length, "station")}, ${counted(tournament.referees.length, "referee")}`,
        ),
      organizes &&
        step("links", "Hand out the player links", tournament.options.sign_up === "closed" ? "a QR code for each entrant" : "to those whom you entered"),
    ),
    organizes
      ? button("Preview the start", () => startDialog(desk), { class: "primary", "data-key": "start", place: notes })
      : h("p.muted", "The organizer starts the tournament."),
  );
}

/** "2 series", "1 heat" */
function howMany(tournament, contests) {
  const noun = nounFor(tournament, contests.map(({ id }) => id));
  return counted(contests.length, noun === "heats" ? "heat" : noun, noun);
}

function progress(tournament) {
  const { rounds, round, currentStage: stage } = tournament;
  const real = tournament.contestsOf(stage).filter(
    (one) => one.outcome !== "bye" && one.outcome !== "not_needed" && (!rounds || one.round === round),
  );
  const done = real.filter((one) => one.status === "finished").length;
  if (!real.length) return null;
  const count = `${done} of ${howMany(tournament, real)} decided${rounds ? ` in round ${round}` : ""}`;
  const words = tournament.inStage(stage, count);
  return h(
    ".stack.tight",
    h("span.muted.small", words),
    h("progress", { max: real.length || 1, value: done, "aria-label": words }),
  );
}

function switches(desk, notes) {
  const { status } = desk.tournament;
  const ask = (label, words, route) => () =>
    askFirst(desk, { title: `${label}?`, label, words, facts: (now) => now.status, route, askReason: true });
  const pausing = (now) =>
    now.status === "running" ? "Every match and clock stands still until you resume." : "It is not running any more.";
  const cancelling = (now) =>
    now.status === "registration"
      ? "It has not started. This ends it for good."
      : now.underWay
        ? "It is under way. This ends it for good, and voids its open matches."
        : "It has ended already.";
  return [
    status === "running" && opener("Pause", "pause", ask("Pause the tournament", pausing, "/pause")),
    status === "paused" &&
      button("Resume", () => desk.command("/resume"), { class: "small primary", "data-key": "pause", place: notes }),
    desk.organizes &&
      (status === "registration" || !ownEntrant(desk)) &&
      !["finished", "cancelled"].includes(status) &&
      opener("Cancel the tournament…", "cancel", ask("Cancel the tournament", cancelling, "/cancel"), {
        class: "danger",
      }),
  ];
}

/** Those that an official can do something about: the others wait for their entrants. */
export const overdueIn = ({ underWay, contests }) =>
  underWay ? contests.filter((one) => one.overdue && one.entrants.every(Boolean)) : [];

/** Whoever has no series to call has no card, so a search answers in words too. */
function answers(tournament, sought) {
  if (!sought.trim()) return null;
  const { now } = callsOf(tournament);
  const found = entrantsNamed(tournament, sought, { bestFirst: true }).slice(0, MOST_ANSWERS);
  const answer = (one) => h("p.answer", h("b", h("bdi", one.name)), ` ${whereaboutsOf(tournament, one, now).words}`);
  return h(".stack.tight", { role: "status" }, found.length ? found.map(answer) : h("p.muted", "Nobody has that name."));
}

function callSections(desk, sought, recused) {
  const { tournament } = desk;
  const found = new Set(entrantsNamed(tournament, sought).map((entrant) => entrant.id));
  const card = (waits) => (series) => {
    const match = series.matches.at(-1);
    const barred = whyNotTheirs(desk, series, recused);
    const ruling = { href: `#t=${tournament.id}&tab=disputes`, "data-key": `dispute-${series.id}` };
    const enter = () => resultDialog(desk, series);
    const actions = [
      series.reports?.map((one) => h("p.small.whole-row", reportSentence(one, series.entrants, tournament))),
      series.report_stands_at && h("p.hint.whole-row", `Unanswered, it stands from ${moment(series.report_stands_at)}.`),
      barred && h("p.hint.whole-row", barred),
      !barred &&
        (series.disputes.some((id) => tournament.disputes.includes(id))
          ? h("a.button.small.primary", ruling, "Rule on the dispute")
          : opener("Enter result", `result-${series.id}`, enter, { class: !match && !waits && "primary" })),
      barred !== RECUSED && hasWindow(series) && opener("Move the window…", `window-${series.id}`, () => windowDialog(desk, series), { class: "quiet" }),
      match && h("a.button.quiet.small", { href: `/m/${match}`, "data-key": `watch-${series.id}` }, "Match"),
      match && barred !== RECUSED && h("a.button.quiet.small", { href: `#match=${match}`, "data-key": `rule-${series.id}` }, "Rulings"),
    ];
    return callCard(tournament, series, {}, { waits, actions });
  };
  const section = (title, all, waits) => {
    const series = all.filter((one) => one.entrants.some((id) => found.has(id)));
    const rest = series.length - MOST_CARDS;
    return (
      series.length > 0 &&
      h(
        "section.stack",
        h("h2", title),
        h(".calls", series.slice(0, MOST_CARDS).map(card(waits))),
        rest > 0 && h("p.muted", `And ${rest} more. Find them by name.`),
      )
    );
  };
  const { now, next } = callsOf(tournament);
  const inTime = (all) => all.filter((one) => !one.overdue);
  return [
    section("Overdue", overdueIn(tournament), false),
    section("Now", inTime(now), false),
    section("Up next", inTime(next), true),
  ];
}

/** Between the rounds of a stage its own table is what matters. */
function standingsNow(tournament) {
  const stage = tournament.currentStage;
  return tournament.underWay && stage.round_by_round
    ? standingsTable(tournament, tournament.standingsOf(stage), {}, { stage })
    : standingsTable(tournament, tournament.standings, {});
}

export function floorTab(desk) {
  const [top, notes, body, controls] = [h(".stack"), h("div"), h(".stack.loose"), h(".row")];
  const finder = textInput({
    type: "search",
    placeholder: "Find a series by name",
    "aria-label": "Find a series by name",
    oninput: update,
  });

  let recused = { version: 0, contests: [] };
  const askAboutRecusals = refresher(async () => {
    const { id, version } = desk.tournament;
    const { now, next } = callsOf(desk.tournament);
    recused = { version, contests: await recusedFrom(desk.api, id, [...now, ...next].map((one) => one.id)) };
    await handsOff();
    update();
  });

  function update() {
    const { tournament } = desk;
    if (recused.version !== tournament.version && ownEntrant(desk)) askAboutRecusals();
    const disputed = tournament.contests.filter((one) => one.disputed);
    const awaiting = awaitingRulings(tournament);
    const overdue = overdueIn(tournament);
    finder.hidden = !tournament.underWay;
    fill(controls, roundControls(desk), qualifierControls(desk), adjustmentControls(desk), switches(desk, notes));
    fill(
      top,
      tournament.status === "registration" && beforeStart(desk, notes),
      tournament.status === "paused" &&
        h("p.notice.warning", "The tournament is paused. No moves or new results are taken."),
      tournament.status === "cancelled" && h("p.notice.danger", "The tournament was cancelled."),
      overdue.length > 0 &&
        h("p.notice.warning", `Overdue: ${howMany(tournament, overdue)}. Enter a result or a forfeit, or move the window.`),
      awaiting > 0 &&
        h(
          "p.notice.danger",
          h(
            "a",
            { href: `#t=${tournament.id}&tab=disputes`, "data-key": "disputes" },
            `${awaiting > disputed.length ? counted(awaiting, "dispute") : howMany(tournament, disputed)} ${awaiting > 1 ? "await" : "awaits"} a ruling`,
          ),
        ),
      champion(tournament),
      stageList(tournament),
      tournament.underWay && progress(tournament),
    );
    const idle = tournament.contests.length > 0 && !callsOf(tournament).now.length;
    fill(
      body,
      tournament.underWay && answers(tournament, finder.value),
      callSections(desk, finder.value, recused.contests),
      idle && standingsNow(tournament),
      tournament.hasTimes && h("p.hint", zoneNote()),
    );
  }
  return { element: h(".stack", top, h(".row.spread", h("div", finder), controls), notes, body), update };
}
