// What a record that has passed shows, and what it cannot show.

import { bringsDecks } from "../dice/deals.js";
import { counted, listed } from "../shell/words.js";

/** @import { Referee } from "./rules/referee.js" */
/** @import { Seeds } from "./seeds.js" */
/** @import { Entry, Finding } from "./types.js" */
/** @typedef {{entries: Entry[], seeds: Seeds, referee: Referee | null, name: (seat: number) => string}} Replayed */

const GAMES_WITHOUT_CHANCE = ["utensils", "steregeopetriform", "jailers"];
const MOST_LISTED = 3;

/** @type {(topic: string, text: string) => Finding} */
const passed = (topic, text) => ({ topic, outcome: "passed", text });
/** @type {(topic: string, text: string) => Finding} */
const unchecked = (topic, text) => ({ topic, outcome: "unchecked", text });

/** @param {Replayed} replayed */
function* dice({ entries, seeds, referee }) {
  if (GAMES_WITHOUT_CHANCE.includes(entries[0].command.setup.game)) return;
  if (referee?.settings.dice === "table") {
    yield unchecked(
      "The dice",
      "They were rolled at the table, and nothing can show that the numbers entered are true.",
    );
    return;
  }
  if (referee?.dice) {
    const source = seeds.joint ? "a link from each player, given after the move was fixed" : "the players' nonces";
    const all = referee.dice === 1 ? "The one die" : `Each of the ${referee.dice.toLocaleString("en")} dice`;
    yield passed("The dice", `${all} came from the committed secret and ${source}.`);
  }
  if (!seeds.joint)
    yield unchecked(
      "Whether the server knew the dice",
      "This match had server dice. Whoever runs the server could know the dice or cards beforehand and, with one " +
        "player's help, choose them. No check can show that. Joint dice guard against it.",
    );
  else if (!referee) {
    if (seeds.counts.links)
      yield passed("The links", "Each belongs to its player's own chain, and nothing was dealt until all were in.");
    const { game, settings } = entries[0].command.setup;
    yield bringsDecks(game, settings?.as_written)
      ? unchecked(
          "The cards and coins",
          "Joint dice protect no deal here, since players bring their decks after play starts. The server saw the " +
            "cards, and could foresee every shuffle and coin.",
        )
      : unchecked(
          "Cards and coins after the opening",
          "Joint dice protect only the opening deal. The server saw the cards, and could foresee the rest.",
        );
  }
}

/** @param {Replayed} replayed */
function* thrownAway({ seeds: { dropped }, name }) {
  if (!dropped.length) return;
  const each = dropped.slice(0, MOST_LISTED).map(({ version, seat, not_recorded: seats }) => {
    const draw = seat === null ? "the opening" : `${name(seat)}'s roll`;
    return `Entry ${version} threw away ${draw}, with no link recorded from ${listed(seats.map(name))}.`;
  });
  const more = dropped.length > MOST_LISTED ? [`The audit lists all ${dropped.length}.`] : [];
  const why = "A player may have withheld a link, or the server may have dropped it.";
  yield unchecked(
    `Why ${dropped.length > 1 ? "rolls or deals were" : "a roll or deal was"} thrown away`,
    [...each, ...more, why].join(" "),
  );
}

/** @param {Replayed} replayed */
function* rules({ entries, referee }) {
  if (!referee) {
    yield unchecked(
      "The moves and the result",
      "This page knows only Pebble Poking's rules, so it did not check this game's moves or deals. “cairn verify” does.",
    );
    return;
  }
  const rulings = referee.decisions.size;
  const what = rulings ? `Every move, ${counted(rulings, "ruling")} and the result` : "Every move and the result";
  yield passed("The rules", `${what} follow the rules of Pebble Poking.`);
  if (rulings)
    yield unchecked("Whether the rulings were fair", "The rules allowed them. The audit gives their reasons.");
  if (entries[0].command.setup.berth)
    yield unchecked(
      "The tournament",
      "Its pairings, referees and options are checked by “cairn verify” on its export.",
    );
}

/**
 * @param {Replayed} replayed
 * @returns {Finding[]}
 */
export function findingsOf(replayed) {
  const { secrets } = replayed.seeds.counts;
  const committed = secrets > 1 ? `Each of its ${secrets} secrets is` : "Its secret is";
  return [
    passed("The record", `Its ${counted(replayed.entries.length, "entry", "entries")} form one unbroken chain.`),
    passed("The server's commitment", `${committed} the one that it had committed to before anyone got ready.`),
    ...dice(replayed),
    ...rules(replayed),
    ...thrownAway(replayed),
  ];
}
