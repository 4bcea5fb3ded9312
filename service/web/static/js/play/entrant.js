// An entrant's tournament, kept up to date.

import { mentions, readSeries } from "../match/series.js";
import { follow, refresher } from "../shell/live.js";

// Every phone in the room hears every entry, so each asks again at most this often.
const REST_MS = 700;
const OF_THE_WHOLE = /^(tournament_|stage_|rounds?_|groups_|qualifiers_|clocks_|date_|text_amended|entrant_joined_late|places_swapped)/;

/** A player's link outlasts their place in an event, and the page then has something else to say. */
function reloadIfTakenOff(refusal) {
  if (refusal.status !== 404) throw refusal;
  location.reload();
  return new Promise(() => {});
}

export const contestOf = (me) => me.series ?? me.heat;

/** The last stage that an entrant has been in. */
export const stageReached = ({ stages }, entrant) => stages.findLast(({ entrants }) => entrants.includes(entrant));

export const missedTheCut = (tournament, entrant) => stageReached(tournament, entrant)?.number < tournament.stage;

async function openDisputes(api, path) {
  const { disputes, tournament_disputes: own } = await api.get(`${path}/disputes?status=open&limit=1000`);
  return [...disputes, ...own.filter(({ holds }) => holds)];
}

/** Those of the open disputes that hold a series: of series that lead to it, or else of a table before it. */
async function holding(api, path, disputes, held) {
  const bracket = await api.get(`${path}/bracket`);
  const byId = new Map([...bracket.series, ...bracket.heats].map((series) => [series.id, series]));
  const leadsThere = (id) => {
    const reached = new Set([id]);
    for (const each of reached) for (const next of [byId.get(each)?.winner_to, byId.get(each)?.loser_to]) reached.add(next);
    return reached.has(held.id);
  };
  const feeding = disputes.filter(({ series }) => leadsThere(series));
  const ofTables = disputes.filter(({ series }) => !byId.get(series)?.winner_to);
  return (feeding.length ? feeding : ofTables).map((one) => ({ ...one, title: byId.get(one.series)?.title }));
}

/** What an entrant with nothing to play has in the newest round: the kind of their bye, "out" if they sit it out, or null. */
async function restIn(api, path, { stage, round }, entrant) {
  const { series, heats } = await api.get(`${path}/bracket`);
  const own = [...series, ...heats].find(
    (one) => one.stage === stage && one.round === round && one.entrants.includes(entrant),
  );
  return own ? (own.bye_kind ?? null) : "out";
}

/**
 * Calls `onNews({me, tournament, rank, rest, matches, series, disputes, cases, seriesOf})` now and after every change. `series`
 * may be a heat. `rank` is given once it is settled, at the end or by a missed cut. `disputes` are
 * the open ones that hold the entrant's next `series` or leave their final `rank` in doubt, and `cases` are those
 * about what the tournament decided of the entrant. Gives a function that asks for
 * a new look.
 */
export async function followEntrant(api, first, onNews, onRefusal, isPlayersOwn) {
  const path = `/v1/tournaments/${first.tournament}`;
  // An entrant's token says which event is meant, and a player's does not.
  const mePath = isPlayersOwn ? `${path}/me` : "/v1/me";
  let tournament = await api.get(path);
  let [changedIn, known, concerned] = [0, null, false];
  const seriesRead = new Map();

  async function seriesOf(id) {
    if (id && !seriesRead.has(id)) seriesRead.set(id, await readSeries(api, tournament.id, id));
    return seriesRead.get(id) ?? null;
  }

  async function look() {
    if (tournament.version < changedIn || known?.tournament.status === "finished") tournament = await api.get(path);
    const me = await api.get(mePath).catch(reloadIfTakenOff);
    const changed = known?.tournament !== tournament;
    const moved = concerned || changed || known.me.match !== me.match || contestOf(known.me) !== contestOf(me);
    concerned = false;
    if (moved) seriesRead.clear();
    const matches = moved ? await api.all(`/v1/matches?tournament=${tournament.id}`, "matches") : known.matches;
    const series = await seriesOf(contestOf(me));
    const over = tournament.status === "finished";
    const isOut = missedTheCut(tournament, me.entrant);
    const readRank = async () =>
      (await api.get(`${path}/standings`)).standings.find(({ entrant }) => entrant === me.entrant)?.rank;
    const rank = over || isOut ? (changed || moved ? await readRank() : known.rank) : null;
    const mayRest = !contestOf(me) && tournament.round && !over && !isOut;
    const rest = mayRest && (changed ? await restIn(api, path, tournament, me.entrant) : known.rest);
    const open = over || series?.held ? await openDisputes(api, path) : [];
    const disputes = series?.held ? await holding(api, path, open, series) : open;
    const ofCases = ({ disputes, may_dispute: acts }) => JSON.stringify([disputes, acts]);
    const casesMoved = moved || ofCases(known.me) !== ofCases(me);
    const cases = casesMoved ? await api.get(`${path}/entrants/${me.entrant}/disputes`) : known.cases;
    return { me, tournament, rank, rest, matches, series, disputes, cases, seriesOf };
  }

  const refresh = refresher(async () => {
    known = await look().catch((error) => {
      concerned = true;
      throw error;
    });
    await onNews(known);
  }, REST_MS);

  // The list of entrants can be long, so the tournament itself is read again only when it has changed.
  const ofTheWhole = ({ events }) =>
    events.some(({ type }) => OF_THE_WHOLE.test(type)) ||
    events.some((event) => event.type.startsWith("bye_") && event.entrant === first.entrant);
  const onEntries = (entries) => {
    const own = known && [first.entrant, contestOf(known.me), ...known.matches.map(({ series }) => series)];
    changedIn = entries.findLast(ofTheWhole)?.version ?? changedIn;
    concerned ||= !own || entries.some((entry) => mentions(entry, own));
    refresh();
  };
  // The next match's clock can start before this page has heard of that match.
  const clocked = () =>
    tournament.status === "running" && Boolean(tournament.options.turn_seconds || tournament.options.ready_seconds);
  follow(api, path, { after: tournament.version, onEntries, onRefusal, clocked });
  await refresh();
  return refresh;
}
