// Orbs: aim up to three cards at other teams, do the shopping, and send it all as one order.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { moveDialog } from "./move_dialog.js";
import { actions, control, dock, drafting, moveButton, movesOf, piece, prompt, seatTag, stepper } from "./parts.js";

export const styles = ["playing_cards", "orbs"];

const MOST_ATTACKS = 3;
const MOST_LUNCH_BOXES = 6;
const OUTCOMES = { cancelled: "cancelled by their attack", shielded: "stopped by a shield", void: "void" };

/** Rivals' orders change nothing that a team chooses on. A rival's leaving does, if a card is aimed at it. */
export function premise({ state, me, draft }) {
  const { hand, bank, targets } = state.teams[me].private;
  return [state.round, hand, bank, (draft.aims ?? []).map(({ target }) => targets.includes(target))];
}

export function draw(table) {
  const { state, view } = table;
  const mine = view.you !== null && !view.result ? state.teams[view.you].private : null;
  const round = `Round ${state.round || 1} of ${state.rounds}`;
  const others = view.seats.map(({ seat }) => seat).filter((seat) => !mine || seat !== view.you);
  const panels = () =>
    h(
      ".rivals",
      others.map((seat) => team(table, seat)),
    );
  if (!mine) return [h("p.footnote", round), panels()];
  const ordering = table.moves.length > 0;
  return [
    h(".bank", h("i.orb"), h("b", mine.bank), h("span", "orbs in the bank", h("small", round))),
    ordering && prompt(instruction(table, mine)),
    h(
      ".fan.spread-out",
      mine.hand.map((value, index) => handCard(table, mine, value, index)),
    ),
    ordering && [
      h(
        ".targets",
        others.map((seat) => target(table, seat)),
      ),
      shop(table, mine),
      dock(send(table)),
    ],
    mine.order && report(table, "Your order is in", mine.order),
    mine.last_round && report(table, `Round ${mine.last_round.round}`, mine.last_round),
    seatTag(table, view.you, { score: null }),
    h("p.footnote", supplies(mine)),
    !ordering && panels(),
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
  if (!mine.targets.length) return "You may attack nobody in this round. Shop if you like, and send the order.";
  if (!mine.hand.length)
    return movesOf(table, "order").length ? "You have no cards. Send the order." : "You have no cards. Buy a new hand.";
  if (table.draft.index != null) return "Now pick the team to aim it at.";
  const most = Math.min(MOST_ATTACKS, mine.targets.length, mine.hand.length);
  if (aims(table).length === most) return "Shop below, or send the order.";
  return aims(table).length
    ? "Aim another, shop below, or send."
    : `Pick a card to aim${most > 1 ? `, up to ${most}` : ""}.`;
}

function handCard(table, mine, value, index) {
  if (!table.moves.length) return card(value);
  if (aims(table).some((aim) => aim.index === index)) return piece("playing-card gap", `The ${value} is aimed`);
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
  const { ordered, left } = table.state.teams[seat];
  const [name, { index }] = [table.name(seat), table.draft];
  const tile = (action, label, note, pressed = null) =>
    control(
      `team-${seat}`,
      action,
      { class: ["target", `seat-${seat % 8}`], "aria-label": label, "aria-pressed": pressed },
      h("bdi.seat-name", name),
      note,
    );
  if (!targets.includes(seat)) return tile(null, null, h("small", left ? "Has left" : "Attacked last round"));
  const aim = aims(table).find((one) => one.target === seat);
  if (aim) {
    const action = drafting(table, { aims: aims(table).filter((one) => one !== aim) });
    return tile(action, `Take back the ${hand[aim.index]} aimed at ${name}`, h("span.orb", hand[aim.index]), true);
  }
  const action = index != null && drafting(table, { aims: [...aims(table), { target: seat, index }], index: null });
  return tile(action, `Aim at ${name}`, ordered && h("span.ordered", { title: "Order is in" }, "✓"));
}

function confirmRedraw(opened) {
  moveDialog(opened, "Buy a new hand?", (table, send, close) => {
    const { draft, state, me } = table;
    const [[move], { hand, bank }] = [movesOf(table, "redraw"), state.teams[me].private];
    const price = counted(state.prices.redraw, "orb");
    const stillAllowed = !table.view.settings.one_purchase && cost(table) <= bank - state.prices.redraw;
    const purchases = stillAllowed ? { shield: draft.shield, kit: draft.kit, boxes: draft.boxes } : {};
    if (!move) return h("p", "You cannot buy a new hand now.");
    return [
      h(
        "p",
        `You pay ${price} of your ${bank} at once, and get six new cards`,
        hand.length > 0 ? ` in place of ${hand.join(", ")}.` : ".",
        cost(table) > 0 && ` What you have chosen in the shop ${stillAllowed ? "stays chosen" : "is put back"}.`,
      ),
      h(
        ".row",
        button("Keep this hand", close),
        button(`Pay ${price}`, () => send(move, purchases), { class: "primary", "data-key": "confirm" }),
      ),
    ];
  });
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
  const mayRedraw = movesOf(table, "redraw").length > 0 && prices.redraw <= spare && !barred("redraw");
  const boxes = draft.boxes ?? 0;
  const most = barred("boxes") ? 0 : Math.min(MOST_LUNCH_BOXES, boxes + Math.floor(spare / prices.lunch_box));
  return h(
    ".shop",
    option("shield", "Shield", prices.shield),
    option("kit", "First aid kit", prices.first_aid_kit),
    control(
      "redraw",
      mayRedraw && (() => confirmRedraw(table)),
      {},
      "New hand",
      h("small", counted(prices.redraw, "orb")),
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
  const mustRedraw = !movesOf(table, "order").length;
  if (mustRedraw) return actions(control("send", () => confirmRedraw(table), { class: "primary" }, "Buy a new hand"));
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
