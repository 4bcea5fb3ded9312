// An entrant's tournament, kept up to date.

import { follow, refresher } from "../shell/live.js";

// Every phone in the room hears every entry, so each asks again at most this often.
const REST_MS = 700;

/** Calls `onNews({me, tournament, rank, matches})` now and after every change. Gives a function that asks for a new look. */
export async function followEntrant(api, first, onNews, onRefusal) {
  const path = `/v1/tournaments/${first.tournament}`;
  let tournament = await api.get(path);
  let [changedIn, known] = [0, null];

  const refresh = refresher(async () => {
    if (tournament.version < changedIn) tournament = await api.get(path);
    const me = await api.get("/v1/me");
    const over = tournament.status === "finished";
    const rank = over
      ? (await api.get(`${path}/standings`)).standings.find(({ entrant }) => entrant === me.entrant)?.rank
      : null;
    const moved =
      !known || known.me.match !== me.match || known.me.series !== me.series || known.tournament !== tournament;
    const matches = moved ? await api.all("/v1/matches", "matches") : known.matches;
    known = { me, tournament, rank, matches };
    await onNews(known);
  }, REST_MS);

  // The list of entrants can be long, so the tournament itself is read again only when it has changed.
  const ofTheWhole = ({ events }) =>
    events.some(({ type }) => type.startsWith("tournament_") || type === "text_amended");
  const onEntries = (entries) => {
    changedIn = entries.findLast(ofTheWhole)?.version ?? changedIn;
    refresh();
  };
  follow(api, path, { after: tournament.version, onEntries, onRefusal });
  await refresh();
  return refresh;
}
