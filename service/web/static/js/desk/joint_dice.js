// The choice of joint dice, with what they cost and what they leave open.

import { bringsDecks } from "../dice/deals.js";
import { field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { reveal, tick } from "./forms.js";

const WITHOUT =
  "Without them, whoever runs this server could know the dice or cards, and with one player's help choose them.";
const OPEN_GAME = {
  gain: "Each roll is made from both players' phones, so nobody can choose it.",
  cost: "Both phones must be there for every roll, with the page open.",
  open: "The server could still drop a roll that it has seen, or move in a player's name. The phone then warns its player.",
};
const GAME_WITH_SECRETS = {
  gain: "The opening shuffle is made from every player's phone, so nobody can choose it.",
  cost: "Every phone must be there at the start, with the page open.",
  open: "The server still sees the cards and foresees later draws.",
};
const GAME_WITH_OWN_DECKS = {
  gain: "They do little here: players bring their decks after play starts, so no deal is protected.",
  cost: GAME_WITH_SECRETS.cost,
  open: "The server sees the cards and foresees every shuffle and coin, so its accomplice could fit a deck to them.",
};

/** @param {boolean} [isChosen] */
export function jointDiceChoice(isChosen = false) {
  const input = tick(isChosen);
  const [hint, terms] = [h("span"), h(".notice.stack.tight.small")];
  const element = h(
    "fieldset.stack.tight",
    h("legend", "Joint dice"),
    field("Let every phone take part", input, hint),
    terms,
  );
  const showTerms = () => {
    terms.hidden = !input.checked;
  };
  input.addEventListener("change", showTerms);
  showTerms();

  /**
   * @param {{id: string, has_draws: boolean, hides: boolean} | null} game Null for one that is played elsewhere.
   * @param {{dice: unknown, asWritten: unknown}} settings
   */
  function fit(game, { dice, asWritten }) {
    const hasOwnDecks = game !== null && bringsDecks(game.id, asWritten);
    const { gain, cost, open } = hasOwnDecks ? GAME_WITH_OWN_DECKS : game?.hides ? GAME_WITH_SECRETS : OPEN_GAME;
    reveal(element, Boolean(game?.has_draws) && dice !== "table");
    fill(hint, [gain, cost, hasOwnDecks ? "" : WITHOUT].join(" ").trim());
    fill(
      terms,
      h(
        "p",
        h("b", "What it costs. "),
        "No official can get a player ready. If a phone is lost, play waits until an official restarts the dice.",
      ),
      h("p", h("b", "What it leaves open. "), open, " The server also supplies the page that the phones run."),
    );
  }
  return { element, fit, read: () => !element.hidden && input.checked };
}
