// Starting a match outside any tournament.

import { field, form, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { linesIn, VISIBILITIES } from "./forms.js";
import { gameChoice } from "./game_settings.js";
import { clocks } from "./options.js";

export async function newMatch({ api, games }) {
  const players = h("textarea", { rows: 4, required: true });
  const seats = h("span");
  const onGame = ({ min_seats: least, max_seats: most, has_scorekeeper: scored }) => {
    seats.textContent = `${least === most ? least : `${least} to ${most}`} names, one on each line, in order of seat.`;
    if (scored) seats.append(" An official keeps the score.");
  };
  const game = await gameChoice(api, games, { onGame });
  const visibility = select(VISIBILITIES);
  const { turn_seconds: turn, ready_seconds: ready } = clocks();
  const create = async () => {
    const { match } = await api.post("/v1/matches", {
      ...game.read(),
      joint_dice: game.hasJointDice(),
      players: linesIn(players).map((name) => ({ name })),
      visibility: visibility.value,
      turn_seconds: turn.read(),
      ready_seconds: ready.read(),
    });
    location.hash = `match=${match.id}&tab=links`;
  };
  const element = h(
    ".stack.sheet-form",
    h("h1", "Single match"),
    form(
      "Create match",
      create,
      h(".card", game.element),
      h(
        ".card",
        field("Players", players, seats),
        h(".form-grid", turn.element, ready.element),
        field("Who may watch", visibility),
      ),
    ),
  );
  return { element, title: "Single match" };
}
