// /audit/{id}: every dispute, ruling and official act of a match or a tournament, to print and to file.

import { Refusal } from "../shell/api.js";
import { deadEnd } from "../shell/controls.js";
import { fill, h, meta } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";
import { openWithAnyToken } from "../shell/tokens.js";
import { counted, gameCatalogue, spelled, versus, when } from "../shell/words.js";
import { grouped, Tournament } from "../tournament/model.js";
import { disputeCard, inOrder, isDispute, quoted, rulingCard, standing, voidedSeries, who } from "./cases.js";
import { mishaps, salvagedCases } from "./mishaps.js";

const id = meta("stream");
const isMatch = id.startsWith("m_");
const path = `/v1/${isMatch ? "matches" : "tournaments"}/${id}`;

const ACTS = {
  enter_result: "Result entered",
  reopen_series: "Series reopened",
  unpair_round: "Round unpaired",
  amend_text: "Words corrected or erased",
};

const erasure = (words) =>
  plainWords(words.replace(/\bseat \d+/, "a player").replace(/ of m_\w+/, isMatch ? "" : " of a match"));

const factList = (facts) =>
  h(
    "dl.facts",
    Object.entries(facts).map(([name, value]) => value && [h("dt", name), h("dd", value)]),
  );

const verdict = ({ verified, problem, version }) =>
  verified
    ? h(
        "p.notice.verdict",
        h("strong", "The record verifies"),
        `Up to entry ${version}, the stored log was played again by the rules, and every hash, roll and result agrees.`,
      )
    : h("p.notice.danger.verdict", h("strong", "The record does not verify"), plainWords(problem));

async function matchSection(api, items, tournament, gaps = []) {
  if (gaps.some((gap) => gap.stream === items[0].match))
    return salvagedCases(`${tournament.seriesById.get(items[0].series)?.title ?? "A match"}, before its damage`, items);
  const match = await api.get(`/v1/matches/${items[0].match}`);
  const round = tournament?.seriesById.get(match.series)?.title;
  return h(
    "section.stack",
    h("h2", isMatch ? "Disputes and rulings" : [round, versus(match.seats)].filter(Boolean).join(": ")),
    inOrder(items, []).map((item) =>
      isDispute(item) ? disputeCard(item, match) : rulingCard(item, match, { tournament }),
    ),
  );
}

const actCard = (tournament, title, by, act, change) =>
  h(
    "article.card.case",
    h("h3", title),
    h("p.hint", `${by} in entry ${act.version}, ${when(act.at)}`),
    act.reason && quoted(act.reason),
    h("p", act.text),
    change && voidedSeries(tournament, change.affected),
    change?.voided_matches.some((match) => match.raced) &&
      h("p.notice.warning", "A match had its first move just as this change was made, and was voided."),
  );

function tournamentSections(tournament, { acts, corrections }) {
  const byOfficials = new Set(acts.map((act) => act.version));
  const followed = corrections.filter((change) => !byOfficials.has(change.version));
  return [
    acts.length > 0 &&
      h(
        "section.stack",
        h("h2", "Acts of officials"),
        acts.map((act) => actCard(tournament, ACTS[act.type] ?? spelled(act.type), `By ${who(act.by)}`, act, act.bracket)),
      ),
    followed.length > 0 &&
      h(
        "section.stack",
        h("h2", "Changes that followed in the bracket"),
        followed.map((change) => actCard(tournament, "Bracket corrected", "Logged", change, change)),
      ),
  ];
}

async function show() {
  const { api, view } = await openWithAnyToken(id, path);
  const tournamentId = isMatch ? view.tournament : id;
  const [audit, receipt, { gameName }, tournament] = await Promise.all([
    api.get(`${path}/audit`, { patience: 300_000 }),
    api.get(`${path}/receipt`),
    gameCatalogue(),
    tournamentId && Tournament.read(api, `/v1/tournaments/${tournamentId}`),
  ]);
  const cases = grouped([...audit.disputes, ...audit.rulings], (item) => item.match);
  const title = isMatch ? versus(view.seats) : view.name;
  const facts = {
    Game: gameName(view.game),
    Tournament: isMatch && tournament?.name,
    Status: isMatch ? standing(view, view.seats) : spelled(view.status),
    Champion: view.champion && tournament.nameOf(view.champion),
    Record: `${counted(audit.disputes.length, "dispute")}, ${counted(audit.rulings.length, "ruling")}`,
    "Report made": when(Date.now()),
  };
  const proof = {
    Record: h("code", id),
    Commitment: isMatch && h("code", view.commitment),
    [`Hash of entry ${receipt.version}`]: h("code", receipt.hash),
    Signature: h("code", receipt.signature),
    "Signing key": h("code", receipt.key_id),
  };
  const forChecking = h("details", h("summary", "Hashes and signature, to compare with an export"), factList(proof));
  addEventListener("beforeprint", () => (forChecking.open = true));
  document.title = `Audit of ${title} · Cairn`;
  fill(
    document.getElementById("main"),
    h(
      ".stack.loose",
      h(
        "header.row.spread",
        h("div", h("span.eyebrow", "Audit report"), h("h1", title)),
        h(
          ".row.no-print",
          h("a.button", { href: `/${id[0]}/${id}` }, isMatch ? "Match" : "Tournament"),
          h("button.primary", { type: "button", onclick: () => print() }, "Print"),
        ),
      ),
      verdict(audit),
      mishaps(audit),
      factList(facts),
      cases.length
        ? await Promise.all(cases.map((items) => matchSection(api, items, tournament, audit.gaps)))
        : h("p.empty", "No dispute was raised and no ruling made."),
      !isMatch && tournamentSections(tournament, audit),
      audit.erased.length > 0 &&
        h(
          "section.stack",
          h("h2", "Erased"),
          h(
            "ul",
            audit.erased.map((words) => h("li", erasure(words))),
          ),
        ),
      h(
        "p.hint",
        "This server made the check above. To check without trusting it, run ",
        h("code", "cairn verify"),
        " on the signed export.",
      ),
      forChecking,
    ),
  );
}

/** When the record, or its tournament's, is damaged, the audit is all that can be read. */
async function showDespiteDamage(refusal) {
  if (refusal.code !== "damaged") throw refusal;
  const { view: audit } = await openWithAnyToken(id, `${path}/audit`);
  fill(
    document.getElementById("main"),
    h(
      ".stack.loose",
      h("header", h("span.eyebrow", "Audit report"), h("h1", isMatch ? "A match" : "A tournament"), h("code", id)),
      verdict(audit),
      refusal.stream !== id && h("p.notice.danger", "The record of this match’s tournament is damaged."),
      mishaps(audit),
      salvagedCases("Disputes and rulings that can still be read", [...audit.disputes, ...audit.rulings]),
    ),
  );
}

try {
  fill(document.getElementById("main"), h("p.empty", "Checking the log…"));
  await show().catch(showDespiteDamage);
} catch (refusal) {
  if (!(refusal instanceof Refusal)) throw refusal;
  deadEnd(
    "No report",
    refusal.status === 404
      ? "The link is wrong, or this is private. Open your own link or the desk first."
      : refusal.detail,
  );
}
