// Why a page could not open.

import { Refusal } from "../shell/api.js";
import { deadEnd } from "../shell/controls.js";
import { h } from "../shell/dom.js";

/** `known` maps a refusal's status to a title and its words. */
export function explain(error, known) {
  if (!(error instanceof Refusal)) throw error;
  if (known[error.status]) return deadEnd(...known[error.status]);
  deadEnd(
    "This page could not open",
    error.detail,
    h("button.primary", { type: "button", onclick: () => location.reload() }, "Try again"),
  );
}
