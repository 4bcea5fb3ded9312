// A dialog that makes a move. It keeps showing the table on which it opened, so that no button changes under a finger.

import { dialog, refusalNote } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";

/**
 * If the table has changed by the time that a move is sent, the move is refused and `content` is drawn again.
 * @param {any} opened The `table` that the board was drawn with.
 * @param {string} title
 * @param {(table: any, send: (move: object, kept?: object) => Promise<void>, close: () => void) => unknown} content
 */
export function moveDialog(opened, title, content) {
  const body = h(".stack", { tabindex: -1 });
  dialog(title, (/** @type {() => void} */ close) => {
    /** @type {(table: any, note?: Element) => void} */
    const draw = (table, note) => {
      /** @type {(move: object, kept?: object) => Promise<void>} */
      const send = async (move, kept) => {
        try {
          await table.send(move, kept);
          close();
        } catch (refusal) {
          if (/** @type {{code?: string}} */ (refusal).code !== "stale_view") throw refusal;
          draw(table.current(), refusalNote(refusal));
          body.focus();
          body.scrollIntoView();
        }
      };
      fill(body, note, content(table, send, close));
    };
    draw(opened);
    return body;
  });
}
