// Janken KaDoDo!: five columns between two hands, and the specials that bend them.

import { h } from "../shell/dom.js";
import { counted } from "../shell/words.js";
import { pickSpecials, prepareDeck, SPECIALS } from "./janken/preparing.js";
import {
  actions,
  control,
  drafting,
  eventOf,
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

/** The hand is chosen from by position. What the other player does in secret leaves all of this as it is. */
export function premise({ state, me }) {
  const { playable, open_columns: open } = state.sides[me];
  return [state.step, state.round, state.attempt, playable, open];
}

export function summary(table) {
  const turned = eventOf(table, "columns_turned");
  if (!turned) return null;
  const next = eventOf(table, "round_started");
  return [
    verdict(table, turned),
    eventOf(table, "round_restarted") && "It is played again.",
    next && `Round ${next.round} begins.`,
    eventOf(table, "match_ended") && "The match is over.",
  ]
    .filter(Boolean)
    .join(" ");
}

function verdict({ name }, { round, columns }) {
  const won = [0, 1].map((seat) => columns.filter(({ winner }) => winner === seat).length);
  const [most, fewest] = [Math.max(...won), Math.min(...won)];
  if (most === fewest) return `Round ${round} is drawn, ${most} to ${fewest}.`;
  return `\u2068${name(won.indexOf(most))}\u2069 takes round ${round}, ${most} to ${fewest}.`;
}

export function draw(table) {
  const { state } = table;
  const {
    near,
    others: [far],
  } = seating(table);
  const may = (type) => movesOf(table, type).length > 0;
  const players = h(".duel", player(table, near), player(table, far));
  if (!state.round)
    return [
      may("prepare_deck") && prepareDeck(table),
      may("pick_specials") && pickSpecials(table),
      players,
      h(".duel", supplies(table, near), supplies(table, far)),
    ];
  const placing = state.step === "place";
  return [
    players,
    placing && columns(table, near, far),
    may("declare") && declare(table),
    may("swap") && swap(table),
    may("place") && place(table),
    isPlaying(table, near) && hand(table, near),
    state.last_attempt && h("div", { class: placing && "earlier" }, turned(table, near, far)),
    !placing && !state.last_attempt && columns(table, near, far),
    h(
      "p.footnote",
      `Round ${state.round} of 4${state.attempt > 1 ? `, attempt ${state.attempt}` : ""} · A gold Watame ★ beats any Watamate`,
      !placing &&
        state.carried_switches.length > 0 &&
        ` · Still switched: column ${state.carried_switches.join(" and ")}`,
    ),
    h(".duel", supplies(table, near), supplies(table, far)),
  ];
}

const isPlaying = ({ view }, seat) => seat === view.you && !view.result;

function card(id, { look, label = titled(id), ...use } = {}) {
  const [kind, sign] = id.split("_");
  return piece(
    ["playing-card janken", kind, look],
    label,
    use,
    h("span.shape", HAND_SHAPES[sign]),
    h("small", h("span.kind", titled(kind)), titled(sign)),
  );
}

function player(table, seat) {
  const { special_in_use: special, declaration } = table.state.sides[seat];
  return h(
    ".stack.tight",
    seatTag(table, seat),
    special && h("span.badge.live", titled(special), declaration?.column && ` ${declaration.column}`),
  );
}

function supplies(table, seat) {
  const side = table.state.sides[seat];
  const badge = (special) => {
    const spent = side.specials_used.includes(special);
    return h("span.badge", { class: spent && "struck" }, titled(special), spent && h("span.visually-hidden", ", used"));
  };
  const tally = `: ${side.hand_size} in hand, ${side.deck_size} in the deck, ${counted(side.columns_won, "column")} won`;
  return h(
    ".stack.tight.small.muted",
    table.state.round > 0 && h("p", h("bdi", table.name(seat)), tally),
    h(".row", (side.specials ?? side.specials_used).map(badge)),
    !isPlaying(table, seat) &&
      side.hand &&
      h(
        ".fan.little",
        side.hand.map((one) => card(one)),
      ),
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

function turned(table, near, far) {
  const attempt = table.state.last_attempt;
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
  return h(".stack.tight", h("p.footnote", verdict(table, attempt)), h(".lanes", attempt.columns.map(column)));
}

const isGiving = (table) =>
  movesOf(table, "swap").length > 0 || (table.draft.special === "card_swap" && !table.view.settings.as_written);
const given = ({ draft, state, me }) => (draft.offered ?? []).map((index) => state.sides[me].playable[index]);

function hand(table, seat) {
  const { playable, disabled, open_columns: open } = table.state.sides[seat];
  if (!playable) return null;
  const offered = table.draft.offered ?? [];
  const promised = [];
  for (const picked of table.state.sides[1 - seat].taking)
    promised.push(playable.findIndex((id, index) => id === picked && !promised.includes(index)));
  const next = movesOf(table, "place").length > 0 && open.find((column) => laid(table)[column] === undefined);
  const held = (id, index) => {
    if (Object.values(laid(table)).includes(index)) return null;
    const key = `hand-${index}`;
    if (promised.includes(index)) return card(id, { look: "idle", label: `${titled(id)}, picked by their swap` });
    if (!isGiving(table))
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

function declare(table) {
  const { moves, draft } = table;
  const specials = [...new Set(moves.map((move) => move.special).filter(Boolean))];
  const none = moves.find((move) => !move.special);
  const option = (special) =>
    control(
      `special-${special}`,
      drafting(table, { special: special === draft.special ? null : special }),
      { "aria-pressed": special === draft.special },
      titled(special),
    );
  return [
    prompt(none ? "Use a special?" : "A draw: use your special again."),
    h(
      ".actions.even",
      specials.map(option),
      none && moveButton(table, "no-special", "No special", !draft.special && none),
    ),
    draft.special && [h("p.footnote", SPECIALS[draft.special]), useSpecial(table)],
  ];
}

function useSpecial(table) {
  const { special } = table.draft;
  const ways = table.moves.filter((move) => move.special === special);
  const use = (move) => actions(moveButton(table, "confirm", `Use ${titled(special)}`, move));
  if (isGiving(table))
    return given(table).length === 2
      ? use({ ...ways[0], cards: given(table) })
      : h(".entering", prompt("Pick the two cards that you give."));
  if (!ways[0].column) return use(ways[0]);
  return [
    prompt("In which column?"),
    h(
      ".lanes",
      ways.map((move) => moveButton(table, `in-${move.column}`, move.column, move)),
    ),
  ];
}

function swap(table) {
  const cards = given(table);
  return [
    h(
      ".fan.spread-out.taking",
      h("span", "You take"),
      table.state.sides[table.me].taking.map((id) => card(id)),
    ),
    h(
      ".entering",
      cards.length === 2
        ? actions(moveButton(table, "confirm", "Give these two", { ...table.moves[0], cards }))
        : prompt("Pick the two cards that you give."),
    ),
  ];
}

function place(table) {
  const { playable, open_columns: open } = table.state.sides[table.me];
  const cards = open.map((column) => playable[laid(table)[column]]);
  const missing = cards.filter((one) => !one).length;
  return h(
    ".entering",
    missing
      ? prompt(`Tap ${counted(missing, "more card")} to lay, from left to right. Tap a laid one to take it back.`)
      : actions(moveButton(table, "confirm", "Lay them face down", { ...table.moves[0], cards })),
  );
}
