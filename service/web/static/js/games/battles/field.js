// The table of both battle games: benches, actives and a hand. A tap picks a card up, to read it or to use it.

import { dialog } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { actions, control, moveButton, movesOf, piece, prompt, range, seating, seatTag } from "../parts.js";
import { fullCard, smallCard } from "./cards.js";
import { askedToState, deedWords, movesAtPlace, movesWithCard, pickUp } from "./deeds.js";
import { effectWords } from "./vocabulary.js";

const BENCH = 5;

/** `game` has the `noun` for what a player brings, its `builder`, the score's `unit` and a side's `supplies`. */
export function battlefield(table, game) {
  const {
    near,
    others: [far],
  } = seating(table);
  const { state } = table;
  if (state.phase === "bringing") return [bringer(table, far, game), bringer(table, near, game), bringing(table, game)];
  return [
    player(table, far, game),
    hand(table, far),
    bench(table, far),
    h(
      ".arena",
      active(table, far),
      h(".versus", h("b", "vs"), state.turn > 0 && `Turn ${state.turn}`, terrain(table)),
      active(table, near),
    ),
    bench(table, near),
    player(table, near, game),
    turnControls(table),
    hand(table, near),
  ];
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

function player(table, seat, { unit, supplies }) {
  const { cards, sides } = table.state;
  const side = sides[seat];
  const browse = () => dialog(`${table.name(seat)}'s discards`, () => side.discard.map((id) => fullCard(cards[id])));
  return h(
    ".stack.tight",
    seatTag(table, seat, { unit }),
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
  const use = { key: `place-${seat}-${fighter.place}`, action: () => pickUp(table, fighter.card, { fighter, moves }) };
  return smallCard(table.state.cards[fighter.card], use, { fighter, playable: moves.length > 0 });
}

function active(table, seat) {
  const side = table.state.sides[seat];
  const vacant = side.has_chosen
    ? piece("battle-card face-down", "Chosen in secret")
    : piece("battle-card vacant", "No active");
  return h(
    ".corner-of",
    { class: `seat-${seat}` },
    side.active ? fighterCard(table, seat, side.active) : vacant,
    h("bdi", table.name(seat)),
  );
}

function bench(table, seat) {
  const benched = table.state.sides[seat].bench;
  const places = range(BENCH).map((index) =>
    benched[index] ? fighterCard(table, seat, benched[index]) : h(".battle-card.vacant"),
  );
  return h(".bench", { role: "group", "aria-label": `${table.name(seat)}'s bench` }, places);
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
      { key: `hand-${seat}-${index}`, action: () => pickUp(table, id, { moves }) },
      { playable: moves.length > 0 },
    );
  };
  return (
    held?.length > 0 && h(".held-cards", { role: "group", "aria-label": `${table.name(seat)}'s hand` }, held.map(card))
  );
}

function turnControls(table) {
  const [ending] = movesOf(table, "end_turn");
  const attack = (move, index) =>
    control(
      `attack-${index}`,
      () => askedToState(table, move) || table.play(move),
      { class: "primary" },
      deedWords(table, move),
    );
  return (
    table.moves.length > 0 && [
      ending &&
        actions(movesOf(table, "attack").map(attack), moveButton(table, "end-turn", "End the turn", ending, null)),
      prompt(advice(table)),
    ]
  );
}

function advice(table) {
  const may = (type) => movesOf(table, type).length > 0;
  if (may("choose_active")) return "Tap the card that you start with.";
  if (may("promote")) return "Tap one on your bench to be your new active.";
  if (may("move_energy"))
    return `Tap a card to play it, or one of your Pokémon to give it energy (${table.state.energy_moves_left} left).`;
  if (may("end_turn"))
    return may("retreat") ? "Tap a card to play it, or your bench to retreat." : "Tap a card to read it or play it.";
  return table.view.waiting_on.includes(table.me)
    ? "Play a card as your active first."
    : "You may play a heal or terrain card at any time.";
}
