// Standings as a table.

import { h } from "../shell/dom.js";
import { BYES, counted, figure, listed, statusBadge, TIEBREAKS } from "../shell/words.js";
import { awaitingRulings, grouped, isActive, isHeat, isKnockout } from "./model.js";

const MOST_NAMED = 8;

/** The rows of one group of a stage, or without a group those of the whole stage. */
export function groupRows(tournament, stage, group) {
  const rows = tournament.standingsOf(stage);
  return group ? rows.filter((row) => row.group === group).sort((a, b) => a.group_rank - b.group_rank) : rows;
}

/** [{title, rows, stage, group}]: a stage's table, or one for each of its groups. */
export function stageTables(tournament, stage) {
  const groups = stage.groups.length ? stage.groups.map((_, index) => index + 1) : [null];
  return groups.map((group) => ({
    title: tournament.inStage(stage, group ? `Group ${group}` : "Standings"),
    rows: groupRows(tournament, stage, group),
    stage,
    group,
  }));
}

/** Gives a row's rank in words. All who can still win a knockout share rank 1, which would read as first place. */
function ranking(tournament, contests, group) {
  if (group) return (row) => row.group_rank;
  if (tournament.status === "finished") return (row) => row.rank;
  const inKnockout = new Set(contests.filter(isKnockout).flatMap((series) => series.entrants));
  const nothingPlayed = !contests.some((one) => one.status === "finished");
  return (row) => (row.rank === 1 && inKnockout.has(row.entrant) ? "Still in" : nothingPlayed ? "–" : row.rank);
}

/** Says what the marks in a table mean, and why they fall there if the ranks do not show it. */
function qualifyingNote(rows, { advance }, complete) {
  const last = rows.findLast((row) => row.goes_on);
  if (!last) return null;
  const passedOver = rows.slice(0, rows.indexOf(last)).filter((row) => !row.goes_on);
  const rankOf = (row) => row.group_rank ?? row.rank;
  const level = rows.slice(rows.indexOf(last) + 1).some((row) => rankOf(row) === rankOf(last));
  const through = rows.filter((row) => row.goes_on).length;
  const couldGoOn = rows.filter((row) => row.goes_on || isActive(row)).length;
  const chosen = passedOver.some(isActive) || through !== Math.min(advance, couldGoOn);
  const words = [
    !complete && "The marked places go on, as the table stands.",
    passedOver.some((row) => !isActive(row)) &&
      `Whoever leaves before the ${last.group ? "groups end" : "stage ends"} cannot go on.`,
    complete && chosen && "An official’s decision sets who goes on, not this table alone.",
    complete && level && !chosen && "No tiebreak parts the last place, so the better seed goes on.",
  ].filter(Boolean);
  return words.length > 0 && h("p.table-note", words.join(" "));
}

/** A bye in a table gives points but is no win, so without this note the two columns would seem to disagree. */
function byeNotes(contests) {
  const byes = contests.filter((one) => one.outcome === "bye" && !isKnockout(one));
  return (row) =>
    grouped(
      byes.filter(({ entrants }) => entrants.includes(row.entrant)),
      (one) => one.bye_kind,
    ).map((own) => h(".byes", `+ ${counted(own.length, BYES[own[0].bye_kind ?? "full"].toLowerCase())}`));
}

/** [heading, cell] for each column after the name. Points of different stages cannot be compared, so need a `stage`. */
function columnsOf(tournament, rows, stage, contests) {
  const number = (...content) => h("td.number", content);
  const byeNote = byeNotes(contests);
  const reached = (row) => h("td.number.reached", row.stage && tournament.stageName(tournament.stages[row.stage - 1]));
  const played = (row) => row.wins + row.draws + row.losses;
  const record = () => {
    if (stage?.has_table === false) return ["Won–lost", (row) => number(`${row.wins}–${row.losses}`)];
    if (!contests.some(isHeat))
      return ["W–D–L", (row) => number([row.wins, row.draws, row.losses].join("–"), byeNote(row))];
    return stage ? ["Played", (row) => number(played(row))] : ["Won", (row) => number(`${row.wins} of ${played(row)}`)];
  };
  const tiebreak = (id) => (row) => {
    const found = row.tiebreaks.find((one) => one.id === id);
    return h("td.number.muted", found && figure(found.value));
  };
  const tiebreaks = stage && rows.some((row) => row.tiebreaks.length) ? stage.tiebreaks : [];
  return [
    !stage && ["Reached", reached],
    stage?.has_table && ["Points", (row) => h("td.number.points", figure(row.points))],
    record(),
    ...tiebreaks.map((id) => [TIEBREAKS[id], tiebreak(id)]),
  ].filter(Boolean);
}

