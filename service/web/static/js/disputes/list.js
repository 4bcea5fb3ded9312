// A tournament's disputes at the desk.

import { fill, h } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { when } from "../shell/words.js";
import { quoted } from "./cases.js";

function summary(tournament, dispute) {
  const open = dispute.status === "open";
  return h(
    "a.card.case",
    { href: `#match=${dispute.match}`, class: open && "is-open", "data-key": dispute.id },
    h("span.eyebrow", tournament.describe(dispute.series)),
    h("h3", `${dispute.player} ${dispute.appeal ? "appeals against" : "disputes"} entry ${dispute.version}`),
    quoted(dispute.claim),
    h(
      "p.hint",
      [dispute.rule, tournament.seriesById.get(dispute.series)?.station, when(dispute.at)].filter(Boolean).join(" · "),
    ),
  );
}

export function disputesTab(desk) {
  const element = h(".stack");
  const update = refresher(async () => {
    const { tournament } = desk;
    const disputes = await desk.api.all(`${tournament.path}/disputes?limit=1000&hands=false`, "disputes");
    const cards = (status) => disputes.filter((one) => one.status === status).map((one) => summary(tournament, one));
    const [open, closed] = [cards("open"), cards("closed").reverse()];
    fill(
      element,
      h(
        ".row.spread",
        h("h2", "Waiting for a ruling"),
        h("a.button.small", { href: `/audit/${tournament.id}`, "data-key": "audit" }, "Audit report"),
      ),
      open.length ? h(".grid", { style: { "--column": "20rem" } }, open) : h("p.empty", "No dispute is open."),
      closed.length > 0 && [h("h2", "Decided"), h(".grid", { style: { "--column": "20rem" } }, closed)],
    );
  });
  return { element, update };
}
