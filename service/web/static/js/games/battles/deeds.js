// A battle's legal moves, as buttons that say what they do.

import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { moveDialog } from "../move_dialog.js";
import { damageOf, fullCard } from "./cards.js";
import { isProse, stateEffects } from "./statement.js";

const VERBS = {
  choose_active: "Start with this one",
  bench: "Put on the bench",
  evolve: "Evolve",
  play: "Play",
  promote: "Make it the active",
};

export const movesWithCard = (table, id) => table.moves.filter((move) => move.card === id);

/** What can be done by picking up one's own fighter at `place`. */
export const movesAtPlace = (table, place) =>
  table.moves.filter((move) =>
    move.type === "attack" ? place === 0 : (move.type === "promote" ? move.place : move.to) === place,
  );

function fighterName({ state }, seat, place) {
  const { active, bench } = state.sides[seat];
  if (place === 0) return active?.name ?? "the active";
  const { name } = bench[place - 1];
  return [active, ...bench].filter((one) => one?.name === name).length > 1 ? `${name} (bench ${place})` : name;
}

/** The card, or the move on the active's card, that a move sets off. */
function sourceOf({ state, me }, move) {
  if (move.type === "attack")
    return state.cards[state.sides[me].active.card].moves.find(({ name }) => name === move.move);
  return move.type === "choose_active" ? null : state.cards[move.card];
}

function verb({ state, me }, move, card) {
  if (move.type !== "play" || card.kind !== "jokemon") return VERBS[move.type];
  return state.sides[me].active ? VERBS.bench : VERBS.promote;
}

export function attackName(table, move) {
  const source = sourceOf(table, move);
  return `${source.name} ${damageOf(source)}`.trim();
}

export function deedWords(table, move) {
  const own = (place) => fighterName(table, table.me, place);
  if (move.type === "retreat")
    return `Retreat to ${own(move.to)}${move.pay?.length ? `, paying ${move.pay.join(", ")}` : ""}`;
  if (move.type === "move_energy")
    return `Take ${move.energy} from ${move.source == null ? "the reserve" : own(move.source)}`;
  const source = sourceOf(table, move);
  const attacking = move.type === "attack";
  return [
    attacking ? attackName(table, move) : verb(table, move, source),
    move.on != null && `${move.type === "evolve" ? "" : attacking ? "with " : "on "}${own(move.on)}`,
    move.target > 0 && `at ${fighterName(table, 1 - table.me, move.target)}`,
    move.revive && `to revive ${table.state.cards[move.revive].name}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Opens the statement of effects if the move needs one, and says whether it did. */
export function askedToState(table, move) {
  const source = sourceOf(table, move);
  const needed = table.view.game === "pokemon_tcg" && Boolean(source) && isProse(source);
  if (needed) stateEffects(table, move, source, deedWords);
  return needed;
}

/** The fighter that was picked up, wherever it stands by now. */
function fighterOf({ state }, id, { seat, place }) {
  const { active, bench } = state.sides[seat];
  const copies = [active, ...bench].filter((fighter) => fighter?.card === id);
  return copies.find((fighter) => fighter.place === place) ?? copies[0];
}

function movesFor(table, id, fighter, { seat, place, only }) {
  if (seat !== table.me) return [];
  if (place === undefined) return movesWithCard(table, id);
  if (only) return fighter?.place === 0 ? table.moves.filter(only) : [];
  return fighter ? movesAtPlace(table, fighter.place) : [];
}

/**
 * Shows a card in full, with what is attached to it and a button for each move that it offers.
 * `from` has its `seat`, and its `place` unless it is in a hand. With `only`, the active offers just those moves.
 */
export function pickUp(opened, id, from) {
  const card = opened.state.cards[id];
  moveDialog(opened, card.name, (table, send, close) => {
    const fighter = from.place === undefined ? null : fighterOf(table, id, from);
    const moves = movesFor(table, id, fighter, from);
    const deed = (move) =>
      button(deedWords(table, move), () => (askedToState(table, move) ? close() : send(move)), {
        class: move.type !== "move_energy" && "primary",
      });
    return [
      moves.length > 0 && h(".deeds", moves.map(deed)),
      fullCard(card, fighter),
      fighter?.attached.map((attached) => fullCard(table.state.cards[attached])),
    ];
  });
}
