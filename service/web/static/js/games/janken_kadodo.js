// Janken KaDoDo!: five columns between two hands, and the specials that bend them.

import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import {
  actions,
  control,
  drafting,
  moveButton,
  movesOf,
  piece,
  prompt,
  seating,
  seatTag,
  titled,
  toggled,
} from "./parts.js";
import { HAND_SHAPES } from "./signs.js";

export const styles = ["playing_cards", "janken_kadodo"];

const COLUMNS = [1, 2, 3, 4, 5];
const SPECIALS = {
  card_swap: "Trade two cards of your choice for two of theirs, at random.",
  card_disable: "Two of their cards, at random, sit this round out.",
  force_play: "A random card of theirs goes into the column that you name.",
  blind_play: "Columns 1 to 3 are filled at random, for both of you.",
  switched_outcome: "In the column that you name, the winner loses.",
};

export function draw(table) {
  const { state } = table;
  const {
    near,
    others: [far],
  } = seating(table);
  const picking = state.step === "pick_specials";
  return [
    player(table, far),
    state.sides[far].hand &&
      h(
        ".fan.little",
        state.sides[far].hand.map((one) => card(one)),
      ),
    !picking &&
      h(
        "p.footnote",
        `Round ${state.round} of 4${state.attempt > 1 ? `, attempt ${state.attempt}` : ""} · Any Watame beats any Watamate`,
      ),
    !picking &&
      (state.step === "place" || !state.last_attempt
        ? columns(table, near, far)
        : turned(state.last_attempt, near, far)),
    player(table, near),
    hand(table, near),
    movesOf(table, "pick_specials").length > 0 && pickSpecials(table),
    movesOf(table, "declare").length > 0 && declare(table),
    movesOf(table, "place").length > 0 && place(table),
    state.step === "place" && state.last_attempt && h(".earlier", turned(state.last_attempt, near, far)),
  ];
}

function card(id, { look, label = titled(id), ...use } = {}) {
  const [kind, sign] = id.split("_");
  return piece(
    ["playing-card janken", kind, look],
    label,
    use,
    h("span.shape", HAND_SHAPES[sign]),
    h("small", titled(kind)),
  );
}

function player(table, seat) {
  const side = table.state.sides[seat];
  const tally = `${side.hand_size} in hand, ${side.deck_size} in the deck, ${counted(side.columns_won, "column")} won`;
  const badge = (special) => {
    const inUse = special === side.special_in_use;
    const spent = !inUse && side.specials_used.includes(special);
    const column = inUse && side.declaration?.column;
    return h(
      "span.badge",
      { class: [inUse && "live", spent && "struck"] },
      titled(special),
      column && `, column ${column}`,
      spent && h("span.visually-hidden", ", used"),
    );
  };
  return h(
    ".stack.tight",
    seatTag(table, seat, { unit: "round" }),
    h(".row.small.muted", table.state.round > 0 && tally, (side.specials ?? side.specials_used).map(badge)),
  );
}

/** Column number to the place in the hand of the card that is meant for it. */
const laid = (table) => table.draft.laid ?? {};

function columns(table, near, far) {
  const { sides, switched_columns: switched, carried_switches: carried } = table.state;
  const slot = (seat, column) => {
    const side = sides[seat];
    const meant = seat === table.me ? laid(table)[column] : undefined;
    if (side.playable?.[meant] && side.open_columns.includes(column)) {
      const action = drafting(table, { laid: { ...laid(table), [column]: undefined } });
      return card(side.playable[meant], {
        key: `column-${column}`,
        action,
        label: `Take ${titled(side.playable[meant])} back from column ${column}`,
      });
    }
    if (side.open_columns.includes(column)) return piece("playing-card gap", `Column ${column}: empty`);
    return side.columns ? card(side.columns[column - 1]) : piece("playing-card back", `Column ${column}: face down`);
  };
  const isSwitched = (column) => (table.state.step === "place" ? switched : carried).includes(column);
  return h(
    ".lanes",
    COLUMNS.map((column) =>
      h(".column", slot(far, column), columnMark(column, isSwitched(column)), slot(near, column)),
    ),
  );
}

