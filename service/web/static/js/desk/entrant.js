// What an official can do about one entrant.

import { dialog, field, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { isActive } from "../tournament/model.js";
import { askFirst, preview } from "./as_shown.js";
import { byeActions } from "./byes.js";
import { decision } from "./deciding.js";
import { bracketEffects, effectFacts } from "./effects.js";
import { formatOf } from "./formats.js";
import { nameDialog, numberIn, numberInput, previewedForm, reasonInput } from "./forms.js";
import { linkingActions } from "./linking.js";
import { linkDialog } from "./links.js";
import { ON_THE_ROSTER } from "./mentions.js";
import { ownEntrant, whyForbidden } from "./recusal.js";

const VERBS = { withdraw: "Withdraw", disqualify: "Disqualify", reinstate: "Reinstate" };

/** What follows for the entrant, which depends on how far the tournament is. */
function consequence(tournament, entrant, action) {
  if (action === "reinstate") return "Their forfeits are undone, except those on which later play rests.";
  if (tournament.status === "registration") return "They are left out of the draw. You can reinstate them.";
  const stage = tournament.currentStage;
  const { atTables } = formatOf(stage);
  if (tournament.status === "finished") {
    const correct = `correct their ${atTables ? "heats" : "series"} under Bracket`;
    const marked = "The tournament is over, so this only marks them: every result and rank stands";
    return tournament.champion === entrant.id
      ? `${marked}, and ${entrant.name} stays champion. To take the title away, ${correct}.`
      : `${marked}. To change their rank, ${correct}.`;
  }
  const name = tournament.stageName(stage);
  if (stage.number > 1 && !stage.entrants.includes(entrant.id))
    return `They did not go on to ${name}, so this only marks them: their results and rank stand. You can reinstate them.`;
  return [
    atTables
      ? "They come last, with no points, in a heat that is not decided yet, and are seated in no more."
      : stage.round_by_round
        ? "They forfeit a series that is not decided yet, and are paired in no more."
        : "They forfeit every series that is left.",
    action === "disqualify" && (stage.has_table ? "They rank last in their table." : "Their results so far stand."),
    stage.advance && `They cannot go on from ${stage.groups.length ? "their group" : name}.`,
    stage.number > 1 && `Nobody takes their place in ${name}, unless you name other qualifiers.`,
    "You can reinstate them.",
  ]
    .filter(Boolean)
    .join(" ");
}

function previewedDialog(desk, { title, route, body, words = () => null }, ...fields) {
  const text = h("p");
  const say = () => (fill(text, words()).hidden = !words());
  say();
  return dialog(title, (close) => {
    async function look() {
      const { planned, confirm } = await preview(desk, route, body(), (one) => [effectFacts(one), words()]);
      say();
      const effect = bracketEffects(desk.tournament, planned);
      return { effect, label: title, confirm: (again) => confirm(again).then(close) };
    }
    return previewedForm("Preview", look, text, fields);
  });
}

/** @param {import("../disputes/types.js").Dispute | null} [dispute] The one that a reinstatement upholds. */
export function standingDialog(desk, entrant, action, dispute = null) {
  const reason = reasonInput(dispute !== null);
  const decided = action === "withdraw" ? null : decision(desk, dispute);
  return previewedDialog(
    desk,
    {
      title: `${VERBS[action]} ${entrant.name}`,
      route: `/entrants/${entrant.id}/${action}`,
      body: () => ({ reason: reason.value.trim() || null, ...decided?.read() }),
      words: () => consequence(desk.tournament, entrant, action),
    },
    decided?.head,
    field(dispute ? "Reason for the ruling" : "Reason (optional)", reason),
    decided?.foot,
  );
}

function swapDialog(desk, entrant) {
  const playing = new Set(desk.tournament.currentStage.entrants);
  const others = desk.tournament.entrants.filter((one) => one.id !== entrant.id && isActive(one) && playing.has(one.id));
  const other = select(
    others.map((one) => [one.id, `${one.seed}. ${one.name}`]),
    { required: true },
  );
  const hint = "They exchange places. Neither may have played in theirs.";
  const body = () => ({ entrants: [entrant.id, other.value] });
  previewedDialog(desk, { title: `Swap ${entrant.name}`, route: "/swap", body }, field("With", other, hint));
}

function seedDialog(desk, entrant) {
  const seed = numberInput({ value: entrant.seed, min: 1, required: true });
  const orderIn = (tournament) => tournament.entrants.map((one) => one.id);
  askFirst(desk, {
    title: `Seed of ${entrant.name}`,
    label: "Set the seed",
    words(tournament) {
      const now = tournament.entrantsById.get(entrant.id);
      seed.max = tournament.entrants.length;
      return now ? `They are seed ${now.seed} of ${tournament.entrants.length}.` : "They have left the list.";
    },
    facts: orderIn,
    route: "/seeding",
    body(tournament) {
      const entrants = orderIn(tournament).filter((id) => id !== entrant.id);
      entrants.splice(numberIn(seed) - 1, 0, entrant.id);
      return { by: "hand", entrants };
    },
    fields: field("Seed", seed, "The others move along to make room."),
  });
}

function removeDialog(desk, entrant) {
  function words(tournament) {
    const now = tournament.entrantsById.get(entrant.id);
    if (!now) return "They have left the list already.";
    const here = now.status === "checked_in" ? " has checked in. They leave" : " leaves";
    const link = now.player ? "but their link still plays their other events" : "and their link stops working";
    return `${now.name}${here} the list, ${link}.`;
  }
  const route = `/entrants/${entrant.id}`;
  askFirst(desk, { title: `Remove ${entrant.name}?`, label: "Remove", words, route, method: "DELETE" });
}

export async function entrantDialog(desk, entrant) {
  const { api, tournament, organizes } = desk;
  const route = `/entrants/${entrant.id}`;
  const before = tournament.status === "registration";
  const open = tournament.status !== "cancelled";
  const active = isActive(entrant);
  const plays = tournament.underWay && tournament.currentStage.entrants.includes(entrant.id);
  const isImpartial = !ownEntrant(desk);
  const possible = {
    withdraw: open && active,
    disqualify: open && (active || entrant.status === "withdrawn"),
    reinstate: open && ["withdrawn", "disqualified"].includes(entrant.status),
  };
  const verbs = Object.keys(possible).filter((verb) => possible[verb]);
  const refusals = await Promise.all(verbs.map((verb) => whyForbidden(desk, `${route}/${verb}`, {})));
  const barred = refusals.find(Boolean);
  const actions = [
    organizes && isImpartial && [
      "Show their link",
      () => linkDialog(api, tournament.id, entrant.id, () => desk.command(`${route}/token`)),
    ],
    organizes && [
      "Correct or erase the name",
      () => nameDialog(api, `${tournament.path}${route}/name`, entrant.name, desk.refresh, entrant.player ? ON_THE_ROSTER : ""),
    ],
    ...(organizes ? linkingActions(desk, entrant) : []),
    organizes && isImpartial && before && active && ["Change the seed", () => seedDialog(desk, entrant)],
    ...(organizes ? byeActions(desk, entrant) : []),
    organizes && plays && active && ["Swap places", () => swapDialog(desk, entrant)],
    ...verbs.map((verb, index) => !refusals[index] && [VERBS[verb], () => standingDialog(desk, entrant, verb)]),
    organizes && before && ["Remove from the list", () => removeDialog(desk, entrant)],
  ].filter(Boolean);
  dialog(entrant.name, (close) => {
    const choice = ([label, next]) => {
      const onclick = () => {
        close();
        next();
      };
      return h("button", { type: "button", onclick }, label);
    };
    return [
      entrant.external_id && h("p.muted", `External id: ${entrant.external_id}`),
      h(".choices", actions.map(choice)),
      barred && h("p.notice", barred),
    ];
  });
}
