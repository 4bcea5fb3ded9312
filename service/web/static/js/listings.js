// Tournaments and matches as cards in a list.

import { act, button } from "./shell/controls.js";
import { fill, h } from "./shell/dom.js";
import { counted, FORMATS, statusBadge, versus, when } from "./shell/words.js";

const PAGE = 12;
const RUNNING_FIRST = ["running", "paused", "registration", "finished", "cancelled"];

const card = (item, href, title, facts) =>
  h(
    "a.card",
    { href, "data-key": item.id },
    h(
      ".row",
      statusBadge(item.status),
      item.status === "registration" && (item.sign_up ?? "closed") !== "closed" && h("span.badge.good", "Open to join"),
      item.disputed && statusBadge("disputed"),
      item.damaged && h("span.badge.danger", "Damaged"),
    ),
    h("h3", title),
    h(
      ".muted.small",
      facts.map((fact) => h("div", fact)),
      item.starts_at ? `${item.status === "registration" ? "Starts" : "From"} ${when(item.starts_at)}` : when(item.created_at),
    ),
  );

export const tournamentCard = (one, href, gameName) =>
  card(one, href, one.name, [gameName(one.game), `${FORMATS[one.format]} · ${counted(one.entrant_count, "entrant")}`]);

async function* tournamentsInOrder(api, filters) {
  for (const status of RUNNING_FIRST) {
    const query = new URLSearchParams({ ...filters, status, limit: PAGE + 1 });
    for (;;) {
      const { tournaments, next } = await api.get(`/v1/tournaments?${query}`);
      yield* tournaments;
      if (next === null) break;
      query.set("after", next);
    }
  }
}

/**
 * Tournaments with the running ones first, a search and more. Gives {element, isEmpty}.
 * The history entry keeps the search and the list's length, for Back.
 */
export async function tournamentList(api, { filters = {}, toCard, nothing }) {
  const label = "Find a tournament";
  const kept = history.state?.list ?? { sought: "", length: PAGE };
  const results = h(".stack", { "aria-live": "polite" });
  const search = () => act(h("span"), () => show(PAGE), results);
  let timer;
  const oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(search, 200);
  };
  const input = h("input.list-search", {
    type: "search",
    value: kept.sought,
    maxlength: 100,
    placeholder: label,
    "aria-label": label,
    oninput,
  });
  let newest;

  async function show(length) {
    const sought = input.value.trim();
    const found = (newest = []);
    for await (const one of tournamentsInOrder(api, { ...filters, ...(sought && { q: sought }) })) {
      if (found !== newest || found.push(one) > length) break;
    }
    if (found !== newest) return;
    history.replaceState({ ...history.state, list: { sought, length } }, "");
    fill(
      results,
      found.length
        ? h(".grid", found.slice(0, length).map(toCard))
        : h("p.empty", sought ? "No tournament has that name." : nothing),
      found.length > length && button("Show more", () => show(length + PAGE), { "data-key": "more" }),
    );
  }

  await show(kept.length);
  const isEmpty = !newest.length && !kept.sought;
  return { element: [h(".row.spread", h("h2", "Tournaments"), !isEmpty && input), results], isEmpty };
}

export const matchCard = (one, href, gameName) => card(one, href, versus(one.seats), [gameName(one.game)]);
