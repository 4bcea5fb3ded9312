// The table of both battle games: benches, actives and a hand. A tap picks a card up, to read it or to use it.

import { dialog } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { actions, control, moveButton, movesOf, piece, prompt, seating, seatTag } from "../parts.js";
import { fullCard, smallCard, standing } from "./cards.js";
import { askedToState, attackName, deedWords, movesAtPlace, movesWithCard, pickUp } from "./deeds.js";
import { effectWords } from "./vocabulary.js";

/** `game` has the `noun` for what a player brings, its `builder`, the score's `unit` and a side's `supplies`. */
export function battlefield(table, game) {
  const {
    near,
    others: [far],
  } = seating(table);
  const { state } = table;
  if (state.phase === "bringing") return [bringer(table, far, game), bringer(table, near, game), bringing(table, game)];
  return [
    h(
      ".arena",
      [near, far].map((seat) => h(".corner-of", seatTag(table, seat), active(table, seat))),
    ),
    turnControls(table),
    hand(table, near),
    [near, far].map((seat) => holdings(table, seat, game)),
    hand(table, far),
    h(".actions.footnote", state.turn > 0 && `Turn ${state.turn} · Scores are ${game.unit}s`, terrain(table)),
  ];
}

/** Moves name fighters by their places, and a card played out of turn can change who stands there. */
export function premise({ state, me }, move = {}) {
  if (!state.turn) return state.phase;
  const [mine, theirs] = [state.sides[me], state.sides[1 - me]];
  const outOfTurn = move.type === "play";
  const fighters = [mine.active, ...mine.bench, theirs.active, move.target > 0 && theirs.bench[move.target - 1]];
  return [outOfTurn || state.turn, fighters.map((fighter) => fighter && [fighter.card, fighter.damage])];
}

const bringer = (table, seat, { noun }) =>
  seatTag(table, seat, { score: null, note: table.state.sides[seat].brought ? `has a ${noun}` : `no ${noun} yet` });

function bringing(table, { noun, builder }) {
  if (!table.moves.length) return prompt(`The battle begins when both have brought a ${noun}.`);
  const ready = (move, index) => moveButton(table, `ready-${index}`, h("bdi", move[noun]), move, "ready-deck");
  return [
    prompt(`Bring a ready ${noun}, or build your own.`),
    h(".ready-decks", table.moves.map(ready)),
    actions(control("build", () => table.attempt(() => builder(table)), {}, `Build a ${noun}`)),
  ];
}

function holdings(table, seat, { supplies }) {
  const { cards, sides } = table.state;
  const side = sides[seat];
  const browse = () => dialog(`${table.name(seat)}'s discards`, () => side.discard.map((id) => fullCard(cards[id])));
  return h(
    ".stack.tight",
    bench(table, seat),
    h(
      ".supplies",
      h("span", `Hand ${side.hand_size}`),
      supplies(table, side),
      control(
        `discards-${seat}`,
        side.discard.length > 0 && browse,
        { class: "small quiet" },
        `Discards ${side.discard.length}`,
      ),
    ),
  );
}

function fighterCard(table, seat, fighter) {
  const moves = seat === table.me ? movesAtPlace(table, fighter.place) : [];
  const use = {
    key: `place-${seat}-${fighter.place}`,
    action: () => pickUp(table, fighter.card, { seat, place: fighter.place }),
  };
  return smallCard(table.state.cards[fighter.card], use, { fighter, playable: moves.length > 0 });
}

function active(table, seat) {
  const side = table.state.sides[seat];
  const vacant = side.has_chosen
    ? piece("battle-card face-down", "Chosen in secret")
    : piece("battle-card vacant", "No active");
  return side.active ? fighterCard(table, seat, side.active) : vacant;
}

const whose = (table, seat) => (seat === table.view.you ? "Your" : [h("bdi", table.name(seat)), "’s"]);

const cardRow = (table, seat, what, cards) =>
  h(
    ".card-row",
    { class: `seat-${seat}`, role: "group", "aria-label": `${table.name(seat)}'s ${what}` },
    h("span.caption", whose(table, seat), ` ${what}`, !cards.length && " is empty"),
    cards,
  );

function bench(table, seat) {
  const cards = table.state.sides[seat].bench.map((fighter) => fighterCard(table, seat, fighter));
  return cardRow(table, seat, "bench", cards);
}

function terrain({ state: { terrain: laid, cards } }) {
  if (!laid) return null;
  const show = () =>
    dialog("Terrain", () => [
      fullCard(cards[laid.card]),
      laid.effects.map((effect) => h("p", `In force: ${effectWords(effect)}`)),
    ]);
  return control("terrain", show, { class: "small" }, cards[laid.card].name);
}

function hand(table, seat) {
  const held = table.state.sides[seat].hand;
  const card = (id, index) => {
    const moves = seat === table.me ? movesWithCard(table, id) : [];
    return smallCard(
      table.state.cards[id],
      { key: `hand-${seat}-${index}`, action: () => pickUp(table, id, { seat }) },
      { playable: moves.length > 0 },
    );
  };
  return held?.length > 0 && cardRow(table, seat, "hand", held.map(card));
}

function turnControls(table) {
  if (!table.moves.length) return null;
  const { me, state } = table;
  const [[ending], attacks, retreats] = ["end_turn", "attack", "retreat"].map((type) => movesOf(table, type));
  const play = (move) => () => askedToState(table, move) || table.attempt(() => table.send(move));
  // With several ways to aim it, a move opens the card that lists them.
  const choose = (only) => () => pickUp(table, state.sides[me].active.card, { seat: me, place: 0, only });
  const attack = (name, index) => {
    const ways = attacks.filter((move) => move.move === name);
    const [action, words] =
      ways.length > 1
        ? [choose((move) => move.move === name), attackName(table, ways[0])]
        : [play(ways[0]), deedWords(table, ways[0])];
    return control(`attack-${index}`, action, { class: "primary" }, words);
  };
  const promote = (move) => {
    const fighter = state.sides[me].bench[move.place - 1];
    const label = [h("bdi", fighter.name), h("small", standing(fighter))];
    return control(`promote-${move.place}`, play(move), { class: "primary promotion" }, label);
  };
  const controls = [
    ...movesOf(table, "promote").map(promote),
    ...[...new Set(attacks.map((move) => move.move))].map(attack),
    retreats.length > 0 &&
      control(
        "retreat",
        choose((move) => move.type === "retreat"),
        {},
        "Retreat",
      ),
    ending && control("end-turn", play(ending), {}, "End the turn"),
  ].filter(Boolean);
  return [prompt(advice(table)), controls.length > 0 && actions(controls)];
}

function advice(table) {
  const may = (type) => movesOf(table, type).length > 0;
  if (may("choose_active")) return "Tap the card that you start with.";
  if (may("promote")) return "Choose your new active.";
  if (may("move_energy"))
    return `Tap your Pokémon to give it energy (${table.state.energy_moves_left} left), or a card to play it.`;
  if (may("end_turn")) return "Tap a card to read it or play it.";
  if (may("attack") || may("retreat")) return `Play any cards, then ${["attack", "retreat"].filter(may).join(" or ")}.`;
  return table.view.waiting_on.includes(table.me)
    ? "Play a card as your active first."
    : "You may play a heal or terrain card at any time.";
}
