// Orbs: aim up to three cards at other teams, do the shopping, and send it all as one order.

import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { actions, control, drafting, moveButton, movesOf, piece, prompt, seatTag, stepper } from "./parts.js";

export const styles = ["playing_cards", "orbs"];

const MOST_ATTACKS = 3;
const MOST_LUNCH_BOXES = 6;
const OUTCOMES = { cancelled: "cancelled by their attack", shielded: "stopped by a shield", void: "void" };

export function draw(table) {
  const { state, view } = table;
  const mine = view.you !== null && !view.result ? state.teams[view.you].private : null;
  const ordering = table.moves.length > 0;
  return [
    h("p.footnote", `Round ${state.round || 1} of ${state.rounds}`),
    h(
      ".rivals",
      view.seats.filter(({ seat }) => !mine || seat !== view.you).map(({ seat }) => team(table, seat)),
    ),
    mine && [
      seatTag(table, view.you, { score: null }),
      h(".bank", h("i.orb"), h("b", mine.bank), h("span", "orbs in the bank", h("small", supplies(mine)))),
      ordering && prompt(instruction(table, mine)),
      h(
        ".fan.spread-out",
        mine.hand.map((value, index) => handCard(table, mine, value, index)),
      ),
      ordering && [shop(table, mine), send(table)],
      mine.order && report(table, "Your order is in", mine.order),
      mine.last_round && report(table, `Round ${mine.last_round.round}`, mine.last_round),
    ],
  ];
}

const supplies = (team) =>
  `${counted(team.lunch_boxes, "lunch box", "lunch boxes")}, ${counted(team.first_aid_kits, "first aid kit")}`;
const card = (value, label = `Card worth ${value}`, use = {}) =>
  piece("playing-card orb-card", label, use, h("span.orb", value));

/** The drafted attacks as {target, index in the hand}, without those at a team that has left since. */
function aims({ draft, state, me }) {
  return (draft.aims ?? []).filter(({ target }) => state.teams[me].private.targets.includes(target));
}

function instruction(table, mine) {
  if (!mine.targets.length) return "There is no team that you may attack in this round.";
  if (!mine.hand.length) return "You have no cards.";
  return table.draft.index == null
    ? "Pick a card, then the team to aim it at. Up to three."
    : "Now pick the team to aim it at.";
}

function handCard(table, mine, value, index) {
  if (!table.moves.length) return card(value);
  if (aims(table).some((aim) => aim.index === index)) return null;
  const action = aims(table).length < Math.min(MOST_ATTACKS, mine.targets.length) && drafting(table, { index });
  return card(value, undefined, { key: `card-${index}`, action, pressed: table.draft.index === index });
}

function team(table, seat) {
  const { ordered, left, private: known } = table.state.teams[seat];
  return h(
    ".rival",
    seatTag(table, seat, { unit: "orb" }),
    h(
      "span.small.muted",
      left ? "Has left" : ordered ? "✓ Order is in" : table.view.status === "playing" && "Thinking…",
    ),
    table.moves.length > 0 && !left && target(table, seat),
    known && [
      h(
        ".fan.little",
        known.hand.map((value) => card(value)),
      ),
      known.order && report(table, "Order", known.order),
      known.last_round && report(table, `Round ${known.last_round.round}`, known.last_round),
    ],
  );
}

function target(table, seat) {
  const { hand, targets } = table.state.teams[table.me].private;
  if (!targets.includes(seat)) return h("span.small.muted", "Attacked last round");
  const [key, name, { index }] = [`team-${seat}`, table.name(seat), table.draft];
  const aim = aims(table).find((one) => one.target === seat);
  if (aim) {
    const action = drafting(table, { aims: aims(table).filter((one) => one !== aim) });
    return control(
      key,
      action,
      { "aria-pressed": true, "aria-label": `Take back the ${hand[aim.index]} aimed at ${name}` },
      h("span.orb", hand[aim.index]),
      "Undo",
    );
  }
  const action = index != null && drafting(table, { aims: [...aims(table), { target: seat, index }], index: null });
  return control(key, action, { class: "primary", "aria-label": `Aim at ${name}` }, "Aim here");
}

function cost({ draft, state: { prices } }) {
  return (
    (draft.shield ? prices.shield : 0) + (draft.kit ? prices.first_aid_kit : 0) + (draft.boxes ?? 0) * prices.lunch_box
  );
}

function shop(table, mine) {
  const {
    draft,
    state: { prices },
  } = table;
  const spare = Math.max(0, mine.bank - cost(table));
  const barred = (item) => table.view.settings.one_purchase && !draft[item] && (mine.redrew || cost(table) > 0);
  const option = (item, label, price) => {
    const action = (draft[item] || (price <= spare && !barred(item))) && drafting(table, { [item]: !draft[item] });
    return control(item, action, { "aria-pressed": Boolean(draft[item]) }, label, h("small", counted(price, "orb")));
  };
  const boxes = draft.boxes ?? 0;
  const most = barred("boxes") ? 0 : Math.min(MOST_LUNCH_BOXES, boxes + Math.floor(spare / prices.lunch_box));
  return h(
    ".shop",
    option("shield", "Shield", prices.shield),
    option("kit", "First aid kit", prices.first_aid_kit),
    moveButton(
      table,
      "redraw",
      ["New hand now", h("small", counted(prices.redraw, "orb"))],
      movesOf(table, "redraw")[0],
      null,
    ),
    h(
      ".boxes",
      h("span", "Lunch boxes ", h("small", `${counted(prices.lunch_box, "orb")} each`)),
      stepper("boxes", "lunch boxes", boxes, most, (count) => drafting(table, { boxes: count })()),
    ),
  );
}

function send(table) {
  const { draft, state } = table;
  const attacks = aims(table).map(({ target, index }) => ({ card: state.teams[table.me].private.hand[index], target }));
  const allowed = attacks.length > 0 || movesOf(table, "order").some((move) => !move.attacks?.length);
  const order = {
    type: "order",
    round: state.round,
    attacks,
    shield: Boolean(draft.shield),
    first_aid_kit: Boolean(draft.kit),
    lunch_boxes: draft.boxes ?? 0,
  };
  return actions(
    moveButton(table, "send", `Send the order${cost(table) ? `, paying ${cost(table)}` : ""}`, allowed && order),
  );
}

function report(table, title, { attacks, purchases, lost }) {
  const line = ({ card: value, target: seat, won, outcome }) =>
    h("li", `${value} at `, h("bdi", table.name(seat)), won !== undefined && `: ${OUTCOMES[outcome] ?? `won ${won}`}`);
  const bought = [
    purchases.shield && "a shield",
    purchases.first_aid_kit && "a first aid kit",
    purchases.lunch_boxes && counted(purchases.lunch_boxes, "lunch box", "lunch boxes"),
  ].filter(Boolean);
  return h(
    ".report",
    h("b", title),
    h(
      "ul.plain",
      attacks.map(line),
      bought.length > 0 && h("li", `Bought ${bought.join(", ")}`),
      lost !== undefined && h("li", `Lost ${counted(lost, "orb")} to attacks`),
    ),
  );
}
