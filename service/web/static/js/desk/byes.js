// Byes that an entrant asks for before their round is paired.

import { field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { listed } from "../shell/words.js";
import { isActive } from "../tournament/model.js";
import { askFirst } from "./as_shown.js";
import { formatOf } from "./formats.js";
import { choices, numberIn, numberInput } from "./forms.js";

/** @import {Desk} from "./as_shown.js" */
/** @import {Entrant, Stage, Tournament} from "../tournament/types.js" */
/** @typedef {{round: number, kind: "full" | "half" | "zero"}} Bye */

const KINDS = {
  full: ["Full bye", "Scores as a bye that the pairing gives."],
  half: ["Half-point bye", "Scores as a draw."],
  zero: ["Zero-point bye", "Scores nothing."],
};

/** @param {Bye} bye */
export const byeWords = ({ round, kind }) => `${KINDS[kind][0]} in round ${round}`;

/** @type {(tournament: Tournament, id: string) => Bye[]} */
export const byesOf = (tournament, id) => tournament.entrantsById.get(id)?.byes ?? [];

/** The running stage if it goes round by round, or else the next that does. @param {Tournament} tournament */
const bookableStage = ({ stages, stage }) => stages.slice((stage ?? 1) - 1).find((one) => one.round_by_round);

/** @type {(desk: Desk, entrant: Entrant, stage: Stage) => void} */
function bookDialog(desk, entrant, stage) {
  const round = numberInput({ value: (stage.round ?? 0) + 1, required: true });
  const kinds = formatOf(stage).byes ?? [];
  const options = kinds.map((kind) => [kind, ...KINDS[kind]]);
  const kind = choices("Kind", options, { chosen: [kinds[0]] });

  /** @param {Tournament} tournament */
  function words(tournament) {
    const now = bookableStage(tournament);
    if (!now) return "No round is left for which a bye can be booked.";
    const booked = byesOf(tournament, entrant.id).map((bye) => byeWords(bye).toLowerCase());
    Object.assign(round, { min: (now.round ?? 0) + 1, max: now.rounds ?? now.options.rounds ?? 100 });
    const next = `${tournament.stageName(now)}: round ${round.min} is the next to be drawn.`;
    return booked.length ? `${next} Booked already: ${listed(booked)}. Booking a round again replaces its bye.` : next;
  }
  askFirst(desk, {
    title: `Book a bye for ${entrant.name}`,
    label: "Book the bye",
    words,
    route: `/entrants/${entrant.id}/byes`,
    body: () => ({ round: numberIn(round), kind: kind.read()[0] }),
    fields: h(".stack", field("Round", round), kind.element),
  });
}

/** @type {(desk: Desk, entrant: Entrant, round: number) => void} */
function cancelDialog(desk, entrant, round) {
  askFirst(desk, {
    title: `Cancel the bye of ${entrant.name}?`,
    label: "Cancel the bye",
    words(tournament) {
      const bye = byesOf(tournament, entrant.id).find((one) => one.round === round);
      return bye
        ? `${byeWords(bye)} is booked. Without it they play that round.`
        : `No bye is waiting for round ${round}: it was cancelled, or the round has been drawn.`;
    },
    facts: (tournament) => bookableStage(tournament)?.number,
    route: `/entrants/${entrant.id}/byes/${round}`,
    method: "DELETE",
  });
}

/**
 * [label, open] for each thing that can be done about this entrant's byes.
 * @param {Desk} desk
 * @param {Entrant} entrant
 */
export function byeActions(desk, entrant) {
  const { tournament } = desk;
  const stage = bookableStage(tournament);
  if (!stage || !isActive(entrant) || ["finished", "cancelled"].includes(tournament.status)) return [];
  const isIn = !tournament.stage || tournament.currentStage.entrants.includes(entrant.id);
  const hasRoundsLeft = !stage.rounds || Number(stage.round) < stage.rounds;
  return [
    isIn && hasRoundsLeft && ["Book a bye", () => bookDialog(desk, entrant, stage)],
    ...byesOf(tournament, entrant.id).map(({ round }) => [
      `Cancel the bye in round ${round}`,
      () => cancelDialog(desk, entrant, round),
    ]),
  ];
}
