// Players' and referees' links as QR codes: a sheet to print, or one to scan from the screen.

import { act, button, dialog, field, form, toast } from "../shell/controls.js";
import { fill, h, meta, svg } from "../shell/dom.js";
import { load, save } from "../shell/storage.js";
import { copyButton, textInput } from "./forms.js";

const ONLY_HERE = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const NO_NETWORK = /^(169\.254\.|\[fe80:)/;

const hostOf = (address) => new URL(address).hostname;

/** A correction holds until the server names another address of its own. */
function linkAddress() {
  const configured = meta("public-url");
  const corrected = load("address");
  if (corrected?.instead === configured) return corrected.address;
  return ONLY_HERE.test(hostOf(configured)) && !ONLY_HERE.test(location.hostname) ? location.origin : configured;
}

function warning(address) {
  const host = hostOf(address);
  const notice = (...words) => h(".notice.warning.stack.tight", { role: "alert" }, h("strong", "Phones cannot open these links."), h("p", words));
  if (ONLY_HERE.test(host)) {
    return notice(
      `They point at ${host}, which on a phone means the phone itself. Stop Cairn, start it with `,
      h("code", "cairn serve --host 0.0.0.0"),
      ", and put the phones on this computer’s Wi-Fi. Behind a proxy or in a container, give ",
      h("code", "--public-url"),
      " instead.",
    );
  }
  return NO_NETWORK.test(host) && notice(`They point at ${host}, which a computer takes when it has no network. Join the venue’s Wi-Fi and restart Cairn.`);
}

const linksOf = (api, id, more = {}) => api.all(`/desk/links/${id}?${new URLSearchParams({ address: linkAddress(), ...more })}`, "links");

function linkCard({ name, url, path, size }, title, ...actions) {
  const drawing = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": `QR code for ${name}`, "shape-rendering": "crispEdges" };
  return h(
    ".link-card",
    title && h("span.eyebrow", title),
    h("h3", name),
    svg("svg", drawing, svg("rect", { width: size, height: size, fill: "#fff" }), svg("path", { d: path, stroke: "#000" })),
    h("p.hint", `Scan this, and keep it to yourself: whoever has it acts as ${name}.`),
    h(".row.no-print", copyButton("Copy link", url), h("a.button.quiet.small", { href: url, target: "_blank" }, "Open"), actions),
  );
}

/** `replace`, if given, makes the link anew. */
export function linkDialog(api, id, person, replace) {
  const place = h(".stack");
  const show = async () => fill(place, warning(linkAddress()), (await linksOf(api, id, { only: person })).map((link) => linkCard(link)));
  const renew = async () => {
    await replace();
    await show();
    toast("The old link has stopped working.");
  };
  dialog("Personal link", () => [place, replace && h("details", h("summary", "Lost, or seen by someone else?"), button("Replace the link", renew, { class: "danger" }))]);
  act(place, show);
}

/** Of a tournament or a single match. */
export async function linkSheet(api, id, title) {
  const [caution, sheet] = [h("div"), h("div")];
  const address = textInput({ type: "url", value: linkAddress(), required: true, maxlength: 200, pattern: "https?://[^\\s?#@]+" });

  async function show() {
    fill(caution, warning(linkAddress()) || h("p.notice", `The links point at ${linkAddress()}. Scan one with a phone before you print them all.`));
    const links = await linksOf(api, id);
    fill(sheet, links.length ? h(".link-sheet", links.map((link) => linkCard(link, title))) : h("p.empty", "Add entrants, and each gets a link here."));
  }

  function correct() {
    save("address", { instead: meta("public-url"), address: new URL(address.value).href.replace(/\/$/, "") });
    return show();
  }

  await show();
  const element = h(
    ".stack",
    h(
      ".stack.no-print",
      caution,
      h("details", h("summary", "Use another address"), h(".sheet-form", form("Use this address", correct, field("Address that phones use for this server", address)))),
      h("button.primary", { type: "button", onclick: () => print() }, "Print the sheet"),
    ),
    sheet,
  );
  return { element };
}
