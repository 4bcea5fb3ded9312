// The list of entrants: adding, seeding and checking in.

import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { counted, statusBadge } from "../shell/words.js";
import { entrantsNamed } from "../tournament/model.js";
import { askFirst, commandAsShown } from "./as_shown.js";
import { byeWords } from "./byes.js";
import { entrantDialog } from "./entrant.js";
import { formatOf } from "./formats.js";
import { opener, textInput } from "./forms.js";
import { importForm } from "./import.js";
import { ownEntrant } from "./recusal.js";
import { seedBySeasonDialog } from "./season_seeding.js";
import { linkAllDialog } from "./linking.js";

const MOST_ROWS = 256;

/** What becomes of a late entrant, if one can still join the first stage. */
function lateEntry({ underWay, currentStage: stage }) {
  const hasRoom = underWay && stage.number === 1 && (!stage.round_by_round || stage.round < stage.rounds);
  return hasRoom ? (formatOf(stage).lateEntry ?? false) : false;
}

function row(desk, entrant, notes) {
  const { status, options } = desk.tournament;
  // After the start the same command enters them late, which changes the bracket.
  const send = (present) =>
    commandAsShown(desk, {
      route: `/entrants/${entrant.id}/check-in`,
      body: { present },
      factsOf: (now) => now.underWay,
    });
  const checkIn = (label, present) =>
    button(label, () => send(present), {
      class: present ? "small" : "small quiet",
      place: notes,
      "data-key": `in-${entrant.id}`,
      "aria-label": `${label}: ${entrant.name}`,
    });
  const checking = status === "registration" && options.check_in;
  return h(
    "li",
    h("span.seed", entrant.seed),
    h("span.grow", h("bdi", entrant.name), entrant.rating !== null && h("span.muted.small", ` ${entrant.rating}`)),
    entrant.byes.map((bye) => h("span.badge", byeWords(bye))),
    entrant.status !== "registered" && statusBadge(entrant.status),
    checking && entrant.status === "registered" && checkIn("Check in", true),
    checking && entrant.status === "checked_in" && checkIn("Undo", false),
    entrant.status === "absent" && desk.tournament.underWay && checkIn("Enter late", true),
    opener("More…", `more-${entrant.id}`, () => entrantDialog(desk, entrant), {
      class: "quiet",
      "aria-label": `More: ${entrant.name}`,
    }),
  );
}

function seeding(desk) {
  const seed = (label, by, words) =>
    opener(label, by, () =>
      askFirst(desk, {
        title: `${label}?`,
        label,
        words: (now) => `${words} This replaces the present seeds of ${counted(now.entrants.length, "entrant")}.`,
        facts: (now) => now.entrants.map(({ id, seed }) => [id, seed]),
        route: "/seeding",
        body: () => ({ by }),
      }),
    );
  return [
    seed("Seed by a draw", "draw", "The draw is logged, so that anyone can check it."),
    desk.tournament.entrants.some((entrant) => entrant.rating !== null) &&
      seed("Seed by rating", "rating", "The highest rating is the first seed."),
    desk.tournament.entrants.some((entrant) => entrant.player) &&
      button("Seed by a season", () => seedBySeasonDialog(desk), { class: "small", "data-key": "season" }),
  ];
}

export function entrantsTab(desk) {
  const [heading, notes, list, addTitle] = [h(".row.spread"), h("div"), h(".stack"), h(".stack.tight")];
  const finder = textInput({
    type: "search",
    placeholder: "Find an entrant",
    "aria-label": "Find an entrant",
    oninput: update,
  });
  const adding = h(".card", addTitle, importForm(desk));
  const roll = h(".card", heading, finder, notes, list);

  function update() {
    const { tournament, organizes } = desk;
    const before = tournament.status === "registration";
    const late = lateEntry(tournament);
    const shown = entrantsNamed(tournament, finder.value);
    adding.hidden = !(organizes && (before || late));
    finder.hidden = tournament.entrants.length < 10 && !finder.value;
    fill(addTitle, h("h2", before ? "Add entrants" : "Late entry"), late && h("p.hint", late));
    fill(
      heading,
      h("h2", counted(tournament.entrants.length, "entrant")),
      organizes &&
        tournament.entrants.some(({ player }) => !player) &&
        button("Link to players…", () => linkAllDialog(desk.api, tournament, desk.refresh), { class: "small", place: notes, "data-key": "link" }),
      organizes && !ownEntrant(desk) && before && tournament.entrants.length > 1 && h(".row", seeding(desk)),
    );
    fill(
      list,
      shown.length
        ? h(
            "ul.plain.lines",
            shown.slice(0, MOST_ROWS).map((entrant) => row(desk, entrant, notes)),
          )
        : h("p.empty", finder.value ? "Nobody has that name." : "Nobody has entered yet."),
      shown.length > MOST_ROWS && h("p.muted", `And ${shown.length - MOST_ROWS} more. Find them by name.`),
    );
  }
  const element =
    desk.tournament.status === "registration" ? h(".split.adding-first", adding, roll) : h(".split", roll, adding);
  return { element, update, keep: true };
}
