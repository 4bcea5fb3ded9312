// An official's choice of who goes on from a finished stage, as after a tie-off or for an alternate.

import { dialog, field, select, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { isActive } from "../tournament/model.js";
import { preview } from "./as_shown.js";
import { decision } from "./deciding.js";
import { bracketEffects, effectFacts } from "./effects.js";
import { opener, previewedForm, reasonInput } from "./forms.js";
import { ownEntrant } from "./recusal.js";

/** @import {Dispute} from "../disputes/types.js" */
/** @import {Desk} from "./as_shown.js" */
/** @import {Stage, Standing, Tournament} from "../tournament/types.js" */

// Beyond this many options in all, a list is filled only when it is used.
const MOST_OPTIONS = 10_000;

/**
 * One list for each seed of the next stage. Choosing someone who has another seed exchanges the two.
 * @param {Tournament} tournament
 * @param {Stage} stage
 */
function seedFields(tournament, stage) {
  /** @type {(Standing & {group_rank?: number})[]} */
  const rows = tournament.standingsOf(stage);
  const labels = new Map([["", "Nobody"]]);
  for (const { entrant, name, group, group_rank: inGroup, rank } of rows) {
    if (!isActive(tournament.entrantsById.get(entrant)) && !stage.qualifiers.includes(entrant)) continue;
    labels.set(entrant, `${name} (${group ? `group ${group}, place ${inGroup}` : `place ${rank}`})`);
  }
  const places = Number(stage.advance) * (stage.groups.length || 1);
  const chosen = Array.from({ length: places }, (_, index) => stage.qualifiers[index] ?? "");
  const inputs = chosen.map(() => select([]));

  /** @type {(index: number, isWhole?: boolean) => void} */
  function draw(index, isWhole = places * labels.size <= MOST_OPTIONS) {
    const ids = isWhole ? [...labels.keys()] : [chosen[index]];
    fill(
      inputs[index],
      ids.map((id) => h("option", { value: id }, labels.get(id))),
    ).value = chosen[index];
  }
  inputs.forEach((input, index) => {
    draw(index);
    for (const type of ["focus", "pointerdown"])
      input.addEventListener(type, () => input.length > 1 || draw(index, true));
    input.addEventListener("change", () => {
      const other = input.value ? chosen.indexOf(input.value) : -1;
      if (other >= 0) {
        chosen[other] = chosen[index];
        draw(other);
      }
      chosen[index] = input.value;
    });
  });
  return {
    element: h(
      ".form-grid",
      inputs.map((input, index) => field(`Seed ${index + 1}`, input)),
    ),
    read: () => chosen.filter(Boolean),
  };
}

/** @type {(desk: Desk, number: number, dispute?: Dispute | null) => HTMLElement} */
export function qualifiersDialog(desk, number, dispute = null) {
  const decided = decision(desk, dispute);
  const { tournament } = desk;
  const [stage, next] = tournament.stages.slice(number - 1);
  const seeds = seedFields(tournament, stage);
  const reason = reasonInput(true);
  const through = () => desk.tournament.stages[number - 1].qualifiers;

  const element = dialog(`Who goes on to ${tournament.stageName(next)}`, (/** @type {() => void} */ close) => {
    async function look() {
      const body = { stage: number, entrants: seeds.read(), reason: reason.value.trim(), ...decided.read() };
      const { planned, confirm } = await preview(desk, "/qualifiers", body, (one) => [effectFacts(one), through()]);
      const grave = planned.affected.length > 0;
      const seeding = String(through()) === String(body.entrants) ? "the same seeds" : "other seeds";
      const same = !planned.qualifiers.length && h("p", `The same entrants go on, with ${seeding}.`);
      return {
        effect: [same, bracketEffects(desk.tournament, planned)],
        label: grave ? "Name them, and void that play" : "Name these qualifiers",
        grave,
        async confirm(/** @type {() => Promise<void>} */ again) {
          await confirm(again, { ...body, cascade: planned.affected });
          close();
          toast("The qualifiers are named.");
        },
      };
    }
    const about = "For a tie-off or an alternate. Your choice stands until another is made, even if the table changes.";
    return previewedForm(
      "Preview",
      look,
      decided.head ?? h("p", about),
      seeds.element,
      field("Reason", reason),
      decided.foot,
    );
  });
  element.classList.add("roomy");
  return element;
}

/** @param {Desk} desk */
export function qualifierControls(desk) {
  const { tournament } = desk;
  const own = ownEntrant(desk) ?? "";
  const ended = tournament.stages.filter(
    (one) => one.status === "finished" && one.qualifiers.length > 0 && !one.entrants.includes(own),
  );
  if (tournament.status === "cancelled") return [];
  return ended.map((stage) =>
    opener(`Qualifiers from ${tournament.stageName(stage)}…`, `qualifiers-${stage.number}`, () =>
      qualifiersDialog(desk, stage.number),
    ),
  );
}
