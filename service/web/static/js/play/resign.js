// Resigning, once it has been confirmed on the match as it stands.

import { sendAsShown } from "../shell/confirming.js";
import { button, dialog, refuse } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";

/** @import { LiveMatch } from "../match/live_match.js" */

/** @param {LiveMatch} match */
function lookAt({ view }) {
  /** @type {{seat: number, name: string}[]} */
  const seats = view.seats;
  const scores = seats.map(({ seat, name }) => `\u2068${name}\u2069 ${view.scores[seat] ?? "(hidden)"}`).join(" · ");
  // That play starts meanwhile changes nothing about resigning, so it is no fact.
  const stage = view.status === "paused" && "Play is paused.";
  return { version: view.version, facts: [scores, view.result ? "The match has ended." : stage] };
}

/** @param {LiveMatch} match */
export function confirmResignation(match) {
  const facts = h("p.notice");
  let shown = lookAt(match);

  /** @param {typeof shown} now */
  function refresh(now) {
    shown = now;
    fill(
      facts,
      now.facts.map((fact) => fact && h("div", fact)),
    );
  }

  async function look() {
    await match.catchUp();
    if (!match.view.result) return lookAt(match);
    refresh(lookAt(match));
    throw refuse("The match ended while you were looking, so you have not resigned.");
  }

  /** @param {number} version */
  const send = (version) => match.command("moves", { type: "resign" }, { version });

  refresh(shown);
  dialog("Resign this match?", (/** @type {() => void} */ close) => [
    facts,
    h("p", "You leave the match and rank below those who stay. Only an official can undo it."),
    h(
      ".row",
      button("Keep playing", close),
      button("Resign", () => sendAsShown({ shown, look, send, refresh }).then(close), { class: "danger" }),
    ),
  ]);
}
