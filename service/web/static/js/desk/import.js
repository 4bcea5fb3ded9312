// Adding entrants from pasted names or a file, with a preview of how they were understood.

import { field, refuse, select, toast } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";
import { counted, spelled } from "../shell/words.js";
import { preview } from "./as_shown.js";
import { contentOf, previewedForm, textInput } from "./forms.js";
import { linkingChoice } from "./linking.js";

const MOST_SHOWN = 200;
const SEPARATORS = [
  ["", "Work it out"],
  ["none", "None: a line is a name"],
  ...["comma", "semicolon", "tab", "pipe", "spaces"].map((one) => [one, spelled(one)]),
];
const PASSED_OVER = {
  comment: "a comment",
  footer: "a footer",
  header: "the headings",
  no_name: "without a name",
  title: "a title",
};
const TAKEN_AS = { external_id: "external ids", status: "who is not coming" };

// The API's advice names its query's fields. The desk has them under "How to read it".
const ADVICE = [
  [/Say which with name_column(?: \(.*?\), or take whole lines with separator=none)?/, "Choose the name column below"],
  [/Say which with (seed|rating)_column, or give it as none/, "Choose the $1 column below, or None"],
  [/leave (seed|rating)s out with \w+=none/, "choose None as the $1 column below"],
  [/leave external ids out with \w+=none/, "choose None as the external id column below"],
  [/set status_column=none/, "choose None as the status column below"],
  [/set name_column/, "choose another name column below"],
  [/set encoding, for example to/, "give its encoding below, such as"],
  [/^(name|seed|rating)_column is/, "The $1 column is"],
];

function previewOf({ entrants, file, warnings = [] }, linked) {
  const rated = entrants.some((entrant) => entrant.rating !== null);
  const hasIds = entrants.some((entrant) => entrant.external_id);
  const row = (entrant, index) =>
    h(
      "tr",
      h("td.number.muted", file.lines[index]),
      h("td", entrant.name),
      h("td.number", entrant.seed),
      rated && h("td.number", entrant.rating),
      hasIds && h("td", entrant.external_id),
      linked && h("td", entrant.player ? "Known" : "New"),
    );
  const head = h(
    "tr",
    h("th.number", "Line"),
    h("th", "Name"),
    h("th.number", "Seed"),
    rated && h("th.number", "Rating"),
    hasIds && h("th", "External id"),
    linked && h("th", "Player"),
  );
  const used = file.columns
    .filter((column) => column.taken_as)
    .map((column) => `${TAKEN_AS[column.taken_as] ?? `${column.taken_as}s`} from column ${column.heading ?? column.number}`);
  return [
    warnings.map((warning) => h("p.notice.warning", plainWords(warning))),
    h(".scroll", { tabindex: 0 }, h("table", h("thead", head), h("tbody", entrants.slice(0, MOST_SHOWN).map(row)))),
    entrants.length > MOST_SHOWN && h("p.muted", `And ${entrants.length - MOST_SHOWN} more.`),
    file.columns.length > 1 && h("p.hint", `Took ${used.join(", ")}.`),
    file.passed_over.length > 0 &&
      h(
        "ul.hint",
        file.passed_over
          // The warnings quote the others.
          .filter(({ reason }) => reason in PASSED_OVER)
          .slice(0, MOST_SHOWN)
          .map(({ line, reason, text }) =>
            h("li", `Left out line ${line} as ${PASSED_OVER[reason]}: ${text}`),
          ),
      ),
  ];
}

/** What settles a file that can be read in more than one way. */
function readingHints() {
  const columns = Object.fromEntries(
    ["name", "seed", "rating", "external_id", "status"].map((what) => [`${what}_column`, select([])]),
  );
  const others = {
    separator: select(SEPARATORS),
    encoding: textInput({ placeholder: "Work it out" }),
    sheet: textInput({ placeholder: "The first with names" }),
  };
  const inputs = { ...columns, ...others };
  const element = h(
    "details",
    h("summary", "How to read it"),
    h(
      ".pair",
      Object.entries(inputs).map(([name, input]) => field(spelled(name), input)),
    ),
  );

  function offer(found) {
    const named = found.map(({ number, heading, example }) => [String(number), heading ?? `${number}: ${example}`]);
    // First and last names often have a column each.
    const joined = named.slice(1).flatMap((second, index) => [
      [named[index], second],
      [second, named[index]],
    ]);
    for (const [name, input] of Object.entries(columns)) {
      const more =
        name === "name_column" ? joined.map(([a, b]) => [`${a[0]},${b[0]}`, `${a[1]} + ${b[1]}`]) : [["none", "None"]];
      const chosen = input.value;
      fill(
        input,
        [["", "Work it out"], ...named, ...more].map(([value, label]) =>
          h("option", { value, selected: value === chosen }, label),
        ),
      );
    }
  }
  offer([]);
  const query = () =>
    new URLSearchParams(
      Object.entries(inputs)
        .map(([name, input]) => [name, input.value.trim()])
        .filter(([, value]) => value),
    );
  return { element, offer, query };
}

export function importForm(desk) {
  const hints = readingHints();
  const linking = linkingChoice();
  const names = h("textarea", { rows: 6, placeholder: "Ada\nBo\nCy", oninput: () => (file.value = "") });
  const file = h("input", { type: "file", onchange: () => hints.offer([]) });

  async function source() {
    const [chosen] = file.files;
    if (!chosen && !names.value.trim()) throw refuse("Type or paste some names, or choose a file.");
    if (!chosen) return new File([names.value], "pasted", { type: "text/plain;charset=utf-8" });
    return contentOf(chosen);
  }

  async function look() {
    const [content, route] = [await source(), `/entrants?${hints.query()}${linking.read() ? "&link=true" : ""}`];
    const factsOf = ({ entrants }) => [desk.tournament.underWay, entrants.map(({ name, seed, player }) => [name, seed, player])];
    const { planned, confirm: add } = await preview(desk, route, content, factsOf).catch((refusal) => {
      const advice = ADVICE.find(([pattern]) => pattern.test(refusal.apiDetail));
      if (advice) refusal.detail = refusal.apiDetail.replace(...advice);
      if (refusal.columns) hints.offer(refusal.columns);
      if (advice || refusal.columns) hints.element.open = true;
      throw refusal;
    });
    hints.offer(planned.file.columns);
    const count = counted(planned.entrants.length, "entrant");
    const confirm = async (again) => {
      await add(again);
      names.form.reset();
      hints.offer([]);
      toast(`Added ${count}.`);
    };
    return { effect: previewOf(planned, linking.read()), label: `Add ${count}`, confirm };
  }

  return previewedForm(
    "Preview",
    look,
    field("Names", names, "One on each line, or rows pasted from a spreadsheet."),
    field("Or a file", file, "CSV, text or .xlsx. Seeds, ratings and external ids are read too."),
    linking.element,
    hints.element,
  );
}
