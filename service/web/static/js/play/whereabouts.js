// Where an entrant stands in their tournament: check-in, then the next opponent and table, then the final place.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";

const OUT = {
  withdrawn: ["You have withdrawn", "The organizer can bring you back in."],
  disqualified: ["You have been disqualified", "Speak to the organizer."],
  absent: ["You were not checked in", "The tournament started without you. Ask the organizer for a late entry."],
};
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

const ordinal = (number) => number + ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(number)];
const news = (title, words, ...more) => h("section.card.whereabouts", h("h2", title), h("p.muted", words), more);

const claimOf = ({ player, appeal, title }) =>
  `\u2068${player}\u2069 has ${appeal ? "appealed against a ruling" : "disputed a match"}${title ? ` (${title})` : ""}`;

function finalPlace({ me, tournament, rank, disputes }) {
  const isChampion = tournament.champion === me.entrant;
  if (disputes.length) {
    const asItStands = rank && `As it stands you are ${isChampion ? "the winner" : ordinal(rank)}.`;
    return news("The result is not final", `${claimOf(disputes[0])}, and an official has yet to rule. ${asItStands || ""}`);
  }
  if (isChampion) return news("🏆 You are the champion!", "The tournament is over, and you have won it.");
  return news(rank ? `You finished ${ordinal(rank)}` : "The tournament is over", "Thank you for playing.");
}

export const voidTitle = ({ me }) =>
  me.title_void &&
  h("p.notice.danger", h("strong", "Your title is void. "), "An official’s decision has changed a result that it rested on.");

/** Takes what `followEntrant` tells, and the command `checkIn`. `inPlay` makes it brief, above a match. */
export function whereabouts(entrant) {
  const { me, tournament, checkIn } = entrant;
  if (tournament.status === "cancelled") return news("The tournament is cancelled", "There is nothing more to play.");
  if (OUT[me.status]) return news(...OUT[me.status]);
  if (tournament.status === "registration") {
    if (me.status === "checked_in")
      return news("You are checked in", "Keep this page open. Your first opponent will appear here.");
    if (!tournament.options.check_in)
      return news("You are entered", "Keep this page open. Your first opponent will appear here.");
    return news(
      "Check in to play",
      "Only those who have checked in are paired.",
      button("Check in", checkIn, { class: "primary large", "data-key": "check-in" }),
    );
  }
  if (tournament.status === "finished") return finalPlace(entrant);
  if (me.series) return nextSeries(entrant);
  if (tournament.format.endsWith("elimination"))
    return news("You have no more matches", "Thank you for playing. Your final place will appear here.");
  return news("Nothing to play just now", "If you are paired again, it will appear here.");
}

function whyWait({ me, tournament, series, disputes, matches }) {
  if (tournament.status === "paused") return "The tournament is paused.";
  if (series?.held) {
    const cause = disputes.length ? claimOf(disputes[0]) : "An earlier result is in dispute";
    return `On hold: ${cause}, which could change who plays here. Play goes on after the ruling.`;
  }
  if (matches.some((match) => match.series === me.series && match.disputed && match.id !== me.match))
    return "An earlier match of this series is in dispute, and an official has yet to rule.";
  return me.opponent && !me.called && "You have not been called yet. Stay close.";
}

function nextSeries(entrant) {
  const { me, tournament, inPlay } = entrant;
  const fact = (label, value) => h("div", h("dt.eyebrow", label), h("dd", h("bdi", value)));
  const wait = whyWait(entrant);
  return h(
    "section.card.whereabouts",
    { class: inPlay && "brief" },
    h(
      "dl",
      fact(me.title, me.opponent ? `v ${me.opponent.name}` : "Opponent to be decided"),
      me.station && fact("Go to", me.station),
    ),
    wait && h("p.muted", wait),
    me.called && tournament.game === "reported" && h("p.muted", "Play now, then give the result to an official."),
  );
}
