// Creating a tournament, and changing its setup until it starts.

import { act, field, form, select, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";
import { FORMATS } from "../shell/words.js";
import { askFirst, commandAsShown } from "./as_shown.js";
import { choices, textInput, VISIBILITIES } from "./forms.js";
import { gameChoice } from "./game_settings.js";
import { optionsForm } from "./options.js";

const ABOUT_FORMATS = {
  single_elimination: "One loss and you are out. The quickest.",
  double_elimination: "Everyone has a second life.",
  round_robin: "Everyone meets everyone. Up to 64.",
  swiss: "A few rounds between equal scores. Nobody is out.",
  groups: "Small round robins, then an elimination.",
};

async function setupFields({ api, games }, given = {}) {
  const formats = Object.entries(FORMATS).map(([id, name]) => [id, name, ABOUT_FORMATS[id]]);
  const format = choices("Format", formats, { chosen: [given.format ?? "single_elimination"] });
  const visibility = select(VISIBILITIES, { value: given.visibility ?? "unlisted" });
  const options = optionsForm(given.options);
  let refereed;
  const fit = () => options.fit(format.read()[0], refereed);
  const onGame = (described) => {
    refereed = described !== null;
    fit();
  };
  const game = await gameChoice(
    api,
    games.filter((one) => one.min_seats <= 2),
    { ...given, elsewhere: true, onGame },
  );
  return {
    elements: [
      h(".card", game.element),
      h(".card", { onchange: fit }, format.element, options.element),
      h(".card", field("Who may watch", visibility)),
    ],
    read: () => ({ ...game.read(), format: format.read()[0], options: options.read(), visibility: visibility.value }),
  };
}

export async function newTournament(desk) {
  const name = textInput({ required: true });
  const fields = await setupFields(desk);
  const create = async () => {
    const { id } = await desk.api.post("/v1/tournaments", { name: name.value, ...fields.read() });
    location.hash = `t=${id}&tab=entrants`;
  };
  const element = h(
    ".stack.sheet-form",
    h("h1", "New tournament"),
    form("Create tournament", create, h(".card", field("Name", name)), fields.elements),
  );
  return { element, title: "New tournament" };
}

const setupOf = ({ game, format, settings, options, visibility }) => ({ game, format, settings, options, visibility });
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** `theirs`, with whatever was changed here from `before` to `mine`. */
function merged(theirs, before, mine) {
  const edits = (old = {}, now) => Object.fromEntries(Object.entries(now).filter(([key, one]) => !same(one, old[key])));
  const all = { ...theirs, ...edits(before, mine) };
  const settingsOf = (setup) => (setup.game === all.game ? setup.settings : {});
  return {
    ...all,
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
    const plain = await setupFields(desk, tournament);
    // An edit may have begun while that loaded.
    if (edited && !withEdits) return;
    const values = plain.read();
    fields = withEdits ? await setupFields(desk, merged(values, loaded, fields.read())) : plain;
    [shown, loaded] = [tournament, values];
    fill(cards, fields.elements);
  }

  async function save() {
    const { warnings = [] } = await commandAsShown(desk, {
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
    fill(
      notes,
      warnings.map((warning) => h("p.notice.warning", plainWords(warning))),
    );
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
