// A tournament's disputes at the desk.

import { opener } from "../desk/forms.js";
import { whyForbidden } from "../desk/recusal.js";
import { fill, h, handsOff } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { when } from "../shell/words.js";
import { quoted } from "./cases.js";
import { recordingDialog } from "./recording.js";
import { holdButton, NOT_HOLDING, tournamentCase } from "./tournament_case.js";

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

/** The open ones that nothing waits for, by id. */
async function notHolding({ api, tournament }, open) {
  const isOut = tournament.entrants.some(({ status }) => status === "disqualified");
  const queue = isOut && open.length ? await api.all("/v1/disputes", "disputes") : [];
  return new Set(queue.filter(({ holds }) => !holds).map(({ id }) => id));
}

function damageNotices(tournament, gaps) {
  const words = "its match is damaged, so its dispute cannot be shown or ruled on. Enter the result in the bracket instead.";
  return tournament.contests
    .filter(({ disputed, matches }) => disputed && gaps.some(({ stream }) => matches.includes(stream)))
    .map(({ id }) => h("p.notice.danger", `${tournament.describe(id)}: ${words}`));
}

async function readCases({ api, tournament }) {
  const path = `${tournament.path}/disputes?limit=1000&hands=false`;
  const first = await api.get(path);
  return first.next ? { ...first, disputes: await api.all(path, "disputes") } : first;
}

export function disputesTab(desk) {
  const element = h(".stack");
  const mayNot = (type, { id }) => !desk.readsOnly && whyForbidden(desk, "/rulings", { type, dispute: id, reason: "?" });

  async function ownCard(dispute, rulings) {
    const barred = dispute.status === "open" && (await mayNot("dismiss", dispute));
    return tournamentCase(desk, dispute, { ruling: rulings.find(({ version }) => version === dispute.closed_in), barred });
  }

  async function matchCard(dispute, holdsNothing) {
    const card = summary(desk.tournament, dispute);
    if (!holdsNothing) return card;
    const mayHold = !desk.readsOnly && !(await mayNot("hold", dispute));
    return h(".stack.tight", card, h("p.hint", NOT_HOLDING), mayHold && h(".row", holdButton(desk, dispute)));
  }

  const update = refresher(async () => {
    const { tournament } = desk;
    const { disputes, gaps, tournament_disputes: own, tournament_rulings: rulings } = await readCases(desk);
    const idle = await notHolding(desk, disputes.filter((one) => one.status === "open"));
    const all = [...disputes, ...own].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
    const card = (one) => (one.match ? matchCard(one, idle.has(one.id)) : ownCard(one, rulings));
    const cards = (status) => Promise.all(all.filter((one) => one.status === status).map(card));
    const [open, closed] = [await cards("open"), (await cards("closed")).reverse()];
    const unreadable = damageNotices(tournament, gaps);
    await handsOff();
    fill(
      element,
      h(
        ".row.spread",
        h("h2", "Waiting for a ruling"),
        h(
          ".row",
          !desk.readsOnly && opener("Record a dispute", "record", () => recordingDialog(desk)),
          h("a.button.small", { href: `/audit/${tournament.id}`, "data-key": "audit" }, "Audit report"),
        ),
      ),
      unreadable,
      open.length > 0 && h(".grid", { style: { "--column": "20rem" } }, open),
      open.length + unreadable.length === 0 && h("p.empty", "No dispute is open."),
      closed.length > 0 && [h("h2", "Decided"), h(".grid", { style: { "--column": "20rem" } }, closed)],
    );
  });
  return { element, update };
}
