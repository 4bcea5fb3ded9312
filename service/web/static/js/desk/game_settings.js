// The choice of a game, and a form for its settings that is made from their JSON Schema.

import { act, field, refuse, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";
import { spelled } from "../shell/words.js";
import { cardSetChoice } from "./card_sets.js";
import { linesIn, numberIn, numberInput, textInput, tick } from "./forms.js";
import { jointDiceChoice } from "./joint_dice.js";

const REPORTED = "reported";
// The API keeps its own defaults for older clients.
const DESK_DEFAULTS = { as_written: true };

/** Without its reference, and without the null that only means "not given". */
function plain(schema, named) {
  const { $ref, anyOf, ...own } = schema;
  const inner = $ref ? named[$ref.split("/").pop()] : anyOf?.find((one) => one.type !== "null");
  return inner ? { ...plain(inner, named), ...own, optional: Boolean(anyOf) } : schema;
}

const labelFor = (name) => spelled(name).replace(/ m$/, " in metres");

/** Gives {element, read}. */
function control(name, given, named, value) {
  const schema = plain(given, named);
  const label = given.title ?? (schema.properties ? null : schema.title) ?? labelFor(name);
  const hint = schema.description ? plainWords(schema.description) : null;
  const made = (input, read, more = hint) => ({ element: field(label, input, more), read });
  value ??= DESK_DEFAULTS[name] ?? schema.default;

  if (schema.enum) {
    const options = schema.optional ? [null, ...schema.enum] : schema.enum;
    const input = select(
      options.map((one, index) => [index, spelled(String(one ?? "none"))]),
      { value: Math.max(0, options.indexOf(value)) },
    );
    return made(input, () => options[input.value]);
  }
  if (schema.type === "boolean") {
    const input = tick(value);
    return made(input, () => input.checked);
  }
  if (schema.type === "integer" || schema.type === "number") {
    const step = schema.type === "integer" ? 1 : "any";
    const input = numberInput({ value, step, min: schema.minimum, max: schema.maximum, required: !schema.optional });
    return made(input, () => numberIn(input));
  }
  if (schema.type === "array") {
    const isText = plain(schema.items, named).type === "string";
    const input = isText
      ? h("textarea", { rows: 2, value: value?.join("\n") })
      : textInput({ value: value?.join(" "), maxlength: null });
    const read = () => {
      const items = isText
        ? linesIn(input)
        : input.value
            .split(/[\s,;]+/)
            .filter(Boolean)
            .map(Number);
      if (items.some(Number.isNaN)) throw refuse(`${label} takes only numbers.`);
      return items.length || !schema.optional ? items : null;
    };
    return made(input, read, [hint && h("div", hint), isText ? "One on each line." : "Numbers, with spaces between."]);
  }
  if (schema.properties) {
    const inner = controls(schema, named, value ?? {});
    const read = () => {
      const values = inner.read();
      return schema.optional && Object.values(values).every((one) => one === null) ? null : values;
    };
    return { element: h("fieldset.stack.tight", h("legend", label), hint && h(".hint", hint), inner.element), read };
  }
  const input = textInput({ value, maxlength: schema.maxLength });
  return made(input, () => input.value.trim() || null);
}

/** `special` holds controls that the schema alone cannot give. */
function controls(schema, named, values, special = {}) {
  // Every game has a move limit, and hardly anyone changes it.
  const names = Object.keys(schema.properties)
    .filter((name) => !schema.properties[name].readOnly)
    .sort((a, b) => (a === "move_limit") - (b === "move_limit"));
  const parts = names.map((name) => special[name] ?? control(name, schema.properties[name], named, values[name]));
  return {
    element: h(
      ".form-grid",
      parts.map((part) => part.element),
    ),
    read: () => Object.fromEntries(names.map((name, index) => [name, parts[index].read()])),
    readOne: (name) => parts[names.indexOf(name)]?.read(),
  };
}

/**
 * `read()` gives {game, settings}, and `hasJointDice()` whether those are chosen. `onGame` hears of each game that is
 * chosen, or null for one played elsewhere.
 */
export async function gameChoice(api, games, { game, settings = {}, jointDice, elsewhere = false, onGame }) {
  const options = [
    ...games.map((one) => [one.id, one.name]),
    ...(elsewhere ? [[REPORTED, "Another game: officials enter the results"]] : []),
  ];
  const input = select(options, { value: game ?? games[0].id });
  const details = h(".stack");
  const joint = jointDiceChoice(jointDice);
  let current;

  async function load(values) {
    const id = input.value;
    const described = id === REPORTED ? null : await api.get(`/v1/games/${id}`);
    const schema = described && plain(described.schemas.settings, described.schemas.settings.$defs);
    const special = schema?.properties.card_set && { card_set: await cardSetChoice(api, id, values.card_set) };
    if (id !== input.value) return load({});
    const form = described && controls(schema, described.schemas.settings.$defs, values, special);
    current = { id, read: form?.read };
    fill(
      details,
      described && [
        h("p.hint", plainWords(described.about), " ", h("a", { href: `/rules/${id}`, target: "_blank" }, "Rules")),
        schema.description && h("p.hint", plainWords(schema.description)),
        form.element,
      ],
    ).hidden = !described;
    const fitDice = () => joint.fit(described, { dice: form?.readOne("dice"), asWritten: form?.readOne("as_written") });
    form?.element.addEventListener("change", fitDice);
    fitDice();
    onGame?.(described);
  }

  input.addEventListener("change", () => act(input, () => load({})));
  await load(settings);
  const read = () => {
    if (current.id !== input.value) throw refuse("This game’s settings have not loaded yet.");
    return { game: current.id, settings: current.read?.() ?? {} };
  };
  return { element: h(".stack", field("Game", input), details, joint.element), read, hasJointDice: joint.read };
}
