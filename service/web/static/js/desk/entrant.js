// What an official can do about one entrant.

import { dialog, field, form, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { isActive } from "../tournament/model.js";
import { bracketEffects } from "./effects.js";
import { confirmDialog, nameDialog, numberIn, numberInput, previewedForm, reasonInput } from "./forms.js";
import { linkDialog } from "./links.js";

const STANDING = {
  withdraw: ["Withdraw", "They forfeit every series that is left. You can reinstate them."],
  disqualify: ["Disqualify", "They forfeit every series that is left, and rank last in a table."],
  reinstate: ["Reinstate", "Their forfeits are undone, except those on which later play rests."],
};

function previewedDialog(desk, title, route, body, ...fields) {
  dialog(title, (close) => {
    async function look() {
      const request = body();
      const effect = bracketEffects(desk.tournament, await desk.dryRun(route, request));
      const confirm = async () => {
        await desk.command(route, request);
        close();
      };
      return { effect, label: title, confirm };
    }
    return previewedForm("Preview", look, ...fields);
  });
}

function standingDialog(desk, entrant, action) {
  const [verb, words] = STANDING[action];
  const reason = reasonInput(false);
  const body = () => ({ reason: reason.value.trim() || null });
  previewedDialog(
    desk,
    `${verb} ${entrant.name}`,
    `/entrants/${entrant.id}/${action}`,
    body,
    h("p", words),
    field("Reason (optional)", reason),
  );
}

function swapDialog(desk, entrant) {
  const others = desk.tournament.entrants.filter((one) => one.id !== entrant.id && isActive(one));
  const other = select(
    others.map((one) => [one.id, `${one.seed}. ${one.name}`]),
    { required: true },
  );
  const hint = "They exchange places. Neither may have played in theirs.";
  previewedDialog(
    desk,
    `Swap ${entrant.name}`,
    "/swap",
    () => ({ entrants: [entrant.id, other.value] }),
    field("With", other, hint),
  );
}

function seedDialog(desk, entrant) {
  const seed = numberInput({ value: entrant.seed, min: 1, max: desk.tournament.entrants.length, required: true });
  dialog(`Seed of ${entrant.name}`, (close) => {
    const move = async () => {
      const order = desk.tournament.entrants.map((one) => one.id).filter((id) => id !== entrant.id);
      order.splice(numberIn(seed) - 1, 0, entrant.id);
      await desk.command("/seeding", { by: "hand", entrants: order });
      close();
    };
    return form("Set the seed", move, field("Seed", seed, "The others move along to make room."));
  });
}

export function entrantDialog(desk, entrant) {
  const { api, tournament, organizes } = desk;
  const route = `/entrants/${entrant.id}`;
  const before = tournament.status === "registration";
  const open = tournament.status !== "cancelled";
  const active = isActive(entrant);
  const remove = () =>
    confirmDialog(`Remove ${entrant.name}?`, "They leave the list, and their link stops working.", "Remove", () =>
      desk.command(route, {}, "DELETE"),
    );
  const actions = [
    organizes && [
      "Show their link",
      () => linkDialog(api, tournament.id, entrant.id, () => desk.command(`${route}/token`)),
    ],
    organizes && [
      "Correct or erase the name",
      () => nameDialog(api, `${tournament.path}${route}/name`, entrant.name, desk.refresh),
    ],
    organizes && before && active && ["Change the seed", () => seedDialog(desk, entrant)],
    organizes && tournament.underWay && active && ["Swap places", () => swapDialog(desk, entrant)],
    open && active && ["Withdraw", () => standingDialog(desk, entrant, "withdraw")],
    open &&
      (active || entrant.status === "withdrawn") && ["Disqualify", () => standingDialog(desk, entrant, "disqualify")],
    open &&
      ["withdrawn", "disqualified"].includes(entrant.status) && [
        "Reinstate",
        () => standingDialog(desk, entrant, "reinstate"),
      ],
    organizes && before && ["Remove from the list", remove],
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
    ];
  });
}
