// Building elements. A string always becomes text, never markup.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked", "selected"]);

/**
 * h("a.button.small", {href, onclick}, "text", child, [more]). The attributes may be left out.
 * `class` takes a string or a list, and `style` an object. A null, undefined or false is skipped anywhere.
 */
export const h = (tag, ...rest) => build((name) => document.createElement(name), tag, rest);
export const svg = (tag, ...rest) => build((name) => document.createElementNS(SVG, name), tag, rest);

function build(create, tag, rest) {
  const [name, ...classes] = tag.split(".");
  const element = create(name || "div");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  if (classes.length) element.classList.add(...classes);
  const children = nodes(rest);
  noteDisplacedFocus(children);
  element.append(...children);
  for (const [key, value] of Object.entries(attributes)) set(element, key, value);
  return element;
}

function set(element, key, value) {
  if (value == null) return;
  if (key.startsWith("aria-")) element.setAttribute(key, value);
  else if (value === false) return;
  else if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
  else if (key === "class") element.classList.add(...nodes([value]).join(" ").split(" ").filter(Boolean));
  // The Content-Security-Policy forbids the style attribute, but not this.
  else if (key === "style") for (const rule of Object.entries(value)) element.style.setProperty(...rule);
  else if (PROPERTIES.has(key)) element[key] = value;
  else element.setAttribute(key, value === true ? "" : value);
}

let displaced = null;

// A control that is kept from one drawing to the next leaves the page, and loses the focus, before `fill` is called.
function noteDisplacedFocus(children) {
  const focused = document.activeElement;
  if (focused === document.body || !children.some((child) => child.contains?.(focused))) return;
  displaced = focused;
  queueMicrotask(() => (displaced = null));
}

const nodes = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

/** Replaces the children. Focus and scroll position pass to the new element with the same `data-key`. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const scrolled = [...parent.querySelectorAll(".scroll[data-key]")].map((old) => [old, old.scrollLeft, old.scrollTop]);
  const successor = (old) =>
    old.isConnected ? old : old.dataset.key && parent.querySelector(`[data-key="${CSS.escape(old.dataset.key)}"]`);
  parent.replaceChildren(...nodes(children));
  for (const [old, left, top] of scrolled) if (left || top) successor(old)?.scrollTo(left, top);
  if (focused && focused !== parent) successor(focused)?.focus({ preventScroll: true });
  if (document.activeElement === document.body) displaced?.focus({ preventScroll: true });
  return parent;
}

/** Hands the visitor a file. */
export function download(name, blob) {
  const url = URL.createObjectURL(blob);
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** What the template says in <meta name="…">. */
export const meta = (name) => document.querySelector(`meta[name="${name}"]`).content;

let released = Promise.resolve();
function pressedUntil(...types) {
  released = new Promise((resolve) => {
    const soon = () => setTimeout(resolve, 50);
    for (const type of types) addEventListener(type, soon, { once: true });
    setTimeout(resolve, 1000);
  });
}
addEventListener("pointerdown", () => pressedUntil("pointerup", "pointercancel"));
// Space presses a button when it comes up again.
addEventListener("keydown", ({ key, target }) => key === " " && target.matches("button") && pressedUntil("keyup"));

/** Settles when no press is under way. Redrawing a control in the middle of one would swallow the click. */
export const handsOff = () => released;
