// Putting together a Jokemon deck or a Pokémon kit from the match's card set.

import { dialog, field, form, select } from "../../shell/controls.js";
import { fill, h } from "../../shell/dom.js";
import { counted } from "../../shell/words.js";
import { range, stepper } from "../parts.js";
import { ENERGY_MARKS, fullCard, kindOf } from "./cards.js";

const FIRST_HAND = 5;
const LARGEST_DECK = 60;
const LARGEST_KIT = 12;
const ENERGIES = 5;
const MOST_SHOWN = 60;

const cardSet = ({ api, view }) => api.get(`/v1/card-sets/${encodeURIComponent(view.settings.card_set)}`);
const total = (counts) => [...counts.values()].reduce((sum, count) => sum + count, 0);
const spelt = (counts) => [...counts].flatMap(([id, count]) => Array(count).fill(id));

function countInto(counts, cards) {
  counts.clear();
  for (const [id, copies] of Array.isArray(cards) ? cards.map((one) => [one, 1]) : Object.entries(cards))
    counts.set(id, (counts.get(id) ?? 0) + copies);
}

/** A list to search, with a number of copies for each card. `summary` gives the line beneath it. */
function cardPicker(cards, counts, most, summary) {
  const [list, line] = [h(".picker.scroll", { "data-key": "picker" }), h("p.notice", { role: "status" })];
  const onkeydown = (event) => event.key === "Enter" && event.preventDefault();
  const search = h("input", { type: "search", oninput: () => redraw(), onkeydown });
  const row = (card) => {
    const counter = h("div");
    const set = (count) => {
      counts.set(card.id, count);
      fill(counter, stepper(card.id, card.name, count, most, set));
      fill(line, summary());
    };
    fill(counter, stepper(card.id, card.name, counts.get(card.id) ?? 0, most, set));
    return h(
      ".picker-row",
      h(
        "details",
        h("summary", h("bdi", card.name), " ", h("small.muted", kindOf(card), card.hp && `, ${card.hp} HP`)),
        fullCard(card),
      ),
      counter,
    );
  };
  function redraw() {
    const wanted = search.value.trim().toLowerCase();
    const found = cards.filter((card) => `${card.name} ${kindOf(card)}`.toLowerCase().includes(wanted));
    const shown = [
      ...found.filter(({ id }) => counts.get(id)),
      ...found.filter(({ id }) => !counts.get(id)).slice(0, MOST_SHOWN),
    ];
    const unseen = found.length - shown.length;
    fill(
      list,
      shown.map(row),
      unseen > 0 && h("p.hint", `Search to find ${unseen} more.`),
      !found.length && h("p.hint", "No card has that name."),
    );
    fill(line, summary());
  }
  redraw();
  return { element: [field("Find a card", search), list, line], redraw };
}

function startFrom(ready, take) {
  const onchange = () => take(ready[input.selectedIndex - 1]);
  const input = select([["", "Nothing"], ...ready.map(({ name }) => [name, name])], { onchange });
  return field("Start from", input);
}

export async function deckBuilder(table) {
  const { cards, decks } = await cardSet(table);
  const { prizes } = table.view.settings;
  // In the draft, so that closing the dialog loses nothing.
  const counts = (table.draft.counts ??= new Map());
  const jokemon = () => cards.reduce((sum, { id, kind }) => sum + (kind === "jokemon" ? (counts.get(id) ?? 0) : 0), 0);
  const summary = () =>
    `${counted(total(counts), "card")}, ${jokemon()} of them Jokemon. You need ${prizes + FIRST_HAND} to ${LARGEST_DECK}, with at least ${prizes + 1} Jokemon.`;
  const picker = cardPicker(cards, counts, LARGEST_DECK, summary);
  const start = startFrom(decks, (deck) => {
    countInto(counts, deck?.cards ?? []);
    picker.redraw();
  });
  dialog("Build a deck", (close) =>
    form(
      "Bring this deck",
      () => table.send({ type: "bring_deck", cards: spelt(counts) }).then(close),
      start,
      picker.element,
    ),
  );
}

// The common card format marks no legendaries, so a kit may name any Pokémon as its own.
const SLOTS = {
  legendary: ["Legendary", (card) => card.kind === "pokemon"],
  ex: ["EX or GX", (card) => card.mark],
  heal: ["Heal card", (card) => card.kind === "heal"],
  terrain: ["Terrain card", (card) => card.kind === "terrain"],
};

export async function kitBuilder(table) {
  const { cards, kits } = await cardSet(table);
  const counts = (table.draft.counts ??= new Map());
  const onchange = () => picker.redraw();
  const legendariesFirst = [...cards].sort((one, other) => Boolean(other.legendary) - Boolean(one.legendary));
  const slots = (table.draft.slots ??= Object.entries(SLOTS).map(([slot, [label, fits]]) => {
    const choices = legendariesFirst.filter(fits).map(({ id, name }) => [id, name]);
    return { slot, label, input: select([["", "None"], ...choices]) };
  }));
  const types = Object.entries(ENERGY_MARKS).map(([energy, mark]) => [energy, `${mark} ${energy}`]);
  const energies = (table.draft.energies ??= range(ENERGIES).map((index) =>
    select(types, { "aria-label": `Energy ${index + 1}` }),
  ));
  const named = () => slots.filter(({ input }) => input.value);
  const summary = () =>
    `${total(counts) + named().length} of at most ${LARGEST_KIT} cards. At least one must be a Basic Pokémon.`;
  const picker = cardPicker(
    cards.filter((card) => card.kind === "pokemon" && !card.mark && !card.legendary),
    counts,
    LARGEST_KIT,
    summary,
  );
  const start = startFrom(kits, (kit) => {
    countInto(counts, kit?.pokemon ?? []);
    for (const { slot, input } of slots) input.value = kit?.[slot] ?? "";
    kit?.energies.forEach((energy, index) => (energies[index].value = energy));
    picker.redraw();
  });
  const kit = () => ({
    type: "bring_kit",
    ...Object.fromEntries(named().map(({ slot, input }) => [slot, input.value])),
    pokemon: spelt(counts),
    energies: energies.map(({ value }) => value),
  });
  dialog("Build a kit", (close) =>
    form(
      "Bring this kit",
      () => table.send(kit()).then(close),
      start,
      h(
        ".kit-choices",
        { onchange },
        slots.map(({ label, input }) => field(label, input)),
      ),
      h("fieldset", h("legend", "Five energies"), h(".kit-choices", energies)),
      picker.element,
    ),
  );
}
