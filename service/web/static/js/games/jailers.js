// Jailers: the field, and the scorekeeper's pad. Tap who acted, then what they did or whom they tagged.

import { h } from "../shell/dom.js";
import { actions, drafting, moveButton, piece, prompt, range, seatTag, ticking } from "./parts.js";

export const styles = ["jailers"];

const JAILERS = 0;
const REST_MS = 10_000;
const PROTECTION_MS = 3000;

const same = (one, other) => Boolean(one && other) && one[0] === other[0] && one[1] === other[1];
const isJailed = ({ state }, person) => state.jailed.some((one) => same(one, person));
const called = (table, [seat, number]) => `${table.name(seat)} #${number + 1}`;

export function draw(table) {
  const { state, draft, view } = table;
  const keepsScore = table.moves.length > 0;
  const actor = keepsScore && draft.actor && !isJailed(table, draft.actor) ? draft.actor : null;
  const jail = view.settings.places?.jail;
  return [
    h(
      ".timers",
      timer(table, "Wait at the spot", REST_MS, !state.holder),
      timer(table, "Carrier’s safe time", PROTECTION_MS, Boolean(state.holder)),
    ),
    trip(table),
    keepsScore && pad(table, actor),
    h(
      ".rivals",
      [...range(view.seats.length).filter((seat) => !state.departed.includes(seat)), ...state.departed].map((seat) =>
        squad(table, seat, actor),
      ),
    ),
    h("p.footnote", `Three round trips win · ${state.jailed.length} in jail`, jail && [" (", h("bdi", jail), ")"]),
  ];
}

function timer({ state, elapsed }, label, length, applies) {
  const [figure, bar] = [h("b"), h("i")];
  const element = h(".timer", { role: "timer", "aria-label": label }, h("span", label), figure, h(".gauge", bar));
  return ticking(element, () => {
    const left = applies ? Math.max(0, state.takeable_at_ms - Math.max(state.clock_ms, elapsed?.() ?? 0)) : 0;
    figure.textContent = left ? `${(Math.ceil(left / 100) / 10).toFixed(1)} s` : applies ? "Over" : "–";
    bar.style.width = `${(100 * left) / length}%`;
    element.classList.toggle("running", left > 0);
  });
}

function trip(table) {
  const { holder, base_reached: reached } = table.state;
  const { spot, bases } = table.view.settings.places ?? {};
  const named = (place, words) => [place, words && [" (", h("bdi", words), ")"]];
  const goal = holder && (reached ? named("back to the spot", spot) : named("to base", bases?.[holder[0] - 1]));
  const where = holder
    ? [h("bdi", called(table, holder)), " is carrying the item ", goal]
    : named("The item is on its spot", spot);
  return h("p.trip", h("span.item", { "aria-hidden": true }, "⚑"), h("span", where));
}

// A listed move names the end of a running timer as its time. These name none, so the server's clock decides.
function pad(table, actor) {
  const { holder, base_reached: reached, jailed } = table.state;
  const runner = actor?.[0] > JAILERS && actor;
  const entry = (type, label, person) => moveButton(table, type, label, person && { type, person });
  return h(
    ".pad.stack.tight",
    actions(
      !holder && entry("pick_up", "Picks it up", runner),
      holder && (reached ? entry("return_item", "Puts it back", holder) : entry("reach_base", "Reaches base", holder)),
      entry("jailbreak", "Jailbreak", jailed.length > 0 && runner),
    ),
    prompt(
      actor
        ? [h("bdi", called(table, actor)), ": what did they do, or whom did they tag?"]
        : "Tap the person who acted.",
    ),
  );
}

function squad(table, seat, actor) {
  const { rosters, departed } = table.state;
  const gone = departed.includes(seat);
  return h(
    ".rival",
    { class: `seat-${seat}` },
    seatTag(table, seat, seat === JAILERS ? { score: null, note: "jailers" } : {}),
    gone
      ? h("span.muted", "Has left")
      : h(
          ".people",
          range(rosters[seat]).map((number) => person(table, [seat, number], actor)),
        ),
  );
}

function person(table, who, actor) {
  const [jailed, carries, chosen] = [isJailed(table, who), same(who, table.state.holder), same(who, actor)];
  const taggable = actor && !chosen && !jailed && (actor[0] === JAILERS ? who[0] !== JAILERS : carries);
  const tap = taggable
    ? () => table.play({ type: "tag", person: actor, target: who })
    : drafting(table, { actor: chosen ? null : who });
  return piece(
    ["person", jailed && "jailed", carries && "carrier", taggable && "taggable"],
    `${taggable ? "Tag " : ""}${called(table, who)}${jailed ? ", in jail" : carries ? ", with the item" : ""}`,
    {
      key: `person-${who.join("-")}`,
      action: table.moves.length > 0 && !jailed && tap,
      pressed: taggable ? null : chosen,
    },
    h("b", `#${who[1] + 1}`),
    h("small", taggable ? "tag" : jailed ? "in jail" : carries ? "item" : "free"),
  );
}
