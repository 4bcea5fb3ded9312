// Disputes and rulings as the audit tells them, for the desk and the report alike.

import { byline, sentence } from "../match/story.js";
import { h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";
import { listed, spelled, when } from "../shell/words.js";

export function who({ role, name, cohost = false }) {
  if (role === "system") return "the clock";
  if (cohost) return name ? `co-host ${name}` : "a co-host";
  return name?.toLowerCase() === role ? `the ${role}` : `${role} ${name ?? "(name erased)"}`;
}

export const quoted = (words) => (words === null ? h("p.muted", "The words were erased.") : h("blockquote", words));

export const citedRule = (game, { rule, rule_text: words }) =>
  rule &&
  h(
    "p.cited",
    h("a", { href: `/rules/${game}#${rule}`, target: "_blank" }, rule),
    " ",
    words && [plainWords(words.text ?? ""), words.ruling && [" ", h("b", "Ruling: "), plainWords(words.ruling)]],
  );

/** The status, result and scores of a moment or a view. */
export function standing({ status, scores, result }, seats) {
  const winners = result?.winners.map((seat) => seats[seat].name) ?? [];
  const ending = winners.length ? `Won by ${listed(winners)}` : "Ended without a winner";
  return [
    h(
      "div",
      h(
        "strong",
        result && status !== "void" ? ending : status === "waiting" ? "Waiting for the players" : spelled(status),
      ),
    ),
    h(".small", seats.map(({ seat, name }) => `${name} ${scores[seat] ?? "(hidden)"}`).join(" · ")),
  ];
}

export const beforeAndAfter = (before, after, seats, labels = ["Before", "After"]) =>
  h(
    ".before-after",
    [before, after].map((moment, index) => moment && h("div", h(".eyebrow", labels[index]), standing(moment, seats))),
  );

export const entryLine = (match, entry, inQuestion = false) =>
  h(
    "li",
    { class: inQuestion && "in-question" },
    h(
      "a",
      { href: `/m/${match}#v=${entry.version}`, "aria-label": `Entry ${entry.version} in the replay` },
      entry.version,
    ),
    h("span", entry.struck ? sentence(entry) : entry.text, byline(entry)),
  );

/** `match` is a view or a listed match. `moment` stands in for the bare entry, and `more` comes last. */
export function disputeCard(dispute, match, { moment, more } = {}) {
  const open = dispute.status === "open";
  const raiser = dispute.by.role === "player" ? "" : ` by ${who(dispute.by)}`;
  return h(
    "article.card.case",
    { class: open && "is-open" },
    h(
      ".row.spread",
      h("h3", `${dispute.player} ${dispute.appeal ? "appeals against" : "disputes"} entry ${dispute.version}`),
      h("span.badge", { class: open && "danger" }, open ? "Open" : `Closed in entry ${dispute.closed_in}`),
    ),
    h("p.hint", `Raised${raiser} in entry ${dispute.raised_in}, ${when(dispute.at)}`),
    quoted(dispute.claim),
    citedRule(match.game, dispute),
    moment ?? [
      h("ol.plain.entries", entryLine(match.id, dispute.entry, true)),
      beforeAndAfter(dispute.before, dispute.after, match.seats),
    ],
    more,
  );
}

export function rulingCard(ruling, match, { tournament, more } = {}) {
  return h(
    "article.card.case",
    h(
      ".row.spread",
      h("h3", `Ruling: ${spelled(ruling.type).toLowerCase()}`),
      h(
        ".row",
        ruling.self_judged && h("span.badge.warning", "Reviewed their own ruling"),
        ruling.overturned_in && h("span.badge.danger", `Overturned in entry ${ruling.overturned_in}`),
      ),
    ),
    h("p.hint", `By ${who(ruling.by)} in entry ${ruling.version}, ${when(ruling.at)}`),
    quoted(ruling.reason),
    citedRule(match.game, ruling),
    h("ol.plain.entries", entryLine(match.id, ruling)),
    beforeAndAfter(ruling.before, ruling.after, match.seats),
    ruling.bracket && h("p", h("b", "In the bracket: "), ruling.bracket.text),
    tournament && voidedSeries(tournament, ruling.affected),
    more,
  );
}

// Who plays in those series has changed since, so they go by round and number.
export function voidedSeries(tournament, ids) {
  const names = ids
    .map((id) => tournament.seriesById.get(id))
    .filter(Boolean)
    .map((series) => `${series.title} (series ${series.number})`);
  return names.length > 0 && h("p.notice.danger", `Voided after play had started: ${listed(names)}.`);
}

/** A match's disputes and rulings in the order of its log. */
export const inOrder = (disputes, rulings) =>
  [...disputes, ...rulings].sort((a, b) => (a.raised_in ?? a.version) - (b.raised_in ?? b.version));
export const isDispute = (item) => "raised_in" in item;
