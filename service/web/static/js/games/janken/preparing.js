// Before Janken's first round: a deck of one's own, where the match has them, and two specials.

import { h } from "../../shell/dom.js";
import { counted } from "../../shell/words.js";
import { actions, control, dock, drafting, moveButton, prompt, stepper, titled, toggled } from "../parts.js";
import { HAND_SHAPES } from "../signs.js";

const DECK_SIZE = 24;
const KINDS = ["watamate", "watame"];

export const SPECIALS = {
  card_swap: "Trade two cards for two random ones of theirs.",
  card_disable: "Two random cards of theirs sit the round out.",
  force_play: "A random card of theirs goes where you say.",
  blind_play: "Both play the first three cards at random.",
  switched_outcome: "In a column that you name, the winner loses.",
};

/** @type {(deck: Record<string, number>, kinds: string[]) => number} */
const copiesOf = (deck, kinds) =>
  Object.entries(deck).reduce((sum, [card, copies]) => sum + (kinds.includes(card.split("_")[0]) ? copies : 0), 0);

/** @param {any} table */
export function prepareDeck(table) {
  const standard = table.view.settings.deck;
  const deck = table.draft.deck ?? standard;
  const [total, watames, mostWatames] = [
    copiesOf(deck, KINDS),
    copiesOf(deck, ["watame"]),
    copiesOf(standard, ["watame"]),
  ];
  /** @type {(kind: string, sign: string) => Element} */
  const counter = (kind, sign) => {
    const card = `${kind}_${sign}`;
    const most = kind === "watame" ? deck[card] + mostWatames - watames : DECK_SIZE;
    /** @param {number} copies */
    const set = (copies) => drafting(table, { deck: { ...deck, [card]: copies } })();
    return stepper(card, titled(card), deck[card], most, set);
  };
  const off = total - DECK_SIZE;
  const label = off ? `${off < 0 ? "Add" : "Take out"} ${counted(Math.abs(off), "card")}` : "Play with this deck";
  return [
    prompt(`Prepare your deck in secret: ${DECK_SIZE} cards, with at most ${counted(mostWatames, "Watame")}.`),
    h(
      ".deck-counts",
      h("span"),
      KINDS.map((kind) => h("b", titled(kind))),
      Object.entries(HAND_SHAPES).map(([sign, shape]) => [
        h("span.sign-name", h("span.shape", shape), titled(sign)),
        KINDS.map((kind) => counter(kind, sign)),
      ]),
    ),
    actions(moveButton(table, "confirm", label, !off && { type: "prepare_deck", deck })),
  ];
}

/** @param {any} table */
export function pickSpecials(table) {
  const specials = table.draft.specials ?? [];
  /** @param {[string, string]} special */
  const option = ([special, words]) =>
    control(
      `special-${special}`,
      drafting(table, { specials: toggled(specials, special, 2) }),
      { class: "special", "aria-pressed": specials.includes(special) },
      h("b", titled(special)),
      h("small", words),
    );
  const move = specials.length === 2 && { type: "pick_specials", specials };
  return [
    prompt("Pick two secret specials. Each works once."),
    h(".specials", Object.entries(SPECIALS).map(option)),
    dock(actions(moveButton(table, "confirm", "Take these two", move))),
  ];
}
