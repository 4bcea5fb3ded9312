// A tournament's exports, its audit report and its log.

import { byline } from "../match/story.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { refresher } from "../shell/live.js";
import { when } from "../shell/words.js";
import { confirmDialog, downloadButton, opener } from "./forms.js";

const ENTRIES_AT_ONCE = 50;
const LONGEST_TEXT = 400;
const ERASED = "[erased]";

export function eraseButton(api, path, version, what, done) {
  const erase = async () => {
    await api.post(`${path}/erase`, { version });
    await done();
  };
  const ask = () =>
    confirmDialog(
      `Erase this ${what}?`,
      "The words are gone for good. The entry stays, and the log still verifies.",
      "Erase",
      erase,
    );
  return opener(`Erase the ${what}`, `erase-${version}`, ask, { class: "quiet no-print" });
}

function entryRow(desk, entry) {
  const text =
    entry.text.length > LONGEST_TEXT
      ? h("details", h("summary", `${entry.text.slice(0, 80)}…`), entry.text)
      : entry.text;
  return h(
    "li",
    h("span.seed", entry.version),
    h(".grow", text, byline(entry), entry.reason && h("blockquote.muted", entry.reason)),
    desk.organizes &&
      entry.reason &&
      entry.reason !== ERASED &&
      eraseButton(desk.api, desk.tournament.path, entry.version, "reason", desk.refresh),
    h("time", { datetime: entry.at }, when(entry.at)),
  );
}

export function recordsTab(desk) {
  const { api } = desk;
  const { id, name, path } = desk.tournament;
  const log = h("ol.plain.lines");
  let wanted = ENTRIES_AT_ONCE;
  const update = refresher(async () => {
    const after = Math.max(0, desk.tournament.version - wanted);
    const entries = await api.all(`${path}/log?after=${after}&limit=1000`, "entries");
    fill(
      log,
      entries
        .reverse()
        .filter((entry) => entry.text)
        .map((entry) => entryRow(desk, entry)),
    );
    earlier.hidden = after === 0;
  });
  const earlier = button("Show earlier entries", () => {
    wanted += 4 * ENTRIES_AT_ONCE;
    return update();
  });
  // Spreadsheets expect semicolons wherever the comma marks decimals.
  const separator = (1.5).toLocaleString().includes(",") ? "separator=semicolon" : "";
  const save = (label, route, ending) => downloadButton(api, label, path + route, name, ending);
  const saveTable = (stage) =>
    save(
      `Standings of ${desk.tournament.stageName(stage)} (CSV)`,
      `/standings.csv?stage=${stage.number}&${separator}`,
      `-stage-${stage.number}-standings.csv`,
    );
  const { hasStages, stages } = desk.tournament;
  const element = h(
    ".split.adding-first",
    h(
      ".card",
      h("h2", "Take it with you"),
      h(
        ".row",
        save("Standings (CSV)", `/standings.csv?${separator}`, "-standings.csv"),
        hasStages && stages.filter((one) => one.has_table && one.status !== "pending").map(saveTable),
        save("Results (CSV)", `/results.csv?${separator}`, "-results.csv"),
        save("Bracket (SVG)", "/bracket.svg", "-bracket.svg"),
        h("a.button.small", { href: `/t/${id}/print` }, "Print the bracket"),
      ),
      h("h2", "Proof"),
      h("p.muted", "Anyone can check the signed export with ", h("code", "cairn verify"), ", without this server."),
      h(
        ".row",
        save("Signed export", "/export", ".json"),
        h("a.button.small", { href: `/audit/${id}` }, "Audit report"),
        h("a.button.small", { href: `#t=${id}&tab=disputes` }, "Claims and rulings"),
      ),
    ),
    h(".card", h("h2", "Log"), log, earlier),
  );
  return { element, update };
}
