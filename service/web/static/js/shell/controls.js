// Controls that run a command: one at a time, with a refusal in words beside them.

import { Refusal } from "./api.js";
import { letBackClose } from "./back_button.js";
import { fill, h } from "./dom.js";

const refusals = new WeakMap();
let fields = 0;

export const refusalNote = (refusal) =>
  h("p.refusal", { role: "alert" }, refusal.detail, refusal.rule && ` (rule ${refusal.rule})`);

/**
 * Runs `work` unless the control is busy. A refusal is shown at the end of `place`, or else after the control.
 * Give a `place` that outlasts the control where live updates redraw it.
 */
export async function act(control, work, place = null) {
  // Not `disabled`, which would drop the keyboard's focus.
  if (control.getAttribute("aria-busy") === "true") return;
  control.setAttribute("aria-busy", "true");
  refusals.get(place ?? control)?.remove();
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const note = refusalNote(error);
    refusals.set(place ?? control, note);
    if (place?.isConnected) place.append(note);
    else if (control.isConnected) control.after(note);
    else toast(error.detail);
    note.scrollIntoView({ block: "nearest" });
  } finally {
    control.removeAttribute("aria-busy");
  }
}

/** A refusal made by the page itself, to be thrown inside `act`. */
export const refuse = (detail) => new Refusal({ status: 400, code: "invalid", detail });

/** button("Start", work, {class: "primary"}). The second click of a double click is ignored. */
export function button(label, work, { place, ...attributes } = {}) {
  const onclick = (event) => event.detail > 1 || act(control, work, place);
  const control = h("button", { type: "button", onclick, ...attributes }, label);
  return control;
}

/** A form of `children` and a submit button. `work` gets the form. */
export function form(label, work, ...children) {
  const submit = h(
    "button.primary",
    { type: "submit", onclick: (event) => event.detail > 1 && event.preventDefault() },
    label,
  );
  const onsubmit = (event) => {
    event.preventDefault();
    act(submit, () => work(element));
  };
  const element = h("form.stack", { onsubmit }, children, h(".row", submit));
  return element;
}

/**
 * An input with its label and a hint.
 * @param {unknown} [hint]
 */
export function field(label, input, hint = null) {
  const id = (input.id ||= `field-${++fields}`);
  const caption = h("label", { for: id }, label);
  if (hint) input.setAttribute("aria-describedby", `${id}-hint`);
  const isTick = input.type === "checkbox" || input.type === "radio";
  return h(
    ".field",
    { class: isTick && "check" },
    isTick ? [input, caption] : [caption, input],
    hint && h(".hint", { id: `${id}-hint` }, hint),
  );
}

/** `choices` are [value, label] pairs. */
export const select = (choices, attributes = {}) =>
  h(
    "select",
    attributes,
    choices.map(([value, label]) => h("option", { value }, label)),
  );

/** A modal dialog, which Back closes. `content` gets a function that closes it. */
export function dialog(title, content) {
  const opener = document.activeElement?.dataset.key;
  const close = () => element.close();
  const onclose = () => {
    element.remove();
    // The control that opened it may have been redrawn since.
    if (opener && document.activeElement === document.body)
      document.querySelector(`[data-key="${CSS.escape(opener)}"]`)?.focus();
  };
  const element = h(
    "dialog",
    { "aria-label": title, onclose },
    h("header", h("h2", title), h("button.quiet.small", { type: "button", onclick: close }, "Close")),
    h(".stack", content(close)),
  );
  document.body.append(element);
  element.showModal();
  letBackClose();
  element
    .querySelector(".stack :is(input:checked, input:not([type=radio]), select, textarea, button), .stack input")
    ?.focus();
  return element;
}

export function toast(words) {
  const note = h("p", words);
  fill(document.getElementById("toasts"), note);
  setTimeout(() => note.remove(), 4000);
}

/** Fills the page with the reason why it cannot be shown. */
export function deadEnd(title, words, ...more) {
  fill(document.getElementById("main"), h(".dead-end", h("h1", title), h("p", words), more));
}
