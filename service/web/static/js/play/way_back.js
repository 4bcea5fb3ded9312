// On the rule pages: the way back to the match from which they were opened.

import { h } from "../shell/dom.js";

const from = new URLSearchParams(location.search).get("from") ?? "";

if (/^(play(\/[\w-]+)?|m\/[\w-]+)$/.test(from)) {
  const words = from.startsWith("play") ? "Back to your match" : "Back to the match";
  document.body.append(h("a.button.primary.way-back.no-print", { href: `/${from}` }, words));
  for (const link of document.querySelectorAll("a"))
    if (link.pathname.startsWith("/rules")) link.search = location.search;
}
