// Where an entrant stands in their tournament: check-in, then the next opponent and table, then the final place.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { BYES, listed, ordinal } from "../shell/words.js";
import { description } from "../tournament/heading.js";
import { stageName } from "../tournament/model.js";
import { advanceWords } from "../tournament/stages.js";
import { awaitsWindow, hasWindow, moment, plannedWindow, windowWords } from "../tournament/times.js";
import { contestOf, missedTheCut, stageReached } from "./entrant.js";

const OUT = {
  withdrawn: ["You have withdrawn", "The organizer can bring you back in."],
  disqualified: ["You have been disqualified", "Speak to the organizer."],
  absent: ["You were not checked in", "The tournament started without you. Ask the organizer for a late entry."],
};
const BYE_SCORES = { full: "It scores as a full bye.", half: "It scores as a draw.", zero: "It scores nothing." };

const news = (title, words, ...more) => h("section.card.whereabouts", h("h2", title), h("p.muted", words), more);

const claimOf = ({ player, appeal, title, match, text }) =>
  !match ? text.replace(/\.$/, "") : `\u2068${player}\u2069 has ${appeal ? "appealed against a ruling" : "disputed a match"}${title ? ` (${title})` : ""}`;

function finalPlace({ me, tournament, rank, disputes }) {
  const isChampion = tournament.champion === me.entrant;
  if (disputes.length) {
    const asItStands = rank && `As it stands you are ${isChampion ? "the winner" : ordinal(rank)}.`;
    return news("The result is not final", `${claimOf(disputes[0])}, and an official has yet to rule. ${asItStands || ""}`);
  }
  if (isChampion) return news("🏆 You are the champion!", "The tournament is over, and you have won it.");
  if (rank === 1 && tournament.no_champion) return news("You share first place", `There is no champion. ${tournament.no_champion}`);
  return news(rank ? `You finished ${ordinal(rank)}` : "The tournament is over", "Thank you for playing.");
}

export const voidTitle = ({ me }) =>
  me.title_void &&
  h("p.notice.danger", h("strong", "Your title is void. "), "An official’s decision has changed a result that it rested on.");

function bookedByes({ me, tournament }) {
  const byes = tournament.entrants.find(({ id }) => id === me.entrant)?.byes ?? [];
  const words = byes.map(({ round, kind }) => `a ${BYES[kind].toLowerCase()} in round ${round}`);
  return words.length > 0 && h("p.muted.booked", `You have ${listed(words)}.`);
}

function comingRound(stage, round) {
  const window = plannedWindow(stage, round);
  return hasWindow(window) && h("p.window", `Round ${round} is played ${windowWords(window)}.`);
}

function wentOn({ me, tournament }) {
  const stage = stageReached(tournament, me.entrant);
  return stage?.number > 1 && h("p.went-on", `You went on to ${stageName(tournament.stages, stage)}.`);
}

function beforeTheStart(entrant) {
  const { me, tournament, checkIn } = entrant;
  const about = [
    tournament.starts_at && h("p", `It starts on ${moment(tournament.starts_at)}, your time.`),
    comingRound(tournament.stages[0], 1),
    bookedByes(entrant),
    description(tournament),
  ];
  if (me.status === "checked_in" || !tournament.options.check_in) {
    const title = me.status === "checked_in" ? "You are checked in" : "You are entered";
    return news(title, "Keep this page open. Your first opponent will appear here.", about);
  }
  return news(
    "Check in to play",
    "Only those who have checked in are paired.",
    button("Check in", checkIn, { class: "primary large", "data-key": "check-in" }),
    about,
  );
}

function nothingToPlay(entrant) {
  const { me, tournament, rank, rest } = entrant;
  const { stages, round } = tournament;
  if (me.disputes.length) return news("Waiting for a ruling", "It may change what you play next.");
  if (missedTheCut(tournament, me.entrant)) {
    const last = stageReached(tournament, me.entrant);
    const place = rank ? ` You are ${ordinal(rank)} in the whole event.` : "";
    return news("You missed the cut", `You did not go on to ${stageName(stages, stages[last.number])}.${place}`);
  }
  const stage = stages[tournament.stage - 1];
  if (!stage.has_table)
    return news("You have no more matches", "Thank you for playing. Your final place will appear here.");
  const cut = stage.advance && h("p.muted", `${advanceWords(stage)} to ${stageName(stages, stages[stage.number])}.`);
  const more = [round < stage.rounds && comingRound(stage, round + 1), wentOn(entrant), bookedByes(entrant), cut];
  const again = "If you are paired again, it will appear here.";
  if (rest === "out") return news(`You are not playing in round ${round}`, again, more);
  if (rest) return news(`You have a ${BYES[rest].toLowerCase()} in round ${round}`, `${BYE_SCORES[rest]} ${again}`, more);
  return news("Nothing to play just now", again, more);
}

