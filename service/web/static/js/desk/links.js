// Players' and referees' links as QR codes: a sheet to print, or one to scan from the screen.

import { correctAddress, hostOf, isOnlyHere, lacksNetwork, linkAddress } from "../shell/address.js";
import { act, button, dialog, field, form, toast } from "../shell/controls.js";
import { fill, h, svg } from "../shell/dom.js";
import { copyButton, textInput } from "./forms.js";

function warning(address) {
  const host = hostOf(address);
  const notice = (...words) =>
    h(".notice.warning.stack.tight", { role: "alert" }, h("strong", "Phones cannot open these links."), h("p", words));
  if (isOnlyHere(address)) {
    return notice(
      `They point at ${host}, which on a phone means the phone itself. Stop Cairn, start it with `,
      h("code", "cairn serve --host 0.0.0.0"),
      ", and put the phones on this computer’s Wi-Fi. Behind a proxy or in a container, give ",
      h("code", "--public-url"),
      " instead.",
    );
  }
  return (
    lacksNetwork(address) &&
    notice(
      `They point at ${host}, which a computer takes when it has no network. Join the venue’s Wi-Fi and restart Cairn.`,
    )
  );
}

const linksOf = (api, id, more = {}) =>
  api.all(`/desk/links/${id}?${new URLSearchParams({ address: linkAddress(), ...more })}`, "links");

function linkCard({ name, url, path, size }, title) {
  // Opening a referee’s link here would sign the organizer out.
  const isPlayer = url.includes("#token=");
  const drawing = {
    viewBox: `0 0 ${size} ${size}`,
    role: "img",
    "aria-label": `QR code for ${name}`,
    "shape-rendering": "crispEdges",
  };
  return h(
    ".link-card",
    title && h("span.eyebrow", title),
    h("h3", name),
    svg(
      "svg",
      drawing,
      svg("rect", { width: size, height: size, fill: "#fff" }),
      svg("path", { d: path, stroke: "#000" }),
    ),
    h("p.hint", `Scan this, and keep it to yourself: whoever has it acts as ${name}.`),
    h(
      ".row.no-print",
      copyButton("Copy link", url),
      isPlayer && h("a.button.quiet.small", { href: url, target: "_blank" }, "Open"),
    ),
  );
}

/** `replace`, if given, makes the link anew. */
export function linkDialog(api, id, person, replace) {
  const place = h(".stack");
  const show = async () =>
    fill(
      place,
      warning(linkAddress()),
      (await linksOf(api, id, { only: person })).map((link) => linkCard(link)),
    );
  const renew = async () => {
    await replace();
    await show();
    toast("The old link has stopped working.");
  };
  dialog("Personal link", () => [
    place,
    replace &&
      h(
        "details",
        h("summary", "Lost, or seen by someone else?"),
        button("Replace the link", renew, { class: "danger" }),
      ),
  ]);
  act(place, show);
}

/** Of a tournament or a single match. */
export async function linkSheet(api, id, title) {
  const [caution, sheet] = [h("div"), h("div")];
  const address = textInput({
    type: "url",
    value: linkAddress(),
    required: true,
    maxlength: 200,
    pattern: "https?://[^\\s\\/?#@]+/?",
    title: "A host with no path, such as http://192.168.1.20:8000",
  });

  async function show() {
    fill(
      caution,
      warning(linkAddress()) ||
        h("p.notice", `The links point at ${linkAddress()}. Scan one with a phone before you print them all.`),
    );
    const links = await linksOf(api, id);
    fill(
      sheet,
      links.length
        ? h(
            ".link-sheet",
            links.map((link) => linkCard(link, title)),
          )
        : h("p.empty", "Add entrants, and each gets a link here."),
    );
  }

  function correct() {
    correctAddress(address.value);
    return show();
  }

  await show();
  const element = h(
    ".stack",
    h(
      ".stack.no-print",
      caution,
      h(
        "details",
        h("summary", "Use another address"),
        h(".sheet-form", form("Use this address", correct, field("Address that phones use for this server", address))),
      ),
      h("button.primary", { type: "button", onclick: () => print() }, "Print the sheet"),
    ),
    h("h2.visually-hidden", "Codes"),
    sheet,
  );
  return { element };
}
