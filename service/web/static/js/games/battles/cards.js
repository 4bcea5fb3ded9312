// Battle cards: small on the table, and in full when they are picked up.

import { h } from "../../shell/dom.js";
import { piece, titled } from "../parts.js";
import { effectWords } from "./vocabulary.js";

export const ENERGY_MARKS = {
  Grass: "🍃",
  Fire: "🔥",
  Water: "💧",
  Lightning: "⚡",
  Psychic: "🔮",
  Fighting: "👊",
  Darkness: "🌙",
  Metal: "⚙️",
  Fairy: "🌸",
  Dragon: "🐉",
  Colorless: "⭐",
};

const HUES = { Grass: 90, Fire: 5, Water: 190, Lightning: 35, Psychic: 265, Fighting: 15, Darkness: 225, Fairy: 310 };

export const energies = (list) =>
  h(
    "span.energies",
    list.map((energy) =>
      h("i", { role: "img", "aria-label": `${energy} energy`, title: energy }, ENERGY_MARKS[energy]),
    ),
  );

export const damageOf = (move) => `${move.damage || ""}${move.damage_sign ?? ""}`;

export function kindOf(card) {
  if (card.kind !== "pokemon") return titled(card.kind);
  return [card.legendary && "Legendary", card.evolves_from ? "Evolution" : "Basic", card.mark]
    .filter(Boolean)
    .join(" ");
}

/** Cards have no pictures, so each gets a colour and an initial from its name, or from its type. */
function art(card) {
  const letters = [...card.name];
  const hue = HUES[card.types?.[0]] ?? letters.reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 0);
  return h("span.art", { style: { "--hue": hue }, "aria-hidden": true }, ENERGY_MARKS[card.types?.[0]] ?? letters[0]);
}

export const standing = (fighter) => `${fighter.hp - fighter.damage}/${fighter.hp} HP`;

/** `fighter` is the card as it stands in play. */
export function smallCard(card, use, { fighter = null, playable = false } = {}) {
  const strength = fighter ? standing(fighter) : card.hp ? `${card.hp} HP` : kindOf(card);
  const share = fighter && Math.max(0, 1 - fighter.damage / fighter.hp);
  return piece(
    ["battle-card", `kind-${card.kind}`, playable && "playable"],
    [card.name, strength, ...(fighter?.conditions ?? []), playable && "can be used"].filter(Boolean).join(", "),
    use,
    h("bdi.name", card.name),
    art(card),
    fighter &&
      h(
        "span.marks",
        energies(fighter.energy),
        fighter.attached.length > 0 && `📎${fighter.attached.length}`,
        fighter.conditions.map((one) => h("em", one)),
      ),
    fighter && h(".gauge", { class: share < 0.35 && "low" }, h("i", { style: { width: `${100 * share}%` } })),
    h("small", strength),
  );
}

export function fullCard(card, fighter = null) {
  const traits = [
    card.evolves_from && `Evolves from ${card.evolves_from}`,
    ...(card.weaknesses ?? []).map(({ type, times = 2, plus }) => `Weak to ${type} ${plus ? `+${plus}` : `×${times}`}`),
    ...(card.resistances ?? []).map(({ type, minus = 20 }) => `Resists ${type} −${minus}`),
    card.kind === "pokemon" && `Retreat ${card.retreat_cost || "free"}`,
  ].filter(Boolean);
  return h(
    "article.full-card",
    { class: `kind-${card.kind}` },
    h(
      "header",
      art(card),
      h("div", h("bdi.name", card.name), h("small", kindOf(card))),
      card.hp && h("b", fighter ? standing(fighter) : `${card.hp} HP`),
    ),
    card.text && h("p", card.text),
    card.moves?.map((move) =>
      h(
        ".card-move",
        h("header", energies(move.cost ?? []), h("bdi", move.name, move.gx && " (GX)"), h("b", damageOf(move))),
        move.text && h("p", move.text),
      ),
    ),
    traits.length > 0 && h("small", traits.join(" · ")),
    card.flavor && h("p.flavor", card.flavor),
    fighter && inPlay(fighter),
  );
}

function inPlay({ energy, conditions, stated, next_dealt: dealt, next_taken: taken }) {
  const signed = (amount) => (amount > 0 ? `+${amount}` : amount);
  const notes = [
    ...conditions.map(titled),
    ...stated.map((effect) => `Stated: ${effectWords(effect)}`),
    dealt && `${signed(dealt)} on its next attack`,
    taken && `${signed(taken)} when next attacked`,
  ].filter(Boolean);
  return (energy.length > 0 || notes.length > 0) && h(".card-move", h("p", energies(energy), " ", notes.join(" · ")));
}
