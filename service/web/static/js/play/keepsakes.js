// What a player should keep somewhere safer than a browser's storage: their link and their receipts.

import { copyButton } from "../desk/forms.js";
import { exportButton } from "../match/files.js";
import { button, dialog, field } from "../shell/controls.js";
import { download, h } from "../shell/dom.js";

/** @import { Api } from "../shell/api.js" */
/** @import { Receipts } from "./receipts.js" */

/**
 * @param {string} token
 * @param {() => void} [onSaved]
 */
export function linkDialog(token, onSaved) {
  const link = `${location.origin}/play#token=${encodeURIComponent(token)}`;
  const input = h("input", { type: "text", readonly: true, value: link, onfocus: () => input.select() });
  const saveFile = () => download("cairn-link.txt", new Blob([`${link}\n`], { type: "text/plain" }));
  dialog("Save your link", () => [
    h("p", "Put it in your notes, or send it to yourself. Whoever has it can play as you."),
    field("Your link", input, "A bookmark of this page will not do: the address bar leaves out the secret part."),
    h(
      ".row",
      { onclick: onSaved },
      copyButton("Copy the link", link),
      button("Save it as a file", saveFile, { class: "small" }),
    ),
  ]);
}

/**
 * Gives the card's `element`, and `update` to call when there is another receipt.
 * @param {Api} api
 * @param {Receipts} receipts
 * @param {string | null} tournament
 */
export function keepsakes(api, receipts, tournament) {
  const small = { class: "small" };
  const downloader = button("", () => receipts.download(), small);
  const element = h(
    "section.card",
    h("h2", "Your link and receipts"),
    h(
      "p.small.muted",
      "This browser keeps your link, and a receipt that Cairn signs for each thing that you do. ",
      "With an export, receipts let anyone check that the record has not been changed.",
    ),
    h(
      "p.small",
      "Save both elsewhere: Safari may delete them after a week without a visit, and a private window as it closes.",
    ),
    h(
      ".row",
      button("Save your link", () => linkDialog(api.token ?? ""), small),
      downloader,
      tournament && exportButton(api, `/v1/tournaments/${tournament}`, "Export the tournament", small),
    ),
  );

  function update() {
    const count = receipts.all().length;
    downloader.textContent = `Download receipts (${count})`;
    downloader.disabled = !count;
  }
  update();
  return { element, update };
}
