// Finding an entrant by name. What is typed lives in the address, so that Back and a reload keep it.

import { fill, h } from "../shell/dom.js";
import { fragment } from "../shell/tokens.js";
import { counted } from "../shell/words.js";
import { callCard, callsOf } from "./calls.js";
import { entrantsNamed } from "./model.js";
import { whereaboutsOf } from "./whereabouts.js";

/** @import {Entrant, Look, Series, Tournament} from "./types.js" */

const MOST_ANSWERS = 6;

/**
 * This page's fragment with some fields changed. An empty one is left out.
 * @param {Record<string, string>} changes
 */
export function addressWith(changes) {
  const fields = fragment();
  for (const [name, value] of Object.entries(changes)) {
    if (value) fields.set(name, value);
    else fields.delete(name);
  }
  return `#${fields}`;
}

/**
 * @param {Look & {redraw: () => void}} look
 * @param {(entrant: Entrant, series?: Series) => void} goTo
 */
export function entrantFinder(look, goTo) {
  /** @type {(() => void)[]} */
  let jumps = [];
  let visited = 0;
  const answers = h(".stack.tight.answers.no-print", { role: "status" });
  const input = h("input", {
    type: "search",
    placeholder: "Find an entrant",
    "aria-label": "Find an entrant",
    oninput() {
      visited = 0;
      look.sought = null;
      history.replaceState(null, "", addressWith({ find: input.value }));
      look.redraw();
    },
    /** @param {KeyboardEvent} event */
    onkeydown: (event) => event.key === "Enter" && jumps[visited++ % jumps.length]?.(),
  });

  /** @param {Tournament} tournament */
  function draw(tournament) {
    const typed = fragment().get("find") ?? "";
    if (input.value !== typed) input.value = typed;
    /** @type {Entrant[]} */
    const found = typed.trim() ? entrantsNamed(tournament, typed, { bestFirst: true }) : [];
    look.found = new Set(found.map(({ id }) => id));
    /** @type {Series[]} */
    const called = found.length ? callsOf(tournament).now : [];
    jumps = [];
    const cards = found.slice(0, MOST_ANSWERS).map((entrant) => {
      const { words, series } = whereaboutsOf(tournament, entrant, called);
      const jump = () => goTo(entrant, series);
      jumps.push(jump);
      const actions = [
        h("p.answer", h("b", h("bdi", entrant.name)), ` ${words}`),
        h("button.small", { type: "button", "data-key": `show-${entrant.id}`, onclick: jump }, "Show"),
        series?.matches.length
          ? h("a.button.quiet.small", look.toMatch?.(series.matches[series.matches.length - 1]), "Watch")
          : null,
      ];
      return series
        ? callCard(tournament, series, look, { waits: !called.includes(series), actions })
        : h(".call.waits.found", h(".row", actions));
    });
    const rest = found.length - MOST_ANSWERS;
    fill(
      answers,
      found.length ? h(".calls", cards) : h("p.muted", "Nobody has that name."),
      rest > 0 && h("p.muted", `${counted(rest, "more entrant has", "more entrants have")} such a name. Type on.`),
    ).hidden = !typed.trim();
  }
  return { input, answers, draw };
}
