// Pebble Poking: the pebble between two players' dice. Poking it rolls.

import { h, svg } from "../shell/dom.js";
import {
  actions,
  control,
  drafting,
  eventOf,
  moveButton,
  movesOf,
  pips,
  prompt,
  range,
  seating,
  seatTag,
} from "./parts.js";

export const styles = ["pebble_poking"];

const MOST_PIPS = 7;

/** A real die's face is entered for one roll. The other player's agility, rolled meanwhile, does not change which. */
export const premise = ({ view, state, me }) => [
  view.scores,
  state.step,
  state.attacker,
  state.pending,
  state.agility[me],
];

/** Only agility is rolled by both at once. Any other move is chosen on seeing the pending die. */
export const movesMeanwhile = ({ view, state, me }) =>
  view.status === "playing" && state.step === "agility" && state.agility[me] === null && view.pending_draw.seat !== me
    ? [{ type: "roll", step: "agility", seat: me }]
    : [];

export function draw(table) {
  const { near, others } = seating(table);
  const clash = eventOf(table, "poked", "blocked");
  return [
    h(
      ".duel",
      [near, ...others].map((seat) => side(table, seat, clash)),
    ),
    h(".garden", { class: `${table.view.settings.dice}-dice` }, pebble(table, clash), cry(table, clash)),
    table.view.settings.dice === "table" ? tableDice(table) : serverDice(table),
  ];
}

function side(table, seat, clash) {
  const { points_to_win: goal, perks } = table.view.settings;
  const [points, left] = [table.view.scores[seat], table.state.perks_left[seat]];
  return h(
    ".duellist",
    { class: `seat-${seat}` },
    seatTag(table, seat, { score: null }),
    h(
      ".tally",
      h(".points", h("b", points), h("span", `of ${goal}`)),
      perks > 0 && h(".perks", "Perks", perks <= MOST_PIPS ? pips(left, perks, `${left} left`) : h("b", left)),
    ),
    h(".dice", dice(table, seat, clash)),
  );
}

function dice(table, seat, clash) {
  const { state } = table;
  const thrown = eventOf(table, "rolled", "substituted");
  const pending = table.view.pending_draw;
  const die = (step, value) =>
    pending?.seat === seat && step === state.step
      ? d20(step, null, "rolling")
      : d20(step, value, thrown?.seat === seat && thrown.step === step && "thrown");
  // A clash and a tie clear the dice from the state, so those come from the events.
  if (clash) {
    const step = (clash.seat === seat) === (clash.type === "poked") ? "strength" : "defense";
    return die(step, clash[step]);
  }
  if (eventOf(table, "agility_tied")) return die("agility", thrown.value);
  const agility = die("agility", state.agility[seat]);
  if (state.attacker === null) return agility;
  if (seat === state.attacker) return [agility, die("strength", state.strength ?? state.pending)];
  return [agility, die("defense", state.step === "defense" ? state.pending : null)];
}

const d20 = (step, value, look) =>
  h(
    ".die",
    {
      class: [value === null && "unrolled", look],
      role: "img",
      "aria-label": `${step}: ${value ?? (look === "rolling" ? look : "not rolled")}`,
    },
    svg(
      "svg",
      { viewBox: "0 0 100 100" },
      svg("path.body", { d: "M50 3 92 27V73L50 97 8 73V27Z" }),
      svg("path.facets", {
        d: "M50 16 83 72H17ZM50 3V16M8 27 50 16 92 27 83 72 92 73M83 72 50 97 17 72 8 73M17 72 8 27",
      }),
      svg("text", { x: 50, y: 66 }, value ?? "?"),
    ),
    h("span", step),
  );

function pebble(table, clash) {
  // It only ever rolls: one poke too many must not give up the choice of a perk.
  const move = table.view.settings.dice === "server" && movesOf(table, "roll")[0];
  const look = ["pebble", clash?.type, move && "pokeable"];
  if (table.me === null) return h("div", { class: look, role: "img", "aria-label": "The pebble" }, stone());
  const label = move ? `Poke the pebble to roll for ${move.step}` : "The pebble";
  // Never `disabled`, so that it keeps the keyboard's focus from turn to turn.
  return control(
    "pebble",
    () => move && table.play(move),
    { class: look, "aria-label": label, "aria-disabled": !move },
    stone(),
  );
}

