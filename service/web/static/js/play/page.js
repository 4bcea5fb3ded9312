// The player's page, for a seat's token, an entrant's or a player's own.

import { otherMatches } from "../dice/other_matches.js";
import { explain } from "../match/failure.js";
import { hasEnded, LiveMatch, matchPath } from "../match/live_match.js";
import { correctionNote, seriesLine } from "../match/series.js";
import { showHome } from "../people/home.js";
import { homeLink, leaveButton, untilEntered } from "../people/own_event.js";
import { forgetButton, otherLinks, savingReminder } from "../people/own_link.js";
import { Api } from "../shell/api.js";
import { button, deadEnd } from "../shell/controls.js";
import { fill, h, handsOff } from "../shell/dom.js";
import { holdLink } from "../shell/held_links.js";
import { tokenFromLink } from "../shell/tokens.js";
import { listed } from "../shell/words.js";
import { ownCases } from "./cases.js";
import { followEntrant } from "./entrant.js";
import { keepsakes } from "./keepsakes.js";
import { unplayedEnding } from "./last_match.js";
import { Receipts } from "./receipts.js";
import { reportAnother, reportPanels } from "./reporting.js";
import { seat } from "./seat.js";
import { voidTitle, whereabouts } from "./whereabouts.js";

// How long a result stays on the screen before the next match takes its place.
const LINGER_MS = 4000;
// No feed tells of a repair.
const REPAIR_LOOK_MS = 3000;
// Counting reads all the receipts of an event, which must not hold up a roll.
const COUNT_MS = 300;
const DAMAGED = "The stored record of this match is damaged, so it cannot be shown. An official decides its result.";
const FAILURES = {
  401: ["This link does not work", "It may be cut short, or it has been replaced. Ask the organizer for your link."],
};

const api = new Api(tokenFromLink("token"));
const [heading, news, stage, side, earlier, asides] = [
  h("header.player-head"),
  h(".stack.tight.news"),
  h(".stack.stage"),
  h(".stack"),
  h("div"),
  h(".stack.tight.asides"),
];
const ways = h(".row");
const offScreen = otherMatches(api, keep);
const [reportNotes, decisions] = [h(".notes"), h("section.card", { hidden: true })];
let isPlayersOwn = false;
let receipts;
let kept;
let shown = null;
let entrant = null;
// A match that the player went back to. It stays until they leave it.
let revisited = null;
let refreshEntrant = null;
let nextLook = null;
let nextCount = null;

function fail(error) {
  shown?.match.stop();
  explain(error, FAILURES);
  if (error.status === 401) document.querySelector(".dead-end").append(h(".row", otherLinks(api.token), forgetButton(api.token)));
  const count = receipts?.all().length;
  if (count) document.querySelector(".dead-end").append(button("Download your receipts", () => receipts.download()));
}

/** An entrant's event goes on without a damaged match, so their page must too. Any other error is thrown again. */
function setAsideIfDamaged(error) {
  if (!entrant || error.code !== "damaged" || !error.stream.startsWith("m_")) throw error;
  shown?.match.stop();
  shown = null;
  fill(stage, h("p.notice.danger", DAMAGED));
  fill(side);
  clearTimeout(nextLook);
  nextLook = setTimeout(() => refreshEntrant?.(), REPAIR_LOOK_MS);
}

function keep(receipt) {
  receipts.keep(receipt);
  clearTimeout(nextCount);
  nextCount = setTimeout(kept.update, COUNT_MS);
}

function drawSeatHeading() {
  const { view, game } = shown.match;
  const { name } = view.seats[view.you];
  if (heading.querySelector("h1")?.textContent !== name) fill(heading, h("h1", h("bdi", name)), h("span.muted", game.name));
}

async function show(id) {
  if (shown?.match.view.id === id) return;
  const match = await LiveMatch.open(api, await api.get(matchPath(id)));
  shown?.match.stop();
  const panel = seat(match);
  const mine = (shown = { match, endedAt: hasEnded(match.view) ? 0 : null, vouched: 0 });
  match.onReceipt = keep;
  match.onChange = () => {
    const { view } = match;
    panel.update();
    if (!entrant) drawSeatHeading();
    asides.classList.toggle("below-the-board", view.status === "playing");
    mine.endedAt = hasEnded(view) ? (mine.endedAt ?? Date.now()) : null;
    if (!hasEnded(view) || mine.vouched === view.version) return;
    // The last entry may be somebody else's, and its receipt vouches for all before it.
    mine.vouched = view.version;
    api.get(`${match.path}/receipt`).then(keep, () => (mine.vouched = 0));
  };
  const [status, ...rest] = panel.stage;
  fill(stage, status, asides, rest);
  fill(side, panel.side);
  match.follow((refusal) => Promise.reject(refusal).catch(setAsideIfDamaged).catch(fail));
  scrollTo(0, 0);
}

