// A new tournament that is set up like this one.

import { changedMeanwhile } from "../shell/confirming.js";
import { dialog, field, form } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { textInput, tick } from "./forms.js";
import { setupOf } from "./setup.js";
import { openNew } from "./warnings.js";

/** @param {import("./as_shown.js").Desk} desk */
export function copyDialog(desk) {
  const { api } = desk;
  const name = textInput({ value: desk.tournament.name, required: true });
  const withField = tick();
  const text = h("p");
  let shown = desk.tournament;
  const say = () =>
    fill(
      text,
      `The copy gets the set-up, the description and ${counted(shown.stations.length, "station")}, but no results ` +
        `or referees. This tournament has ${counted(shown.entrants.length, "entrant")}.`,
    );
  /** @param {typeof shown} one */
  const factsOf = (one) =>
    JSON.stringify([
      setupOf(one),
      one.stations.map(({ id }) => id),
      withField.checked && one.entrants.map(({ id }) => id),
    ]);

  dialog("Copy this tournament", (/** @type {() => void} */ close) => {
    // The copy is a log of its own, so this one's version cannot guard it.
    async function copy() {
      const [before, now] = [shown, await api.get(desk.tournament.path)];
      shown = now;
      say();
      if (factsOf(now) !== factsOf(before)) throw changedMeanwhile();
      const made = await api.post(`${desk.tournament.path}/copy`, { name: name.value, entrants: withField.checked });
      close();
      openNew(made, "setup");
    }
    const fields = [field("Name of the copy", name), field("With the same entrants", withField, "They get new links.")];
    return form("Make the copy", copy, say(), fields);
  });
}
