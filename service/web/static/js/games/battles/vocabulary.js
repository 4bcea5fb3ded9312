// The effects that a Pokémon player may state (PK-9). A field is a number's range, or [value, words] choices.

const amount = (start, min = 1) => ({ label: "Amount", start, min, max: 1000 });
const count = (label) => ({ label, start: 1, min: 1, max: 10 });
const choice = (label, ...choices) => ({ label, start: choices[0][0], choices });
const plain = (label, ...values) => choice(label, ...values.map((value) => [value, value]));

export const EFFECTS = {
  damage: {
    name: "Damage",
    fields: {
      amount: amount(10),
      target: choice(
        "To",
        ["active", "their active"],
        ["bench", "one on their bench"],
        ["whole_bench", "their whole bench"],
        ["self", "my Pokémon"],
      ),
    },
  },
  heal: {
    name: "Heal",
    fields: {
      amount: amount(20, 0),
      target: choice("Whom", ["self", "my Pokémon"], ["team", "all of mine"]),
      cure: choice("Conditions", [false, "conditions stay"], [true, "conditions are cured"]),
    },
  },
  status: {
    name: "Condition",
    fields: {
      condition: plain("Which", "poisoned", "burned", "asleep", "paralyzed", "confused"),
      target: choice("On", ["active", "their active"], ["self", "my active"]),
    },
  },
  coin: { name: "Flip coins", fields: { times: count("Coins") } },
  discard: {
    name: "Discard",
    fields: {
      count: count("How many"),
      what: choice("What", ["attached", "energy"], ["hand", "cards in hand"]),
      whose: choice("Whose", ["opponent", "theirs"], ["own", "mine"]),
    },
  },
  switch: { name: "Switch", fields: { whose: choice("Whose", ["own", "my active"], ["opponent", "their active"]) } },
  revive: { name: "Revive", fields: {} },
  damage_dealt: { name: "Change damage dealt", fields: { amount: amount(10, -1000) } },
  damage_taken: { name: "Change damage taken", fields: { amount: amount(-10, -1000) } },
  more_hp: { name: "More HP", fields: { amount: amount(10) }, needsToStay: true },
};

export function effectWords(effect) {
  const { name, fields } = EFFECTS[effect.type];
  const values = Object.entries(fields).map(
    ([field, { choices }]) => choices?.find(([value]) => value === effect[field])?.[1] ?? effect[field],
  );
  return [name, ...values, effect.for_type && `(${effect.for_type} only)`].filter((part) => part != null).join(" ");
}

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** How many coins a card's text flips, or null, for the player to fill in, where it gives no plain number. */
export function coinsIn(text) {
  const [, word] = text.toLowerCase().match(/\b(?:flip|toss) (\w+)\b/) ?? [];
  if (word === "a") return /\bcoin (for each|until)\b/i.test(text) ? null : 1;
  return NUMBERS.indexOf(word) + 1 || Number(word) || null;
}