async function drawEntrant(refresh) {
  const { me, tournament, matches, seriesOf } = entrant;
  const onScreen = shown?.match.view.id;
  const series = await seriesOf(shown?.match.view.series);
  const before = onScreen && onScreen === me.match && (await unplayedEnding(api, matches, me));
  await handsOff();
  if (onScreen !== shown?.match.view.id) return;
  const view = shown?.match.view;
  const line = view && seriesLine(series, view);
  const checkIn = async () => {
    keep((await api.post(`/v1/tournaments/${tournament.id}/entrants/${me.entrant}/check-in`)).receipt);
    await refresh();
  };
  const onDone = (receipt) => {
    keep(receipt);
    return refresh();
  };
  const reporter = { api, tournament: tournament.id, onDone, notes: reportNotes };
  const reports = me.reportable.length > 0 && [reportPanels(reporter, me), reportAnother(reporter, me)];
  const cases = ownCases(reporter, entrant);
  // A match in play needs the top of the screen.
  const [above, below] = me.match ? [[], [...cases.latest, ...cases.earlier]] : [cases.latest, cases.earlier];
  const goTo = (id) => async () => {
    await show(id);
    revisited = id === me.match ? null : id;
    await drawEntrant(refresh);
  };
  offScreen.serve(
    matches.filter(({ id }) => id !== onScreen),
    (id) => goTo(id)(),
  );
  const opponent = ({ seats }) => listed(seats.filter((one) => one.entrant !== me.entrant).map(({ name }) => name));
  const others = matches.filter(({ id }) => id !== onScreen && id !== me.match);
  fill(
    heading,
    h("h1", h("bdi", me.name)),
    h("a", { href: `/t/${tournament.id}`, "data-key": "tournament" }, h("bdi", tournament.name)),
  );
  fill(
    news,
    whereabouts({ ...entrant, checkIn, reports, inPlay: me.match && me.match === onScreen }),
    reportNotes,
    above.length > 0 && h(".stack.tight.own-cases", above),
    me.match &&
      me.match !== onScreen &&
      button("Go to your next match", goTo(me.match), { class: "primary", "data-key": "next" }),
    line && h("p.series-line", line),
    view && correctionNote(series, view),
  );
  fill(
    asides,
    voidTitle(entrant),
    before &&
      h(
        ".notice.last-match",
        h("p", h("strong", "Your last match: "), before.text),
        button("See it", goTo(before.match.id), { class: "small", "data-key": "last-match" }),
      ),
  );
  fill(decisions, h("h2", "Results and rulings"), below).hidden = !below.length;
  const mayLeave = tournament.status === "registration" && ["registered", "checked_in"].includes(me.status);
  const leaving = { tournament: tournament.id, entrant: me.entrant, sign_up: "entered" };
  if (isPlayersOwn) fill(ways, homeLink(), mayLeave && leaveButton(api, leaving));
  const place = (match) => {
    const ofSeries = matches.filter((one) => one.series === match.series && one.status !== "void").reverse();
    if (match.status === "void") return " (void)";
    return ofSeries.length > 1 && ` (match ${ofSeries.indexOf(match) + 1})`;
  };
  const past = (match) =>
    button(h("span", "v ", h("bdi", opponent(match)), place(match)), goTo(match.id), { class: "small", "data-key": match.id });
  fill(earlier, h("section.card", h("h2", "Your other matches"), h(".row", others.map(past)))).hidden = !others.length;
}

async function followTournament(me) {
  let [waiting, lastMatch] = [null, null];
  const again = () => refreshEntrant?.();
  async function onNews(latest) {
    entrant = latest;
    const next = latest.me.match;
    if (next && next !== lastMatch) revisited = null;
    lastMatch = next;
    const wanted = revisited ?? next ?? shown?.match.view.id ?? latest.matches[0]?.id;
    if (shown && wanted !== shown.match.view.id) await shown.match.catchUp().catch(setAsideIfDamaged);
    // A player who is writing a dispute about the last match gets to finish it.
    const wait = document.querySelector("dialog[open]") ? LINGER_MS : (shown?.endedAt ?? 0) + LINGER_MS - Date.now();
    clearTimeout(waiting);
    if (shown && wanted !== shown.match.view.id && wait > 0) waiting = setTimeout(again, wait);
    else if (wanted) await show(wanted).catch(setAsideIfDamaged);
    await drawEntrant(again);
  }
  refreshEntrant = await followEntrant(api, me, onNews, fail, isPlayersOwn);
}

async function start() {
  if (!api.token)
    return deadEnd(
      "Open your own link",
      "Each player has a link or a QR code from the organizer. Open yours, and your match appears here.",
      otherLinks(null),
    );
  let me = await api.get("/v1/me");
  if (me.role !== "player")
    return deadEnd(
      "This is an official's key",
      "It runs events and does not play in them.",
      h("a.button.primary", { href: "/desk" }, "Go to the desk"),
    );
  isPlayersOwn = me.id === me.player;
  ways.hidden = !isPlayersOwn && !fill(ways, otherLinks(api.token)).children.length;
  if (isPlayersOwn) {
    const { player, organizer, name, events } = me;
    holdLink({ player, organizer, name, token: api.token, latest: events[0]?.name });
    const [, , tournament] = location.pathname.split("/");
    if (!tournament) return showHome(api, me, fail);
    await untilEntered(api, me, tournament);
    me = await api.get(`/v1/tournaments/${tournament}/me`);
  }
  receipts = new Receipts(me);
  kept = keepsakes(api, receipts, me.tournament);
  earlier.hidden = true;
  fill(stage, asides);
  if (me.entrant) await followTournament(me);
  else {
    await show(me.match);
    drawSeatHeading();
  }
  fill(
    document.getElementById("main"),
    heading,
    h(".match-layout", h(".stack.stage", savingReminder(api.token), offScreen.element, news, stage), h(".stack", ways, side, decisions, earlier, kept.element)),
  );
}

start().catch(fail);
