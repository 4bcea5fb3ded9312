// One match at the desk: its disputes with the moment in question, rulings, and its players' links and names.

import { downloadButton, nameDialog, numberIn, numberInput, opener, reasonInput } from "../desk/forms.js";
import { linkDialog, linkSheet } from "../desk/links.js";
import { isRecusedFromMatch, RECUSED } from "../desk/recusal.js";
import { tabs } from "../desk/tabs.js";
import { wordsIn } from "../match/live_match.js";
import { looksNote } from "../match/looks.js";
import { markOf } from "../match/story.js";
import { ifMatch } from "../shell/api.js";
import { sendAsShown } from "../shell/confirming.js";
import { dialog, field, form, select } from "../shell/controls.js";
import { fill, h, handsOff } from "../shell/dom.js";
import { follow, refresher } from "../shell/live.js";
import { plainWords } from "../shell/plain_words.js";
import { namingSeats, statusBadge, versus } from "../shell/words.js";
import { disputeCard, entryLine, inOrder, isDispute, rulingCard, standing } from "./cases.js";
import { eraseWordsButton } from "./erasing.js";
import { Ladder } from "./ladder.js";
import { momentInQuestion } from "./moment.js";
import { ruleChoice, rulingForm } from "./ruling.js";
import { casesAt } from "./ruling_preview.js";

const LATEST_ENTRIES = 8;

function raiseDialog(desk) {
  const { api, path, match } = desk;
  const seat = select(match.seats.map((one) => [one.seat, one.name]));
  const entry = numberInput({ min: 1, value: match.version, required: true, oninput: () => quoteEntry() });
  const [rule, claim, quote] = [ruleChoice(desk.game), reasonInput(true), h("blockquote")];
  const lookAt = async (view) => ({ version: view.version, facts: await casesAt(desk, view) });
  let shown = lookAt(match);

  const quoteEntry = refresher(async () => {
    const version = numberIn(entry);
    const isEntry = Number.isInteger(version) && version > 0 && version <= desk.match.version;
    const log = isEntry && (await api.get(`${path}/log?after=${version - 1}&limit=1`));
    fill(quote, log ? log.entries[0].text : "There is no such entry.");
  });

  async function refresh(now) {
    shown = now;
    await desk.refresh();
    const latest = desk.entries.findLast(markOf);
    fill(quote, quote.firstChild, latest && h("p", h("b", "Since then: "), latest.text));
  }

  quoteEntry();
  dialog("Record a dispute", (close) => {
    const raise = async () => {
      const dispute = { seat: Number(seat.value), version: numberIn(entry), claim: claim.value, rule: rule.value || null };
      await sendAsShown({
        shown: await shown,
        look: () => api.get(path).then(lookAt),
        send: (version) => desk.command("disputes", dispute, version),
        refresh,
      });
      close();
      await desk.refresh();
    };
    return form(
      "Record the dispute",
      raise,
      h(".pair", field("For", seat), field("Entry in dispute", entry)),
      quote,
      field("Rule", rule),
      field("Their claim", claim),
    );
  });
}

function caseCard(desk, item) {
  if (isDispute(item) && item.status === "open") {
    const barred = desk.ladder.whyNotClose(item);
    const more = barred && h("p.notice", plainWords(barred));
    return disputeCard(item, desk.match, { moment: momentInQuestion(desk, item), more });
  }
  const more = desk.organizes && !desk.isRecused && eraseWordsButton(desk, item);
  return (isDispute(item) ? disputeCard : rulingCard)(item, desk.match, { more });
}

function judgingTab(desk) {
  const [present, past] = [h(".stack"), h(".stack")];
  const ruling = rulingForm(desk);
  const judging = h(".card.ruling-form", h("h2", "Make a ruling"), ruling.element);

  function update() {
    const { match, audit, entries } = desk;
    const open = audit.disputes.filter((one) => one.status === "open");
    const earlier = inOrder(audit.disputes, audit.rulings).filter((item) => !open.includes(item));
    fill(
      present,
      desk.isRecused && h("p.notice", RECUSED),
      !audit.verified && h("p.notice.danger", `This match’s log fails its check: ${plainWords(audit.problem)}`),
      open.length > 0 && h("h2.visually-hidden", "Waiting for a ruling"),
      open.map((one) => caseCard(desk, one)),
      h(
        ".card",
        h(
          ".row.spread",
          h("h2", "The match now"),
          !desk.readsOnly && opener("Record a dispute", "raise", () => raiseDialog(desk)),
        ),
        h("div", standing(match, match.seats)),
        looksNote(match),
        h(
          "ol.plain.entries",
          entries.slice(-LATEST_ENTRIES).map((entry) => entryLine(match.id, entry)),
        ),
      ),
    );
    fill(
      past,
      earlier.length > 0 && h("h2", "Disputes and rulings so far"),
      earlier.map((item) => caseCard(desk, item)),
    );
    ruling.update();
    judging.hidden = desk.readsOnly;
  }
  return {
    element: h(".judging", present, desk.me.scope !== "read" && judging, past),
    update,
  };
}

