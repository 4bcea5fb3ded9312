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

/**
 * Gives `draw(view, extras)`, which makes the board's element. Without `extras` nothing on it can be moved.
 * The game's module gets them as its `table`, over the defaults below.
 */
export async function loadBoard(game) {
  const module = await import(`./${game}.js`);
  await Promise.all(["board", ...module.styles].map(stylesheet));
  return (view, extras = {}) => {
    const table = {
      view,
      state: view.state,
      name: (seat) => view.seats[seat].name,
      // The seat whose controls are shown, and its legal moves.
      me: view.you,
      moves: [],
      // Those of the entry that led to this view, and whether to animate them.
      events: [],
      fresh: false,
      // What has been picked towards the next move.
      draft: {},
      // Milliseconds since play started, on a live board.
      elapsed: null,
      ...extras,
    };
    return h(
      ".board",
      { class: [game, table.fresh && "fresh"], role: "group", "aria-label": "Board" },
      module.draw(table),
    );
  };
}

/** A match's view as a board to look at. */
export const drawBoard = async (view) => (await loadBoard(view.game))(view);
