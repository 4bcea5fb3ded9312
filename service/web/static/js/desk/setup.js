// Creating a tournament, and changing its setup until it starts.

import { field, form, select, toast } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { FORMATS } from "../shell/words.js";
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

export async function setupTab(desk) {
  const fields = await setupFields(desk, desk.tournament);
  const save = async () => {
    await desk.command("", fields.read(), "PATCH");
    toast("The setup is saved.");
  };
  return { element: h(".sheet-form", form("Save the setup", save, fields.elements)) };
}