function seatsTab(desk) {
  const { api, path } = desk;
  const list = h("ul.plain.lines");
  const row = ({ seat, name }) =>
    h(
      "li",
      h("strong.grow", name),
      opener("Show or replace the link", `link-${seat}`, () =>
        linkDialog(api, desk.match.id, seat, () => api.post(`${path}/seats/${seat}/token`)),
      ),
      opener("Correct or erase the name", `name-${seat}`, () =>
        nameDialog(api, `${path}/seats/${seat}/name`, name, () => desk.refresh()),
      ),
    );
  return { element: h(".card.sheet-form", list), update: () => fill(list, desk.match.seats.map(row)) };
}

function heading({ api, path, match, game, readsOnly }) {
  const link = (label, href) => h("a.button.small", { href, "data-key": label }, label);
  return [
    h(
      ".stack.tight",
      h("h1", versus(match.seats)),
      h(
        ".row",
        statusBadge(match.status),
        match.open_disputes.length > 0 && statusBadge("disputed"),
        h("span.muted", game.name),
      ),
    ),
    h(
      ".row",
      match.tournament && link("Back to the tournament", `#t=${match.tournament}`),
      link(game.has_scorekeeper && !match.result && !readsOnly ? "Keep score" : "Match page", `/m/${match.id}`),
      link("Audit report", `/audit/${match.id}`),
      match.result && downloadButton(api, "Signed export", `${path}/export`, versus(match.seats), ".json"),
    ),
  ];
}

export async function matchDesk(session, id) {
  const { api } = session;
  const path = `/v1/matches/${id}`;
  const ladder = new Ladder(session, path);
  const desk = { ...session, path, ladder };
  desk.command = (route, body, version) =>
    api.post(`${path}/${route}`, body, { moment: version, headers: ifMatch(version) }).catch(namingSeats(desk.match.seats));
  const header = h("header.row.spread.no-print");
  const sections = tabs(desk, `match=${id}`, () => {
    const isSingle = desk.organizes && !desk.match.tournament;
    return [
      ["rulings", "Disputes and rulings", judgingTab],
      isSingle && ["links", "Player links", () => linkSheet(api, id, desk.game.name)],
      isSingle && ["players", "Players", seatsTab],
    ];
  });

  let wordsDiffer = false;

  async function show() {
    const match = await api.get(path);
    if (match.version === desk.match?.version && wordsIn(match) === wordsIn(desk.match) && !wordsDiffer) return;
    wordsDiffer = false;
    const [audit, entries, game, isRecused] = await Promise.all([
      api.get(`${path}/audit`),
      api.all(`${path}/replay?after=${Math.max(0, match.version - LATEST_ENTRIES)}`, "steps"),
      desk.game ?? api.get(`/v1/games/${match.game}`),
      !session.readsOnly && isRecusedFromMatch(session, match).catch(() => false),
    ]);
    const readsOnly = session.readsOnly || isRecused;
    if (!readsOnly) await ladder.check(match, audit);
    await handsOff();
    Object.assign(desk, { match, audit, entries, game, isRecused, readsOnly });
    // The first title is the desk's to set, and a page that was left meanwhile has another.
    if (header.isConnected) document.title = `${versus(match.seats)} · Desk · Cairn`;
    fill(header, heading(desk));
    await sections.draw();
  }

  await show();
  // An audit checks the whole log, so a brisk match is not read again for each move.
  desk.refresh = refresher(show, 700);
  const onWords = (differ) => {
    wordsDiffer ||= differ;
    desk.refresh();
  };
  const stop = follow(api, path, { after: desk.match.version, onEntries: desk.refresh, onWords });
  return {
    element: h(".stack", header, sections.elements),
    title: versus(desk.match.seats),
    stop,
    turn: sections.draw,
  };
}