const OUTLINE = "M14 104C8 58 58 14 122 12 184 10 230 52 228 106 226 152 178 172 116 172 58 172 19 146 14 104Z";
const SPECKS = [
  [52, 76, 3],
  [66, 140, 2],
  [178, 52, 2.5],
  [200, 96, 3],
  [188, 132, 2],
  [140, 34, 2],
  [40, 112, 2],
  [150, 152, 2.5],
];

const stone = () =>
  svg(
    "svg",
    { viewBox: "0 0 240 190", "aria-hidden": true },
    svg(
      "radialGradient",
      { id: "pebble-light", cx: 0.36, cy: 0.24, r: 0.9 },
      ["#d3d9d8", "#96a2a4", "#4d5a60"].map((colour, index) =>
        svg("stop", { offset: index / 2, "stop-color": colour }),
      ),
    ),
    svg("ellipse.shadow", { cx: 124, cy: 166, rx: 98, ry: 18 }),
    svg(
      "g.stone",
      svg("path", { d: OUTLINE, fill: "#96a2a4" }),
      svg("path", { d: OUTLINE, fill: "url(#pebble-light)" }),
      svg("path.shine", { d: "M50 58C62 42 82 31 104 28" }),
      SPECKS.map(([cx, cy, r]) => svg("circle.speck", { cx, cy, r })),
      [74, 168].map((cx) => svg("ellipse.cheek", { cx, cy: 114, rx: 13, ry: 8 })),
      svg("g.face.calm", svg("path", { d: "M82 94q10 9 20 0M140 94q10 9 20 0M113 118q8 6 16 0" })),
      svg(
        "g.face.awake",
        [92, 150].map((cx) => svg("ellipse", { cx, cy: 93, rx: 5, ry: 7 })),
        svg("path", { d: "M108 114q13 14 26 0" }),
      ),
      svg(
        "g.face.startled",
        svg("path", { d: "M84 84l16 10-16 10M158 84l-16 10 16 10" }),
        svg("ellipse", { cx: 121, cy: 124, rx: 7, ry: 9 }),
      ),
    ),
  );

function cry(table, clash) {
  if (clash) return h(".cry", { class: clash.type }, clash.type === "poked" ? "Poked!" : "Blocked!");
  return eventOf(table, "agility_tied") && h(".cry", "A tie!");
}

const perkLabel = ({ state }) => (state.pending === null ? "Spend a perk instead" : "Spend a perk to reroll");

const keepOrSpend = ({ state }) => prompt("You rolled ", h("b", state.pending), ` for ${state.step}.`);

function serverDice(table) {
  const [[roll], [keep], [substitute]] = ["roll", "keep", "substitute"].map((type) => movesOf(table, type));
  return [
    roll && prompt(table.holding ? "Next comes your roll for " : "Poke the pebble to roll for ", h("b", roll.step)),
    keep && keepOrSpend(table),
    substitute &&
      actions(
        keep && moveButton(table, "keep", `Keep the ${table.state.pending}`, keep),
        moveButton(table, "substitute", perkLabel(table), substitute, null),
      ),
  ];
}

function tableDice(table) {
  const [[roll], [keep], [substitute]] = ["roll", "keep", "substitute"].map((type) => movesOf(table, type));
  const spending = Boolean(substitute && table.draft.spending);
  const move = spending ? substitute : roll;
  const { value } = table.draft;
  const step = spending ? "intelligence" : move?.step;
  const face = (number) =>
    control(`face-${number}`, drafting(table, { value: number }), { "aria-pressed": number === value }, number);
  return [
    keep && !spending && keepOrSpend(table),
    substitute &&
      actions(
        keep && moveButton(table, "keep", `Keep the ${table.state.pending}`, keep),
        control(
          "substitute",
          drafting(table, { spending: !spending, value: null }),
          { "aria-pressed": spending },
          perkLabel(table),
        ),
      ),
    move && [
      h(
        ".entering",
        value
          ? actions(moveButton(table, "confirm", `Confirm ${value} for ${step}`, { ...move, value }))
          : prompt("Roll your D20 for ", h("b", step), ". What does it show?"),
      ),
      h(
        ".faces",
        range(20).map((index) => face(index + 1)),
      ),
    ],
  ];
}