const columnMark = (words, switched) =>
  h(
    "span.column-mark",
    { class: switched && "switched" },
    words,
    switched && h("span", { role: "img", "aria-label": "switched" }, " ⇅"),
  );

function turned(attempt, near, far) {
  const column = ({ column: number, cards, switched, winner }) => {
    const shown = (seat) => {
      const fate = winner === null ? "drawn" : winner === seat ? "won" : "lost";
      return card(cards[seat], { look: fate, label: `Column ${number}: ${titled(cards[seat])}, ${fate}` });
    };
    return h(
      ".column",
      shown(far),
      columnMark(winner === null ? "=" : winner === far ? "▲" : "▼", switched),
      shown(near),
    );
  };
  return h(
    ".stack.tight",
    h(".lanes", attempt.columns.map(column)),
    h("p.footnote", `As turned over in round ${attempt.round}`),
  );
}

function hand(table, seat) {
  const { playable, disabled, open_columns: open } = table.state.sides[seat];
  if (!playable) return null;
  const offered = table.draft.offered ?? [];
  const next = movesOf(table, "place").length > 0 && open.find((column) => laid(table)[column] === undefined);
  const held = (id, index) => {
    if (Object.values(laid(table)).includes(index)) return null;
    const key = `hand-${index}`;
    if (table.draft.special !== "card_swap")
      return card(id, { key, action: next && drafting(table, { laid: { ...laid(table), [next]: index } }) });
    return card(id, {
      key,
      action: drafting(table, { offered: toggled(offered, index, 2) }),
      pressed: offered.includes(index),
    });
  };
  return h(
    ".fan.spread-out",
    playable.map(held),
    disabled.map((id) => card(id, { look: "idle", label: `${titled(id)}, disabled` })),
  );
}

const specialButton = (special, action, pressed) =>
  control(
    `special-${special}`,
    action,
    { class: "special", "aria-pressed": pressed },
    h("b", titled(special)),
    h("small", SPECIALS[special]),
  );

function pickSpecials(table) {
  const specials = table.draft.specials ?? [];
  const option = (special) =>
    specialButton(special, drafting(table, { specials: toggled(specials, special, 2) }), specials.includes(special));
  return [
    prompt("Pick two specials, in secret. Each works once."),
    h(".specials", Object.keys(SPECIALS).map(option)),
    actions(
      moveButton(table, "confirm", "Take these two", specials.length === 2 && { type: "pick_specials", specials }),
    ),
  ];
}

function declare(table) {
  const { moves, draft, state } = table;
  const specials = [...new Set(moves.map((move) => move.special).filter(Boolean))];
  const none = moves.find((move) => !move.special);
  const ways = moves.filter((move) => draft.special && move.special === draft.special);
  const option = (special) =>
    specialButton(
      special,
      drafting(table, { special: special === draft.special ? null : special }),
      special === draft.special,
    );
  const cards = (draft.offered ?? []).map((index) => state.sides[table.me].playable[index]);
  const use = (move) => moveButton(table, "confirm", `Use ${titled(draft.special)}`, move);
  let rest = actions(none && moveButton(table, "no-special", "No special this round", none));
  if (draft.special === "card_swap")
    rest = [prompt("Pick the two cards that you give."), actions(use(cards.length === 2 && { ...ways[0], cards }))];
  else if (ways[0]?.column)
    rest = [
      prompt("In which column?"),
      h(
        ".lanes",
        ways.map((move) => moveButton(table, `in-${move.column}`, move.column, move)),
      ),
    ];
  else if (ways.length) rest = actions(use(ways[0]));
  return [
    prompt(none ? "Use a special?" : "The round was drawn, so use your special again."),
    h(".specials", specials.map(option)),
    rest,
  ];
}

function place(table) {
  const { playable, open_columns: open } = table.state.sides[table.me];
  const cards = open.map((column) => playable[laid(table)[column]]);
  const missing = cards.filter((one) => !one).length;
  return [
    prompt(
      missing
        ? `Tap ${counted(missing, "more card")}, for the columns from left to right.`
        : "Tap a card to take it back.",
    ),
    actions(moveButton(table, "confirm", "Lay them face down", !missing && { ...table.moves[0], cards })),
  ];
}