/** Of the whole event, or of a `stage` or one `group` of it, where the places that go on are marked. */
export function standingsTable(tournament, rows, look, { stage = null, group = null } = {}) {
  stage ??= tournament.hasStages ? null : tournament.stages[0];
  const heading = (label) => h("th.number", { scope: "col" }, label);
  const contests = stage ? tournament.contestsOf(stage) : tournament.contests;
  const columns = columnsOf(tournament, rows, stage, contests);
  const rankOf = ranking(tournament, contests, group);
  const complete = group
    ? contests.every((one) => one.group !== group || one.status === "finished")
    : stage?.status === "finished";
  const line = (row) =>
    h(
      "tr",
      {
        class: [look.found?.has(row.entrant) && "found", stage && row.goes_on && "through"],
        "data-entrant": row.entrant,
      },
      h("td.number", rankOf(row)),
      h(
        "th",
        { scope: "row" },
        h("bdi", row.name),
        !isActive(row) && [" ", statusBadge(row.status)],
        complete && row.goes_on && [" ", h("span.badge.good", "Goes on")],
      ),
      columns.map(([, cell]) => cell(row)),
    );
  const table = h(
    "table.standings",
    h(
      "thead",
      h(
        "tr",
        heading("Rank"),
        h("th", { scope: "col" }, "Entrant"),
        columns.map(([label]) => heading(label)),
      ),
    ),
    h("tbody", rows.map(line)),
  );
  const key = `standings-${stage?.number}-${group}`;
  return h(
    ".card.standings-card",
    h(".scroll", { "data-key": key, tabindex: 0, role: "region", "aria-label": "Standings" }, table),
    stage && rows.some((row) => row.goes_on) && qualifyingNote(groupRows(tournament, stage, group), stage, complete),
  );
}

export const entrantList = (entrants, look) =>
  h(
    ".pairings",
    entrants.map((entrant) =>
      h(
        ".series",
        h(
          "span.side",
          { class: look.found?.has(entrant.id) && "found", "data-entrant": entrant.id },
          h("span.seed", entrant.seed),
          h("bdi.name", { title: entrant.name }, entrant.name),
          h("span.score", entrant.status === "checked_in" && h("span", { title: "Checked in" }, "✓")),
        ),
      ),
    ),
  );

function whyNoChampion(tournament) {
  const { has_table: hasTable, groups, tiebreaks } = tournament.currentStage;
  if (!hasTable) return "Nobody won the final.";
  if (groups.length > 1) return "Each group has its own winner.";
  const first = tournament.standings.filter((row) => row.rank === 1);
  const who = first.length > MOST_NAMED ? counted(first.length, "entrant") : listed(first.map((row) => row.name));
  return `${who} share first place: they ended level on points${tiebreaks.length ? " and on every tiebreak" : ""}.`;
}

/** The champion of a finished tournament, or why it has none. */
export function champion(tournament) {
  if (tournament.status !== "finished") return null;
  if (!tournament.champion) return h("p.notice.no-champion", h("strong", "No champion. "), whyNoChampion(tournament));
  const disqualified = tournament.entrantsById.get(tournament.champion)?.status === "disqualified";
  return h(
    ".champion",
    h("img", { src: "/static/icon.svg", alt: "" }),
    h(
      "div",
      h("span.eyebrow", "Champion"),
      h("strong", tournament.nameOf(tournament.champion)),
      disqualified && "Disqualified, but the results that they had stand.",
      awaitingRulings(tournament) > 0 && h("p", "Not final: a dispute awaits a ruling."),
    ),
  );
}
