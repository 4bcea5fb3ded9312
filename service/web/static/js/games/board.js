// Any game's board. A game is a module named by its id, with `draw(table)` and the names of its `styles`.

import { h } from "../shell/dom.js";

const sheets = new Map();

function stylesheet(name) {
  if (sheets.has(name)) return sheets.get(name);
  const loaded = new Promise((resolve, reject) => {
    const onerror = () => {
      sheets.delete(name);
      link.remove();
      reject(new Error(`${link.href} did not load.`));
    };
    const link = h("link", { rel: "stylesheet", href: `/static/css/games/${name}.css`, onload: resolve, onerror });
    document.head.append(link);
  });
  sheets.set(name, loaded);
  return loaded;
}

function tableOf(view, { latest, ...extras } = {}) {
  return {
    view,
    state: view.state,
    name: (seat) => view.seats[seat].name,
    // The seat whose controls are shown, and its legal moves.
    me: view.you,
    moves: [],
    // Those of the entry that led to this view, and whether to animate them.
    events: [],
    fresh: false,
    // Whether a move that has been tapped waits for another player's die.
    holding: false,
    // What has been picked towards the next move.
    draft: {},
    // Milliseconds since play started, on a live board.
    elapsed: null,
    // The table as it stands by now, for a dialog that has outlasted this drawing.
    current: () => tableOf(...latest()),
    ...extras,
  };
}

// The page around a board must go on working, or its player could neither resign nor call an official.
function drawnSafely(module, table) {
  try {
    return module.draw(table);
  } catch (error) {
    console.error(error);
    return h(
      "p.refusal",
      { role: "alert" },
      "This board could not be drawn. The match is safe. A player can still resign, or raise a dispute to call an official.",
    );
  }
}

/**
 * Gives `draw(view, extras)`, which makes the board's element. Without `extras` nothing on it can be moved.
 * The game's module gets them as its `table`. It may also export:
 * - `premise(table, move)`, the part of the table that a half-made choice rests on. `draw.differs` compares it.
 * - `summary(table)`, a line for events whose own sentences run long. `draw.summary` gives it, or the entry's text.
 * - `movesMeanwhile(table)`, the moves that a player may tap while a joint die is pending, to be made after it.
 */
export async function loadBoard(game) {
  const module = await import(`./${game}.js`);
  await Promise.all(["board", ...module.styles].map(stylesheet));
  const draw = (view, extras) => {
    const table = tableOf(view, extras);
    return h(
      ".board",
      { class: [game, table.fresh && "fresh"], role: "group", "aria-label": "Board" },
      drawnSafely(module, table),
    );
  };
  const premise = (view, { move, ...extras }) => JSON.stringify(module.premise(tableOf(view, extras), move));
  return Object.assign(draw, {
    differs: module.premise && ((one, other, choice) => premise(one, choice) !== premise(other, choice)),
    movesMeanwhile: (view) => module.movesMeanwhile?.(tableOf(view)) ?? [],
    summary: ({ events, text }, view) => module.summary?.(tableOf(view, { events })) || text,
  });
}

/** A match's view as a board to look at. */
export const drawBoard = async (view) => (await loadBoard(view.game))(view);
