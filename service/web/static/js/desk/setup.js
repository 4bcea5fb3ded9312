// Creating a tournament, and changing its setup until it starts.

import { act, field, form, select, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { announcementFields } from "./adjustments.js";
import { askFirst, commandAsShown } from "./as_shown.js";
import { textInput, VISIBILITIES } from "./forms.js";
import { gameChoice } from "./game_settings.js";
import { eventOptionsForm } from "./options.js";
import { planChoice } from "./plans.js";
import { openNew, warningNote } from "./warnings.js";

const SEATS_ELSEWHERE = { min_seats: 2, max_seats: 64 };

async function setupFields({ api, games }, given = {}) {
  const plan = planChoice({ format: "single_elimination", options: {}, ...given });
  const visibility = select(VISIBILITIES, { value: given.visibility ?? "unlisted" });
  const options = eventOptionsForm(given.options);
  const { description, starts_at: startsAt } = announcementFields(given);
  const onGame = (described) => {
    plan.fit(described ?? SEATS_ELSEWHERE);
    options.fit(described !== null);
  };
  const game = await gameChoice(api, games, { ...given, jointDice: given.options?.joint_dice, elsewhere: true, onGame });

  function read() {
    const planned = plan.read();
    return {
      ...game.read(),
      ...planned,
      options: { ...planned.options, ...options.read(), joint_dice: game.hasJointDice() },
      visibility: visibility.value,
      description: description.read(),
      starts_at: startsAt.read(),
    };
  }
  return {
    elements: [
      h(".card", game.element),
      h(".card", plan.elements),
      h(".card", options.element, field("Who may watch", visibility), description.element, startsAt.element),
    ],
    read,
  };
}

export async function newTournament(desk) {
  const name = textInput({ required: true });
  const fields = await setupFields(desk);
  const create = async () =>
    openNew(await desk.api.post("/v1/tournaments", { name: name.value, ...fields.read() }), "entrants");
  const element = h(
    ".stack.sheet-form",
    h("h1", "New tournament"),
    form("Create tournament", create, h(".card", field("Name", name)), fields.elements),
  );
  return { element, title: "New tournament" };
}

/** All that the form sets. The stages of a format that only stands for them change with the size of the field. */
export const setupOf = ({ game, format, settings, options, visibility, stages, description, starts_at }) => ({
  ...{ game, format, settings, options, visibility, description, starts_at },
  stages: format === "stages" ? stages.map(({ format, options, advance }) => ({ format, options, advance })) : null,
});
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** `theirs`, with whatever was changed here from `before` to `mine`. */
function merged(theirs, before, mine) {
  const edits = (old = {}, now) => Object.fromEntries(Object.entries(now).filter(([key, one]) => !same(one, old[key])));
  const all = { ...theirs, ...edits(before, mine) };
  const settingsOf = (setup) => (setup.game === all.game ? setup.settings : {});
  return {
    ...all,
    ...(!same(before.stages, mine.stages) && { format: mine.format, stages: mine.stages }),
    settings: { ...settingsOf(theirs), ...edits(settingsOf(before), settingsOf(mine)) },
    options: { ...theirs.options, ...edits(before.options, mine.options) },
  };
}

export async function setupTab(desk) {
  const [cards, notes] = [h(".stack"), h(".stack")];
  let shown;
  let fields;
  let loaded;
  let edited = false;

  /** The form as `tournament` has it, with any edits on top. */
  async function load(tournament, withEdits = false) {
    const plain = await setupFields(desk, setupOf(tournament));
    // An edit may have begun while that loaded.
    if (edited && !withEdits) return;
    const values = plain.read();
    fields = withEdits ? await setupFields(desk, merged(values, loaded, fields.read())) : plain;
    [shown, loaded] = [tournament, values];
    fill(cards, fields.elements);
  }

  async function save() {
    const answer = await commandAsShown(desk, {
      route: "",
      method: "PATCH",
      body: fields.read(),
      factsOf: setupOf,
      shown,
      showAgain: (now) => load(now, true),
    });
    edited = false;
    await load(desk.tournament);
    desk.drawTabs();
    fill(notes, warningNote(answer));
    toast("The setup is saved.");
  }

  function noteEdit() {
    if (edited) return;
    edited = true;
    desk.drawTabs();
  }
  cards.addEventListener("input", noteEdit);
  // Adding or removing a round of another length types nothing.
  cards.addEventListener("click", ({ target }) => target.matches("fieldset button") && noteEdit());
  desk.hasUnsavedSetup = () => edited;

  await load(desk.tournament);
  const update = () =>
    edited || same(setupOf(shown), setupOf(desk.tournament)) || act(cards, () => load(desk.tournament));
  return { element: h(".stack.sheet-form", form("Save the setup", save, cards), notes), update, keep: true };
}

export function renameDialog(desk) {
  const name = textInput({ value: desk.tournament.name, required: true });
  askFirst(desk, {
    title: "Rename the tournament",
    label: "Rename",
    words: (now) => `It is called “${now.name}”. Its links stay the same.`,
    route: "",
    method: "PATCH",
    body: () => ({ name: name.value }),
    fields: field("Name", name),
  });
}
