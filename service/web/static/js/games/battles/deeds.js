// A battle's legal moves, as buttons that say what they do.

import { button, dialog } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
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

export function deedWords(table, move) {
  const own = (place) => fighterName(table, table.me, place);
  if (move.type === "retreat")
    return `Retreat to ${own(move.to)}${move.pay?.length ? `, paying ${move.pay.join(", ")}` : ""}`;
  if (move.type === "move_energy")
    return `Take ${move.energy} from ${move.source == null ? "the reserve" : own(move.source)}`;
  const source = sourceOf(table, move);
  const attacking = move.type === "attack";
  return [
    attacking ? `${source.name} ${damageOf(source)}`.trim() : verb(table, move, source),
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
  if (needed) stateEffects(table, move, source);
  return needed;
}

/** Shows a card in full, with what is attached to it and a button for each of `moves`. */
export function pickUp(table, id, { fighter = null, moves = [] } = {}) {
  const { cards } = table.state;
  const deed = (move, close) =>
    button(
      deedWords(table, move),
      async () => {
        if (!askedToState(table, move)) await table.send(move);
        close();
      },
      { class: move.type !== "move_energy" && "primary" },
    );
  dialog(cards[id].name, (close) => [
    fullCard(cards[id], fighter),
    moves.length > 0 &&
      h(
        ".deeds",
        moves.map((move) => deed(move, close)),
      ),
    fighter?.attached.map((attached) => fullCard(cards[attached])),
  ]);
}
