// Pieces that the desk's forms share.

import { changedMeanwhile, sendAsShown } from "../shell/confirming.js";
import { button, dialog, field, form, refuse, toast } from "../shell/controls.js";
import { download, fill, h } from "../shell/dom.js";
import { mentionList, WHAT_ERASING_LEAVES } from "./mentions.js";

let groups = 0;

export const textInput = (attributes = {}) =>
  h("input", { type: "text", autocomplete: "off", maxlength: 100, ...attributes });
export const numberInput = (attributes = {}) => h("input", { type: "number", ...attributes });
export const tick = (checked = false) => h("input", { type: "checkbox", checked });
export const reasonInput = (required) => h("textarea", { rows: 2, maxlength: 2000, required });
export const numberIn = (input) => (input.value === "" ? null : Number(input.value));
export const linesIn = (input) =>
  input.value
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export const VISIBILITIES = [
  ["unlisted", "Anyone with the link"],
  ["public", "Everyone, and listed on the front page"],
  ["private", "Only players and officials"],
];

/**
 * Radio buttons or, with type "checkbox", ticks. `choices` are [value, label, hint]. `read()` gives the chosen values.
 * @param {{chosen?: unknown[], type?: string}} [how]
 */
export function choices(legend, options, how = {}) {
  const { chosen = [], type = "radio" } = how;
  const name = `choice-${++groups}`;
  const inputs = options.map(([value]) =>
    h("input", { type, name, required: type === "radio", checked: chosen.includes(value) }),
  );
  const element = h(
    "fieldset",
    h("legend", legend),
    h(
      ".choices",
      options.map(([, label, hint], index) => field(label, inputs[index], hint)),
    ),
  );
  return { element, read: () => options.filter((_, index) => inputs[index].checked).map(([value]) => value) };
}

/** A copy of a chosen file, so that what is sent is what the preview showed even if the file is saved again. */
export async function contentOf(file) {
  const bytes = await file.arrayBuffer().catch(() => {
    throw refuse("The file has changed or moved. Choose it again.");
  });
  return new File([bytes], file.name, { type: "application/octet-stream" });
}

/** Hides a part of a form, and takes its inputs out of the form's checks. */
export function reveal(element, shown) {
  element.hidden = !shown;
  for (const input of element.querySelectorAll("input, select, textarea")) input.disabled = !shown;
}

/** Fields that count only while their tick is set. Otherwise `read()` gives null. */
export function optionalPart({ label, hint, isOn, fields, read }) {
  const on = tick(isOn);
  const inner = h("fieldset.form-grid", fields);
  const fit = () => (inner.hidden = inner.disabled = !on.checked);
  on.addEventListener("change", fit);
  fit();
  return { element: h(".stack.whole", field(label, on, hint), inner), read: () => (on.checked ? read() : null) };
}

/**
 * A form whose command is seen before it is made. `look` does the dry run and gives {effect, label, confirm}, or
 * nothing if it has finished the job. Any edit takes the preview away, so what is confirmed is what was shown.
 * `confirm` gets a function that previews again.
 */
export function previewedForm(label, look, ...children) {
  const preview = h(".preview.stack", { hidden: true, tabindex: -1, role: "region", "aria-label": "Preview" });
  const notes = h("div");
  let edits = 0;
  const show = (content) => {
    fill(preview, content).hidden = !content;
    inner.querySelector("[type=submit]").classList.toggle("primary", !content);
  };
  const withdraw = () => {
    edits++;
    fill(notes);
    show(null);
  };
  const submit = async () => {
    withdraw();
    const editsThen = edits;
    const plan = await look();
    if (!plan || edits !== editsThen) return;
    const confirm = async () => {
      await plan.confirm(submit);
      if (edits === editsThen) withdraw();
    };
    const attributes = { class: plan.grave ? "danger" : "primary", place: notes };
    show([plan.effect, h(".row", button(plan.label, confirm, attributes))]);
    preview.focus();
  };
  const inner = form(label, submit, ...children);
  inner.addEventListener("input", withdraw);
  inner.addEventListener("reset", withdraw);
  return h(".stack", inner, h("div", notes, preview));
}

/** Asks before a command that is hard to take back, and whose meaning cannot change meanwhile. */
export function confirmDialog(title, words, label, work) {
  dialog(title, (close) =>
    form(
      label,
      async () => {
        await work();
        close();
      },
      h("p", words),
    ),
  );
}

/** The name that `path` changes, as it is now. */
async function nameAt(api, path) {
  const [, owner, list, id] = path.match(/^(.+)\/(\w+)\/([^/]+)\/name$/);
  const view = await api.get(owner);
  return { version: view.version, facts: view[list].find((one) => String(one.id ?? one.seat) === id)?.name };
}

/** Corrects a name at `path`, or erases it. `keptBy` says who else has it. */
export function nameDialog(api, path, name, done, keptBy = "") {
  const mentions = mentionList(api, path.replace(/\/name$/, ""));
  const place = path.startsWith("/v1/matches/") ? "this match" : "this tournament and its matches";
  const input = textInput({ value: name, required: true });
  const current = h("p.notice", { hidden: true });
  const refresh = ({ facts }) => {
    name = facts;
    fill(current, `The name is now ${name}.`).hidden = !name;
  };
  dialog(`Name of ${name}`, (close) => {
    const change = async (to) => {
      const look = () => nameAt(api, path);
      const shown = await look();
      if (shown.facts !== name) {
        refresh(shown);
        throw changedMeanwhile();
      }
      const body = to === null ? { name: null, texts: await mentions.chosen() } : { name: to };
      const send = (version) => api.post(path, body, { headers: { "If-Match": `"${version}"` } });
      await sendAsShown({ shown, look, send, refresh });
      close();
      await done();
    };
    return [
      current,
      form("Correct the name", () => change(input.value), field("Name", input)),
      h(
        "details",
        { ontoggle: ({ target }) => target.open && mentions.load() },
        h("summary", "Erase the name"),
        h(
          ".stack",
          h("p", `They become “[erased]” in ${place}, and in new exports. ${WHAT_ERASING_LEAVES} ${keptBy}`),
          mentions.element,
          button("Erase for good", () => change(null), { class: "danger" }),
        ),
      ),
    ];
  });
}

/** A button that only opens something. `key` lets it keep the focus over a redraw. */
export const opener = (label, key, onclick, attributes = {}) =>
  h("button.small", { type: "button", "data-key": key, onclick, ...attributes }, label);

export function downloadButton(api, label, path, title, ending) {
  const name = `${title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "cairn"}${ending}`;
  return button(label, async () => download(name, await api.file(path)), { class: "small", "data-key": label });
}

/** Plain HTTP has no navigator.clipboard. */
export function copyButton(label, text) {
  const copy = () => {
    const carrier = h("textarea.visually-hidden", { value: text });
    control.after(carrier);
    carrier.select();
    toast(document.execCommand("copy") ? "Copied." : "This browser does not allow copying.");
    carrier.remove();
    control.focus();
  };
  const control = h("button.small", { type: "button", onclick: copy }, label);
  return control;
}
