// The part of the result dialog that is a heat's own: a place for each who sat at the table.

import { field, refuse, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { listed, ordinal } from "../shell/words.js";
import { isActive } from "../tournament/model.js";
import { reasonInput, reveal, tick } from "./forms.js";

/** @import {Heat, Tournament} from "../tournament/types.js" */
/** @typedef {{places: Map<string, number | undefined>, reopens: boolean, reason: string}} Typed */

/**
 * After a tie for second, people call the next place third or fourth. Both give the ranks 1, 2, 2, 4.
 * @param {number[]} places
 */
function ranksFrom(places) {
  const ranks = places.map((place) => 1 + places.filter((other) => other < place).length);
  const stray = places.find((place, seat) => place !== ranks[seat] && !places.includes(place - 1));
  if (stray) throw refuse(`Somebody is ${ordinal(stray)}, but nobody is ${ordinal(stray - 1)}. Check the places.`);
  return ranks;
}

/**
 * @param {Tournament} tournament
 * @param {Heat} heat
 * @param {Typed} given
 * @param {string | null} reasonLabel Null where no reason is needed.
 */
function fields(tournament, heat, given, reasonLabel) {
  const corrects = heat.status === "finished";
  const left = heat.absent.filter((id) => !isActive(tournament.entrantsById.get(id)));
  const present = heat.entrants.filter((id) => !left.includes(id));
  const options = [["", "Choose"], ...present.map((_, index) => [index + 1, ordinal(index + 1)])];
  const inputs = present.map((id) => select(options, { value: given.places.get(id) ?? "", required: true }));
  const places = h(
    ".stack.tight.places",
    present.map((id, index) => field(`Place of ${tournament.nameOf(id)}`, inputs[index])),
    h("p.hint", "Give those who tied the same place."),
    left.length > 0 &&
      h("p.muted", `Left, and so last with no points: ${listed(left.map((id) => tournament.nameOf(id)))}.`),
  );
  const reopens = tick(corrects && given.reopens);
  const fit = () => reveal(places, !reopens.checked);
  reopens.addEventListener("change", fit);
  fit();
  const reason = Object.assign(reasonInput(reasonLabel !== null), { value: given.reason });

  function request() {
    const common = { reason: reason.value.trim() || null, revision: heat.revision };
    if (reopens.checked) return ["reopen", common];
    const ranks = ranksFrom(inputs.map((input) => Number(input.value)));
    return [
      "result",
      { ...common, ranks: heat.entrants.map((id) => ranks[present.indexOf(id)] ?? present.length + 1) },
    ];
  }

  const typed = () => ({
    places: new Map(present.map((id, index) => [id, Number(inputs[index].value) || undefined])),
    reopens: reopens.checked,
    reason: reason.value,
  });
  const elements = [
    places,
    corrects && field("Not played yet", reopens, "Takes the result back."),
    field(reasonLabel ?? "Note (optional)", reason),
  ];
  return { elements, request, typed };
}

export const heatResult = {
  noun: "heat",
  route: "heats",
  fields,
  /** @type {(heat: Heat) => Typed} */
  recorded: (heat) => ({
    places: new Map(heat.entrants.map((id, seat) => [id, heat.ranks?.[seat]])),
    reopens: false,
    reason: "",
  }),
  /** @type {(tournament: Tournament, heat: Heat) => string} */
  inWords: (tournament, { entrants, ranks }) =>
    entrants
      .map((id, seat) => ({ name: tournament.nameOf(id), rank: ranks?.[seat] ?? 0 }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ name, rank }) => `${name} ${ordinal(rank)}`)
      .join(", "),
};
