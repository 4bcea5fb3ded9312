// The form for a ruling of any type. Its effect is shown by a dry run before it is made.

import { precedents } from "../casebook/precedents.js";
import { choices, numberIn, numberInput, previewedForm, reasonInput, reveal, textInput } from "../desk/forms.js";
import { sendAsShown } from "../shell/confirming.js";
import { field, refuse, select, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";
import { spelled } from "../shell/words.js";
import { previewRuling } from "./ruling_preview.js";

const seatChoices = (match) => match.seats.map(({ seat, name }) => [seat, name]);
const noFields = () => ({ fields: [], read: () => ({}) });

function foul({ match, game }) {
  const seat = choices("Who fouled", seatChoices(match));
  const offence = textInput({ required: true, maxlength: 40, list: "offences", pattern: "[A-Za-z][A-Za-z0-9_ \\-]*" });
  const known = h(
    "datalist",
    { id: "offences" },
    Object.keys(game.offences).map((value) => h("option", { value: spelled(value) })),
  );
  const penalty = select([
    ["warning", "A warning"],
    ["point", "A point to the opponent"],
    ["forfeit", "Forfeit"],
  ]);
  return {
    fields: [seat.element, h(".pair", field("Offence", offence), field("Penalty", penalty)), known],
    read: () => ({
      seat: seat.read()[0],
      offence: offence.value.trim().toLowerCase().replaceAll(" ", "_"),
      penalty: penalty.value,
    }),
  };
}

function forfeit({ match }) {
  const seats = choices("Who forfeits", seatChoices(match), { type: "checkbox" });
  const read = () => {
    if (!seats.read().length) throw refuse("Choose who forfeits.");
    return { seats: seats.read() };
  };
  return { fields: seats.element, read };
}

function rewind({ match }, dispute) {
  const value = Math.max(1, (dispute?.version ?? match.version) - 1);
  const entry = numberInput({ min: 1, required: true, value, "data-key": "last-to-keep" });
  return {
    fields: field("Last entry to keep", entry, "Everything after it is struck, and the players get ready again."),
    read: () => ({ to_version: numberIn(entry) }),
  };
}

function setResult({ match }) {
  const winners = choices("Who won (nobody for a draw)", seatChoices(match), { type: "checkbox" });
  const scores = match.seats.map(() => numberInput());
  const read = () => {
    const given = scores.map(numberIn).filter((score) => score !== null);
    if (given.length && given.length < scores.length) throw refuse("Give every score, or none.");
    return { winners: winners.read(), scores: given.length ? given : null };
  };
  return {
    fields: [
      winners.element,
      h(
        ".pair",
        match.seats.map(({ name, seat }) => field(`Score of ${name}`, scores[seat])),
      ),
    ],
    read,
  };
}

function overturn({ audit, ladder }, dispute) {
  const standing = audit.rulings.filter((ruling) => ladder.mayOverturn(ruling)).reverse();
  const options = standing.map((ruling) => [ruling.version, `Entry ${ruling.version}: ${spelled(ruling.type)}`]);
  const ruling = select(options, { required: true, value: dispute?.appeal ? dispute.version : null });
  return { fields: field("Ruling to overturn", ruling), read: () => ({ version: Number(ruling.value) }) };
}

const TYPES = {
  dismiss: ["Dismiss the dispute", noFields],
  rewind: ["Rewind play", rewind],
  foul: ["Call a foul", foul],
  forfeit: ["Declare a forfeit", forfeit],
  set_result: ["Set the result", setResult],
  pause: ["Pause the match", noFields],
  resume: ["Resume the match", noFields],
  restart_dice: ["Restart the dice, for a lost phone", noFields],
  void: ["Void the match", noFields],
  overturn: ["Overturn a ruling", overturn],
};

function typesFor({ match, audit, ladder }) {
  const mayChangeResult = !ladder.whyNotChangeResult();
  const possible = {
    dismiss: match.open_disputes.some((dispute) => !ladder.whyNotClose(dispute)),
    overturn: audit.rulings.some((ruling) => ladder.mayOverturn(ruling)),
    rewind: mayChangeResult,
    forfeit: mayChangeResult,
    set_result: mayChangeResult,
    pause: !match.result,
    resume: match.status === "paused",
    restart_dice: match.joint_dice && !match.result,
    void: match.status !== "void" && mayChangeResult,
  };
  return Object.entries(TYPES)
    .filter(([type]) => possible[type] ?? true)
    .map(([type, [label]]) => [type, label]);
}

/** Keeps the choice while it is still among the options. */
function offer(input, options) {
  const listing = JSON.stringify(options);
  if (input.dataset.listing === listing) return false;
  const chosen = input.value;
  input.dataset.listing = listing;
  fill(
    input,
    options.map(([value, label]) => h("option", { value, selected: value !== "" && String(value) === chosen }, label)),
  );
  return input.value !== chosen;
}

export const ruleChoice = (game) =>
  select([
    ["", "None"],
    ...Object.entries(game.rules).map(([id, rule]) => [
      id,
      `${id} ${plainWords(rule.text || rule.ruling).slice(0, 70)}…`,
    ]),
  ]);

export function rulingForm(desk) {
  const [type, closes, rule, reason] = [
    select([], { required: true }),
    select([]),
    ruleChoice(desk.game),
    reasonInput(true),
  ];
  const earlierRulings = precedents(desk.api);
  // A foul that cites no rule is made under the one that its offence names.
  function showPrecedents() {
    const offence = particulars.querySelector("[list=offences]")?.value.trim().toLowerCase().replaceAll(" ", "_");
    const implied = Object.hasOwn(desk.game.offences, offence) ? desk.game.offences[offence] : null;
    const inDispute = dispute() && { stream: desk.match.id, version: dispute().version };
    earlierRulings.show({ rule: rule.value || implied, game: desk.game.id, inDispute });
  }
  rule.addEventListener("change", showPrecedents);
  const closesField = field("Decides", closes);
  const particulars = h(".stack");
  const dispute = () => desk.audit.disputes.find((one) => one.id === closes.value);
  const changed = h("p.notice.warning", { role: "status", hidden: true });
  const finality = h("p.notice", { hidden: true });
  let [readParticulars, edited, cases, ownEntry] = [null, false, null, 0];

  function showParticulars() {
    const { fields, read } = (TYPES[type.value]?.[1] ?? noFields)(desk, dispute());
    fill(particulars, fields).hidden = !particulars.children.length;
    [readParticulars, edited] = [read, false];
    showPrecedents();
  }
  particulars.addEventListener("input", () => (edited = true));
  particulars.addEventListener("change", showPrecedents);
  type.addEventListener("change", showParticulars);
  closes.addEventListener("change", showParticulars);

  async function look() {
    const ruling = {
      type: type.value,
      reason: reason.value,
      dispute: closes.value || null,
      rule: rule.value || null,
      ...readParticulars(),
    };
    const shown = await previewRuling(desk, ruling);
    const grave = shown.affected.length > 0;
    const confirm = async (previewAgain) => {
      const { receipt } = await sendAsShown({
        shown,
        look: () => previewRuling(desk, ruling),
        send: (version) => desk.command("rulings", { ...ruling, cascade: shown.affected }, version),
        refresh: () => desk.refresh().then(() => reason.form.reportValidity() && previewAgain()),
      });
      ownEntry = receipt.version;
      reason.form.reset();
      showParticulars();
      changed.hidden = true;
      await desk.refresh();
      toast("The ruling is made.");
    };
    return { effect: shown.effect, label: grave ? "Rule, and void those series" : "Make the ruling", grave, confirm };
  }

  function warn(words) {
    fill(changed, words).hidden = false;
    // Takes the preview away, as an edit does.
    reason.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function update() {
    const { disputes, rulings } = desk.audit;
    const open = disputes.filter((one) => one.status === "open" && !desk.ladder.whyNotClose(one));
    const barred = desk.ladder.whyNotChangeResult();
    fill(finality, barred && plainWords(barred)).hidden = !barred;
    const [earlier, inUse] = [cases, type.value !== ""];
    cases = { disputes: disputes.length, rulings: rulings.length };
    reveal(closesField, open.length > 0);
    const otherDispute = offer(closes, [
      ...open.map((one) => [one.id, `${one.player}’s dispute of entry ${one.version}`]),
      ["", "No dispute"],
    ]);
    if (otherDispute) {
      rule.value = dispute()?.rule ?? "";
      showPrecedents();
    }
    const otherType = offer(type, [["", "Choose…"], ...typesFor(desk)]);
    const arrived = earlier && cases.disputes > earlier.disputes && disputes.at(-1);
    const ruled = earlier && cases.rulings > earlier.rulings && rulings.at(-1).version !== ownEntry && rulings.at(-1);
    if (otherType || !readParticulars || ((arrived || ruled) && !edited)) showParticulars();
    if (!inUse) return;
    if (arrived) warn(`${arrived.player} has disputed entry ${arrived.version} meanwhile. Check the form.`);
    else if (ruled) warn(`A ruling was made meanwhile, in entry ${ruled.version}. Check the form.`);
  }

  const fields = [
    finality,
    closesField,
    field("Ruling", type),
    particulars,
    field("Rule", rule),
    earlierRulings.element,
    field("Reason", reason, "The players read this, and the audit keeps it."),
    changed,
  ];
  return { element: previewedForm("Preview the ruling", look, ...fields), update };
}
