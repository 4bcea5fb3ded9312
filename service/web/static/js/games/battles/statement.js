// Saying what a card's prose does, in the typed vocabulary (PK-9).

import { field, form, select } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { moveDialog } from "../move_dialog.js";
import { ENERGY_MARKS } from "./cards.js";
import { coinsIn, EFFECTS } from "./vocabulary.js";

const DEEPEST_COINS = 3;
const MODIFIERS = ["damage_dealt", "damage_taken", "more_hp"];

export const isProse = (source) =>
  !source.effects?.length && Boolean(source.text || source.damage_sign || ["heal", "terrain"].includes(source.kind));

/** Asks for the effects of `source`, a card or one of its moves, and sends `move` with them. */
export function stateEffects(opened, move, source, inWords) {
  const stays = ["pokemon", "terrain"].includes(source.kind);
  const coins = coinsIn(source.text ?? "");
  const example = (move.effects ?? []).map((effect) => (effect.type === "coin" ? { ...effect, times: coins } : effect));
  // Made once, so that what has been typed outlasts a change on the table.
  const effects = effectList("Add an effect", example, { stays, depth: 0, coins });
  moveDialog(opened, `What does ${source.name} do?`, (table, send) => {
    const isOnOffer = table.moves.some((one) => ["type", "card", "move", "on"].every((key) => one[key] === move[key]));
    if (!isOnOffer) return h("p", `${source.name} cannot be played like that any more.`);
    return statementForm(table, { move, source, effects, send, title: move.type === "evolve" && inWords(table, move) });
  });
}

function statementForm(table, { move, source, effects, send, title }) {
  const { sides, cards } = table.state;
  const [mine, theirs] = [sides[table.me], sides[1 - table.me]];
  const places = (fighters) =>
    fighters.map(({ place, name }) => [place, `${name} (${place ? `bench ${place}` : "active"})`]);
  const aim = (label, choices) =>
    choices.length > 0 && { label, choices, input: select([["", "Not needed"], ...choices]) };
  const aims = {
    on:
      move.type !== "evolve" &&
      aim("My Pokémon to heal or switch in", places([mine.active, ...mine.bench].filter(Boolean))),
    target: aim("Their benched Pokémon to hit or switch in", places(theirs.bench)),
    revive: aim(
      "The one to revive",
      [...new Set(mine.fallen)].map((id) => [id, cards[id].name]),
    ),
  };
  const asked = Object.entries(aims).filter(([, one]) => one);
  const chosen = () =>
    Object.fromEntries(
      asked
        .filter(([, { input }]) => input.selectedIndex > 0)
        .map(([name, { input, choices }]) => [name, choices[input.selectedIndex - 1][0]]),
    );
  return form(
    "State it and play",
    () => send({ ...move, ...chosen(), effects: effects.read() }),
    title && h("p", title),
    source.text && h("blockquote", source.text),
    h(
      "p.hint",
      printedDamage(source),
      "Your statement is logged beside the card's text, where your opponent can dispute it.",
    ),
    effects.element,
    asked.map(([, { label, input }]) => field(label, input)),
  );
}

function printedDamage({ damage, damage_sign: sign }) {
  if (sign === "×" || sign === "-") return `The card says ${damage}${sign}, so state all of the damage. `;
  return damage ? `The printed ${damage} damage is dealt anyway: state only what comes on top. ` : null;
}

function effectList(label, start, limits) {
  const editors = new Set();
  const list = h(".stack.tight");
  function add(effect) {
    const editor = effectEditor(effect, limits, () => {
      editors.delete(editor);
      editor.element.remove();
      adder.focus();
    });
    editors.add(editor);
    list.append(editor.element);
  }
  const allowed = ([type, { needsToStay }]) =>
    type === "coin" ? limits.depth < DEEPEST_COINS : !needsToStay || (limits.stays && !limits.depth);
  const kind = select(
    Object.entries(EFFECTS)
      .filter(allowed)
      .map(([type, { name }]) => [type, name]),
    { "aria-label": `${label}: its kind` },
  );
  const adder = h(
    "button",
    {
      type: "button",
      "aria-label": label,
      onclick: () => add({ type: kind.value, ...(kind.value === "coin" && !limits.depth && { times: limits.coins }) }),
    },
    "Add",
  );
  start.forEach(add);
  return {
    element: h(".stack.tight", list, h(".adder", kind, adder)),
    read: () => [...editors].map((editor) => editor.read()),
  };
}

function effectEditor(effect, limits, remove) {
  const { name, fields } = EFFECTS[effect.type];
  const types = {
    label: "For",
    start: null,
    choices: [[null, "every type"], ...Object.keys(ENERGY_MARKS).map((type) => [type, `${type} only`])],
  };
  const every = { ...fields, ...(MODIFIERS.includes(effect.type) && { for_type: types }) };
  const parts = Object.entries(every).map(([key, shape]) => [
    key,
    fieldEditor(shape, key in effect ? effect[key] : shape.start),
  ]);
  for (const side of effect.type === "coin" ? ["heads", "tails"] : []) {
    const branch = effectList(`Add an effect for ${side}`, effect[side] ?? [], { ...limits, depth: limits.depth + 1 });
    parts.push([side, { ...branch, element: h("fieldset", h("legend", `For each ${side}`), branch.element) }]);
  }
  const remover = h(
    "button.quiet.small",
    { type: "button", onclick: remove, "aria-label": `Remove ${name}` },
    "Remove",
  );
  return {
    element: h(
      ".effect",
      { role: "group", "aria-label": name },
      h("header", h("b", name), remover),
      parts.map(([, part]) => part.element),
    ),
    read: () => ({ type: effect.type, ...Object.fromEntries(parts.map(([key, part]) => [key, part.read()])) }),
  };
}

function fieldEditor({ label, choices, min, max }, value) {
  const input = choices
    ? select(
        choices.map(([one, words]) => [String(one), words]),
        { value: String(value) },
      )
    : h("input", { type: "number", required: true, min, max, value });
  return {
    element: field(label, input),
    read: () => (choices ? choices[input.selectedIndex][0] : input.valueAsNumber),
  };
}
