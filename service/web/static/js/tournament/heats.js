// One heat as a card: its seats in order, and then each seat's place and points.

import { h } from "../shell/dom.js";
import { figure, ordinal } from "../shell/words.js";
import { movedWindow } from "./times.js";

/** @import {Heat, Look, Tournament} from "./types.js" */

/** @param {Heat} heat */
function remark(heat) {
  if (heat.disputed) return "Disputed";
  if (heat.status === "finished") return heat.decided_by === "hand" && heat.matches.length ? "By an official" : "";
  if (heat.held) return "On hold";
  return [heat.overdue && "Overdue", heat.status === "playing" && "Playing", heat.station].filter(Boolean).join(" · ");
}

/**
 * @param {Heat} heat
 * @param {number} seat
 */
function place({ ranks, absent, entrants }, seat) {
  if (absent.includes(entrants[seat])) return "Left";
  if (!ranks) return "";
  return (ranks.filter((rank) => rank === ranks[seat]).length > 1 ? "=" : "") + ordinal(ranks[seat]);
}

/**
 * @param {Heat} heat
 * @param {Tournament} tournament
 * @param {Look} look
 */
const seats = (heat, tournament, look) =>
  heat.entrants.map((id, seat) => {
    const left = heat.absent.includes(id);
    const points = heat.points?.[seat];
    return h(
      "span.side",
      { class: [heat.ranks?.[seat] === 1 && !left && "won", left && "lost", look.found?.has(id) && "found"] },
      h("span.seat-number", `Seat ${seat + 1}`),
      h("bdi.name", tournament.nameOf(id)),
      points !== undefined && h("span.earned", `${figure(points)} ${points === 1 ? "pt" : "pts"}`),
      h("span.score", place(heat, seat)),
    );
  });

/**
 * @param {Tournament} tournament
 * @param {Heat} heat
 * @param {Look} look
 */
export function heatCard(tournament, heat, look) {
  const attributes = {
    class: [
      (heat.status === "playing" || (heat.station && heat.status === "ready")) && "is-live",
      heat.disputed && "is-disputed",
      heat.held && "is-held",
      heat.overdue && "is-overdue",
      heat.id === look.sought && "is-sought",
    ],
    "data-key": heat.id,
  };
  const content = [
    seats(heat, tournament, look),
    movedWindow(heat, tournament.windowOfRound(heat)),
    h("span.note", h("span", `Heat ${heat.position}`), h("span", remark(heat))),
  ];
  const { onHeat, toMatch } = look;
  if (onHeat) return h("button.series.heat", { ...attributes, type: "button", onclick: () => onHeat(heat) }, content);
  const link = heat.matches.length > 0 && toMatch?.(heat.matches[heat.matches.length - 1]);
  return h(link ? "a.series.heat" : ".series.heat", { ...attributes, ...link }, content);
}
