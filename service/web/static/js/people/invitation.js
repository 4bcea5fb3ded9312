// The code that a room scans to join.

import { isOnlyHere, linkAddress } from "../shell/address.js";
import { h } from "../shell/dom.js";
import { roomWords, takesSignUps } from "./words.js";

/** @import { Tournament } from "./types.js" */

/** @type {Map<string, HTMLElement>} A new image would blink at each sign-up, just as someone scans it. */
const codes = new Map();

/** @param {Tournament} tournament */
export const canBeScanned = (tournament) =>
  takesSignUps(tournament) && tournament.visibility !== "private" && !isOnlyHere(linkAddress());

/** @param {Tournament} tournament */
export function joinCode(tournament) {
  const src = `/t/${tournament.id}/code.svg?${new URLSearchParams({ address: linkAddress() })}`;
  if (!codes.has(src)) codes.set(src, h("img", { src, alt: "QR code for joining" }));
  return h(
    ".join-code",
    h("h2", "Scan to join"),
    codes.get(src),
    h("p", roomWords(tournament, tournament.options.sign_up)),
  );
}
