// /s/{id}: a season as a spectator browses it.

import { openWith, Refusal } from "../shell/api.js";
import { deadEnd } from "../shell/controls.js";
import { fill, h, meta } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { fragment, officialKey, playerToken, tokenFromLink } from "../shell/tokens.js";
import { gameCatalogue } from "../shell/words.js";
import { auditTab } from "./audit.js";
import { follow } from "./following.js";
import { damageNotice, downloads, eventList, progressWords } from "./parts.js";
import { ratingsAddress, ratingsTab } from "./ratings.js";
import { seasonTable } from "./table.js";

/** @typedef {import("./types.js").Season} Season */
/** @typedef {import("./types.js").Standing} Standing */
/** @typedef {{label: string, element: Node, draw: (season: Season, standings: Standing[]) => unknown}} Tab */

const id = meta("season");
const tokens = [tokenFromLink("token", `token.${id}`), officialKey(), playerToken()];

/** @param {(id: string | null) => string} gameName */
function eventsTab(gameName) {
  const element = h("div");
  const draw = (/** @type {Season} */ season) =>
    fill(element, eventList(season, { gameName, addressOf: (event) => `/t/${event.id}` }));
  return { element, draw };
}

async function show() {
  const [{ api, view }, { gameName }] = await Promise.all([openWith(tokens, `/v1/seasons/${id}`), gameCatalogue()]);
  /** @type {Map<string, Tab>} */
  const tabs = new Map([
    ["table", { label: "Table", ...seasonTable(ratingsAddress) }],
    ["ratings", { label: "Ratings", ...ratingsTab(api) }],
    ["events", { label: "Events", ...eventsTab(gameName) }],
    ["audit", { label: "Audit", ...auditTab(api) }],
  ]);
  const [header, nav, body, files] = [h("header.stack.tight"), h("nav.tabs.no-print"), h("div"), h("div")];
  nav.setAttribute("aria-label", "Views");
  /** @type {[Season, Standing[]]} */
  let shown = [view, []];

  function currentTab() {
    const name = fragment().get("tab") ?? "";
    return /** @type {Tab} */ (tabs.get(name) ?? tabs.get("table"));
  }
  // One for each tab, so that a long audit holds up no other.
  const redraws = new Map([...tabs.values()].map((tab) => [tab, refresher(() => tab.draw(...shown))]));

  function turn() {
    const current = currentTab();
    const link = (/** @type {[string, Tab]} */ [name, tab]) =>
      h("a", { href: `#tab=${name}`, "data-key": name, "aria-current": tab === current ? "page" : null }, tab.label);
    fill(nav, [...tabs].map(link));
    if (current.element.parentNode !== body) {
      fill(body, current.element);
      if (nav.getBoundingClientRect().top < 0) nav.scrollIntoView();
    }
    redraws.get(current)?.();
  }

  await follow(api, view, (season, standings) => {
    shown = [season, standings];
    document.title = `${season.name} · Cairn`;
    fill(header, h("h1", h("bdi", season.name)), h("p.muted", progressWords(season)), damageNotice(season));
    fill(files, downloads(api, season));
    turn();
  });
  fill(document.getElementById("main"), h(".stack", header, nav, body, files));
  addEventListener("hashchange", turn);
}

function start() {
  show().catch((refusal) => {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (Reflect.get(refusal, "status") === 404) {
      const words =
        "The link is wrong, or the season or one of its events is private. If you take part, open your own link first.";
      return deadEnd("No season here", words);
    }
    deadEnd("The season cannot be shown", refusal.message);
    if (refusal.passing) setTimeout(start, 3000);
  });
}

start();
