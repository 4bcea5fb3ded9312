// An organizer's tournaments, single matches and open disputes.

import { disputeQueue } from "../disputes/queue.js";
import { matchCard, tournamentCard, tournamentList } from "../listings.js";
import { seasonCards } from "../season/parts.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";

// No feed covers all of an organizer's events.
const DISPUTE_CHECK_SECONDS = 5;

async function pagedList(api, path, name, card, nothing) {
  const cards = h(".grid");
  const more = button("Show more", load);
  let after = "";

  async function load() {
    const page = await api.get(path + after);
    cards.append(...page[name].map(card));
    after = `&after=${encodeURIComponent(page.next)}`;
    more.hidden = page.next === null;
  }
  await load();
  return cards.children.length ? [cards, more] : h("p.empty", nothing);
}

export async function overview({ api, gameName, me, organizes }) {
  const toMatch = (match) => matchCard(match, `#match=${match.id}`, gameName);
  const { element: disputes, update: checkDisputes } = disputeQueue(api);
  const [tournaments, matches, seasons] = await Promise.all([
    tournamentList(api, {
      filters: { mine: true },
      toCard: (one) => tournamentCard(one, `#t=${one.id}`, gameName),
      nothing: `No tournament yet.${organizes ? " Setting one up takes a minute." : ""}`,
    }),
    pagedList(api, "/v1/matches?mine=true&limit=8", "matches", toMatch, "No match yet."),
    seasonCards(api, "&mine=true", (id) => `#season=${id}`),
    checkDisputes(),
  ]);
  const timer = setInterval(() => document.hidden || checkDisputes(), DISPUTE_CHECK_SECONDS * 1000);
  const element = h(
    ".stack.loose",
    h(
      "header.row.spread",
      h("h1", "Your events"),
      h(
        ".row",
        organizes && [
          h("a.button.primary", { href: "#new=tournament" }, "New tournament"),
          h("a.button", { href: "#new=match" }, "Single match"),
          h("a.button", { href: "#new=season" }, "New season"),
          h("a.button", { href: "#new=import" }, "Import from Challonge"),
        ],
        h("a.button", { href: "#players" }, "Players"),
        me.scope === "full" && h("a.button", { href: "#keys" }, "Co-hosts and keys"),
        me.scope === "full" && h("a.button", { href: "#webhooks" }, "Discord and webhooks"),
      ),
    ),
    disputes,
    h("section.stack", tournaments.element),
    seasons && h("section.stack", seasons),
    h("section.stack", h("h2", "Latest matches"), matches),
  );
  return { element, title: "Your events", stop: () => clearInterval(timer) };
}
