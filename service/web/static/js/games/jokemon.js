// Jokemon: a battle with a deck and prizes.

import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { deckBuilder } from "./battles/builders.js";
import { battlefield } from "./battles/field.js";
import { pips } from "./parts.js";

export { premise } from "./battles/field.js";
export const styles = ["battle"];

export const draw = (table) => battlefield(table, { noun: "deck", unit: "prize", builder: deckBuilder, supplies });

function supplies({ view }, side) {
  const label = `${counted(side.prizes_left, "prize")} left`;
  return [
    h("span", `Deck ${side.deck_size}`),
    h("span", "Prizes ", pips(side.prizes_left, view.settings.prizes, label)),
  ];
}
