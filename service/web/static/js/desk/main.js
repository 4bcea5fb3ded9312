// /desk: signs an official in, and shows the view that the fragment names.

import { alerts } from "../disputes/alerts.js";
import { matchDesk } from "../disputes/match.js";
import { Api, Refusal } from "../shell/api.js";
import { button, deadEnd, field, form, refusalNote, refuse } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { storeToken } from "../shell/storage.js";
import { fragment, officialKey, tokenFromLink } from "../shell/tokens.js";
import { gameCatalogue } from "../shell/words.js";
import { challongeImport } from "./challonge.js";
import { keysDesk, SCOPES } from "./keys.js";
import { playerList } from "./looking_on.js";
import { newMatch } from "./new_match.js";
import { overview } from "./overview.js";
import { roster } from "./roster.js";
import { seasonDesk } from "./season.js";
import { newSeason } from "./season_form.js";
import { newTournament } from "./setup.js";
import { tournamentDesk } from "./tournament.js";
import { turnedOffWarning } from "./webhook_status.js";
import { webhooksDesk } from "./webhooks.js";

const main = document.getElementById("main");

async function deskFor(key) {
  const api = new Api(key);
  const [me, catalogue] = await Promise.all([api.get("/v1/me"), gameCatalogue()]);
  if (me.role === "player")
    throw refuse("That is a player’s token. The desk needs an organizer’s key or a referee’s token.");
  const readsOnly = me.scope === "read";
  return { api, me, readsOnly, organizes: me.role === "organizer" && !readsOnly, ...catalogue };
}

function signIn(refusal) {
  const key = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const enter = async () => {
    const typed = key.value.trim();
    const token = typed.includes("#key=") ? new URLSearchParams(typed.split("#")[1]).get("key") : typed;
    const desk = await deskFor(token);
    storeToken("key", token);
    open(desk);
  };
  const hint = [
    "Cairn shows it at its first start, and ",
    h("code", "cairn keys"),
    " makes a new one. A co-host’s or a read-only key works too, and so does a referee’s link.",
  ];
  fill(
    main,
    h(
      ".card.sign-in",
      h("h1", "Sign in to the desk"),
      refusal && refusalNote(refusal),
      form("Sign in", enter, field("Organizer’s key", key, hint)),
    ),
  );
  key.focus();
}

function signOut() {
  storeToken("key", null);
  location.replace("/desk");
}

/** A view gives {element, title}, with `stop` if it follows a feed and `turn` if it has tabs. */
function viewFor(desk, place) {
  if (place.has("match"))
    return [`match ${place.get("match")}`, () => matchDesk(desk, encodeURIComponent(place.get("match")))];
  const id = place.get("t") ?? desk.me.tournament;
  if (id) return [`tournament ${id}`, () => tournamentDesk(desk, encodeURIComponent(id))];
  if (place.has("season"))
    return [`season ${place.get("season")}`, () => seasonDesk(desk, encodeURIComponent(place.get("season")))];
  if (place.has("players")) return ["players", () => (desk.readsOnly ? playerList : roster)(desk)];
  if (place.has("keys") && desk.me.scope === "full") return ["keys", () => keysDesk(desk)];
  if (place.has("webhooks") && desk.me.scope === "full") return ["webhooks", () => webhooksDesk(desk)];
  const making = { tournament: newTournament, match: newMatch, season: newSeason, import: challongeImport }[place.get("new")];
  const view = (desk.organizes && making) || overview;
  return [view.name, () => view(desk)];
}

function signedInAs({ scope, name }) {
  const role = SCOPES[scope] ?? "Referee";
  return name && name !== role ? `${role}: ${name}` : role;
}

function open(desk) {
  const bar = h(
    ".row.spread.desk-bar.no-print",
    h("a", { href: "#" }, desk.me.key ? "All your events" : "Your tournament"),
    h(
      ".row",
      h("span.muted", signedInAs(desk.me)),
      button("Sign out", signOut, { class: "quiet small" }),
    ),
  );
  let shown = {};

  async function route() {
    const [name, make] = viewFor(desk, fragment());
    if (name === shown.name) return shown.turn?.();
    shown.stop?.();
    const mine = (shown = { name });
    try {
      const view = await make();
      if (shown !== mine) return view.stop?.();
      Object.assign(shown, view);
      document.title = `${view.title} · Desk · Cairn`;
      const about = { match: fragment().get("match"), tournament: fragment().get("t"), readsOnly: desk.readsOnly };
      const turnedOff = desk.me.scope === "full" && name !== "webhooks" && turnedOffWarning(desk.api);
      // Views without a feed would go on showing a revoked key what it could see.
      fill(main, bar, turnedOff, alerts(desk.api, { ...about, onSignedOut: desk.onRefused }), view.element).focus({ preventScroll: true });
      scrollTo(0, 0);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      if (refusal.status === 401) return desk.onRefused();
      if (shown === mine)
        deadEnd("This cannot be shown", refusal.detail, h("a.button", { href: "/desk" }, "Back to the desk"));
    }
  }
  desk.onRefused = () => {
    shown.stop?.();
    shown = {};
    removeEventListener("hashchange", route);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    start(officialKey(), officialKey());
  };
  addEventListener("hashchange", route);
  route();
}

async function start(earlierKey, key) {
  try {
    if (key) open(await deskFor(key));
    else signIn();
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (refusal.passing || refusal.status >= 500) {
      deadEnd(
        "The desk cannot be opened",
        refusal.detail,
        button("Try again", () => location.reload()),
      );
    } else {
      // A key is shown only once, so a broken link must not cost the one that works.
      storeToken("key", earlierKey === key ? null : earlierKey);
      signIn(refusal);
    }
  }
}

await start(officialKey(), tokenFromLink("key"));
