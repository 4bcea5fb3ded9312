// The online Pokémon TCG: a battle with a kit, energy and a terrain.

import { h } from "../shell/dom.js";
import { kitBuilder } from "./battles/builders.js";
import { energies } from "./battles/cards.js";
import { battlefield } from "./battles/field.js";

export { premise } from "./battles/field.js";
export const styles = ["battle"];

export const draw = (table) => battlefield(table, { noun: "kit", unit: "prize point", builder: kitBuilder, supplies });

const supplies = (table, side) => [
  h("span", "Reserve ", side.reserve.length ? energies(side.reserve) : "empty"),
  side.gx_used && h("span", "GX used"),
];
