// /audit/{id}: the story of a match or a tournament, to print and to file.

import { caseSections, linked, otherActs } from "../audit/cases.js";
import { checkingSection, factList, verdict } from "../audit/checking.js";
import { diceSection } from "../audit/dice.js";
import { playSection } from "../audit/play.js";
import { zoned } from "../audit/words.js";
import { casebookAddress } from "../casebook/rulings.js";
import { Refusal } from "../shell/api.js";
import { deadEnd } from "../shell/controls.js";
import { fill, h, meta } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { plainWords } from "../shell/plain_words.js";
import { openWithAnyToken } from "../shell/tokens.js";
import { counted, gameCatalogue, listed, versus } from "../shell/words.js";
import { mishaps } from "./mishaps.js";

const id = meta("stream");
const isMatch = id.startsWith("m_");
const noun = isMatch ? "match" : "tournament";
const path = `/v1/${isMatch ? "matches" : "tournaments"}/${id}`;
// The report draws no cards, so opening it is no look at them.
const auditPath = `${path}/audit?hands=false`;
const RECHECK_MS = 30_000;

const erasure = (words) =>
  plainWords(words.replace(/\bseat \d+/, "a player").replace(/ of m_\w+/, isMatch ? "" : " of a match"));

function tally({ story }) {
  const steps = story.cases.flatMap((one) => one.steps);
  const count = (kind) => steps.filter((step) => step.kind === kind).length;
  const counts = { claim: count("claim"), appeal: count("appeal"), ruling: count("ruling"), decision: count("act") };
  return listed(Object.entries(counts).flatMap(([kind, number]) => (number ? counted(number, kind) : [])));
}

async function read() {
  const { api, view } = await openWithAnyToken(id, path);
  const [audit, tournament] = await Promise.all([
    api.get(auditPath, { patience: 300_000 }),
    view.tournament && api.get(`/v1/tournaments/${view.tournament}`),
  ]);
  const title = isMatch ? versus(view.seats) : view.name;
  return { api, view, audit, tournament, title, gist: JSON.stringify([audit, title, tournament?.name]) };
}

const linkedStep = () => document.getElementById(location.hash.slice(1));

async function draw({ api, view, audit, tournament, title }) {
  const [checking, { gameName }] = await Promise.all([
    checkingSection({ api, path, noun, hasExport: !isMatch || Boolean(view.result), commitment: view.commitment }),
    gameCatalogue(),
  ]);
  const { cases, ending } = audit.story;
  const facts = {
    Game: gameName(view.game),
    Tournament: tournament && h("a", { href: `/audit/${tournament.id}` }, tournament.name),
    Outcome: ending.map((line) => h("div", linked(line))),
    "Told below": tally(audit),
    "Report made": zoned(Date.now()),
  };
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
          h("a.button", { href: casebookAddress({ tournament: isMatch ? view.tournament : id }) }, "Casebook"),
          h("button.primary", { type: "button", onclick: () => print() }, "Print"),
        ),
      ),
      factList(facts),
      verdict(audit, noun, view.game),
      mishaps(audit),
      cases.length ? caseSections(cases, view.game) : h("p.empty", "No dispute was raised and no ruling made."),
      otherActs(audit),
      playSection(audit),
      diceSection(audit),
      audit.erased.length > 0 &&
        h(
          "section.stack",
          h("h2", "Erased"),
          h(
            "ul",
            audit.erased.map((words) => h("li", erasure(words))),
          ),
        ),
      checking,
    ),
  );
  linkedStep()?.classList.add("linked");
}

/** It asks, because no one feed tells of every change: a tournament's report quotes all its matches. */
function keepCurrent(shown) {
  const recheck = refresher(async () => {
    if (document.hidden) return;
    const newest = await read();
    if (newest.gist !== shown.gist) await draw(newest);
    shown = newest;
  });
  setInterval(recheck, RECHECK_MS);
  document.addEventListener("visibilitychange", recheck);
}

async function show() {
  const report = await read();
  await draw(report);
  keepCurrent(report);
  // The casebook links to a step, which was not there when the page loaded.
  linkedStep()?.scrollIntoView();
}

/** When the record, or its tournament's, is damaged, the audit is all that can be read. */
async function showDespiteDamage(refusal) {
  if (refusal.code !== "damaged") throw refusal;
  const { view: audit } = await openWithAnyToken(id, auditPath);
  fill(
    document.getElementById("main"),
    h(
      ".stack.loose",
      h("header", h("span.eyebrow", "Audit report"), h("h1", isMatch ? "A match" : "A tournament"), h("code", id)),
      verdict(audit, noun),
      refusal.stream !== id && h("p.notice.danger", "The record of this match’s tournament is damaged."),
      mishaps(audit),
      audit.story.cases.length > 0 && h("p", "These are the disputes and rulings that can still be read."),
      caseSections(audit.story.cases),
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