/** Takes what `followEntrant` tells, the command `checkIn` and the `reports` to show. `inPlay` makes it brief, above a match. */
export function whereabouts(entrant) {
  const { me, tournament } = entrant;
  if (tournament.status === "cancelled") return news("The tournament is cancelled", "There is nothing more to play.");
  if (OUT[me.status]) return news(...OUT[me.status]);
  if (tournament.status === "registration") return beforeTheStart(entrant);
  if (tournament.status === "finished") return finalPlace(entrant);
  return contestOf(me) ? nextSeries(entrant) : nothingToPlay(entrant);
}

function whyWait({ me, tournament, series, disputes, matches }) {
  if (tournament.status === "paused") return "The tournament is paused.";
  if (series?.held) {
    const cause = disputes.length ? claimOf(disputes[0]) : "An earlier result is in dispute";
    return `On hold: ${cause}, which could change who plays here. Play goes on after the ruling.`;
  }
  if (series?.reports?.length > 1) return "Your reports differ, so an official decides the result.";
  if (series?.reports?.length) return null;
  if (matches.some((match) => match.series === contestOf(me) && match.disputed && match.id !== me.match))
    return "An earlier match of this series is in dispute, and an official has yet to rule.";
  if (me.overdue) return "Overdue: the time to play this has run out. Speak to an official, who will decide what happens.";
  if (series && awaitsWindow(series)) return "You can play once it opens. This page will change by itself.";
  return me.opponents.length > 0 && !me.called && "You have not been called yet. Stay close.";
}

function windowOf({ me, series, inPlay }) {
  const opens = series && awaitsWindow(series) && me.opens_at && `Opens ${moment(me.opens_at)}`;
  const closes = me.closes_at && `${me.overdue ? "Closed" : "Closes"} ${moment(me.closes_at)}`;
  // Once play has begun the window decides nothing, and the board needs the room.
  if (inPlay && me.series_status === "playing") return null;
  return (opens || closes) && h("p.window", [opens, closes].filter(Boolean).map((words) => [h("time", words), " "]));
}

function alsoOverdue({ me }) {
  const names = listed(me.also_overdue.map(({ name }) => `\u2068${name}\u2069`));
  const words = me.overdue ? `Also overdue: against ${names}.` : `Overdue: against ${names}. Speak to an official.`;
  return me.also_overdue.length > 0 && h("p.muted.small.also-overdue", words);
}

function nextSeries(entrant) {
  const { me, tournament, inPlay, reports } = entrant;
  const fact = (label, ...value) => h("div", h("dt.eyebrow", label), h("dd", value));
  const wait = whyWait(entrant);
  const afterwards = tournament.options.self_report && me.series ? "report the result here" : "give the result to an official";
  const mayForfeit = me.series && me.match && me.closes_at && me.series_status === "ready" && !me.overdue;
  const named = tournament.stages.length > 1 && !me.title.startsWith(me.stage_name) && !inPlay;
  const title = named ? `${me.stage_name} · ${me.title}` : me.title;
  const opponents = me.opponents.map(({ name }, index) => [index ? ", " : "v ", h("bdi", name)]);
  // The board names everyone at the table.
  const against = me.heat && inPlay ? `Seat ${me.seat + 1}` : opponents.length ? opponents : "Opponent to be decided";
  return h(
    "section.card.whereabouts",
    { class: [inPlay && "brief", me.heat && "at-a-table"] },
    h(
      "dl",
      me.heat && me.station && fact("Go to", h("bdi", me.station)),
      me.heat && !inPlay && fact("Seat", me.seat + 1),
      fact(title, against),
      !me.heat && me.station && fact("Go to", h("bdi", me.station)),
    ),
    windowOf(entrant),
    wait && h("p.muted", wait),
    mayForfeit && h("p.muted.small", "If only one of you is ready when it closes, that one wins."),
    me.called &&
      !me.overdue &&
      tournament.game === "reported" &&
      !entrant.series?.reports?.length &&
      h("p.muted", `Play ${me.closes_at ? "before it closes" : "now"}, then ${afterwards}.`),
    reports,
    !(inPlay && me.series_status === "playing") && [wentOn(entrant), bookedByes(entrant), alsoOverdue(entrant)],
  );
}
