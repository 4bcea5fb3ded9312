// The tournament on a projector. Nobody scrolls there, so it shows slides in turn, each scaled to fill the screen.

import { isOnlyHere, linkAddress } from "../shell/address.js";
import { fill, h } from "../shell/dom.js";
import { currentRound, inGroups, inRounds, tableSeries } from "./bracket.js";
import { callCard, callsOf } from "./calls.js";
import { title as heading } from "./heading.js";
import { chunks, isLive } from "./model.js";
import { pairings } from "./series.js";
import { champion, entrantList, groupRows, standingsTable } from "./standings.js";
import { branches, drawTree, treesOf } from "./tree.js";

const SLIDE_SECONDS = 12;
const [TREE_ROWS, TREE_COLUMNS, TABLE_ROWS, CARDS, CALLS] = [8, 6, 16, 24, 10];
const [SMALLEST_TYPE, LARGEST_TYPE] = [11, 34];

const paged = (title, items, size, draw) =>
  chunks(items, size).map((part, index, all) => ({
    title: all.length > 1 ? `${title}, ${index + 1} of ${all.length}` : title,
    draw: () => draw(part),
  }));

function treeSlides(tournament) {
  return treesOf(tournament).flatMap((tree) => {
    // Rounds that are over give way, until the rest fits one slide.
    const isSpent = (rounds) =>
      (rounds[0].length > TREE_ROWS || rounds.length > TREE_COLUMNS) &&
      rounds[0].every((one) => one.status === "finished");
    let { rounds } = tree;
    while (isSpent(rounds)) rounds = rounds.slice(1);
    return branches({ ...tree, rounds }, TREE_ROWS, TREE_COLUMNS)
      .filter((part) => part.rounds.flat().some((series) => series.entrants.some(Boolean)))
      .map((part) => ({ title: part.title, draw: () => drawTree(tournament, part.rounds, {}) }));
  });
}

function tableSlides(tournament) {
  const series = tableSeries(tournament);
  const table = (title, rows, inGroup) =>
    paged(title, rows, TABLE_ROWS, (part) => standingsTable(tournament, part, {}, inGroup));
  if (tournament.format === "groups") {
    const groups = series.some(isLive) ? inGroups(series) : [];
    return groups.flatMap(([{ group }]) => table(`Group ${group}`, groupRows(tournament, group), true));
  }
  if (!series.length) return [];
  const rounds = inRounds(series);
  const round = tournament.underWay ? rounds[currentRound(rounds)] : [];
  return [
    ...table("Standings", tournament.standings),
    ...paged(round[0]?.title, round, CARDS, (part) => pairings(tournament, part, {})),
  ];
}

function slidesOf(tournament) {
  const slides = [...tableSlides(tournament), ...treeSlides(tournament)];
  if (slides.length) return slides;
  if (!tournament.entrants.length) return [{ title: "Entrants", draw: () => h("p.empty", "Nobody has entered yet.") }];
  return paged("Entrants", tournament.entrants, 2 * CARDS, (part) => entrantList(part, {}));
}

function invitation({ id, visibility }) {
  const address = linkAddress();
  if (visibility === "private" || isOnlyHere(address)) return false;
  const src = `/t/${id}/code.svg?${new URLSearchParams({ address })}`;
  return h(
    ".invitation",
    h("span.muted", "Follow it on", h("br"), "your phone"),
    h("img", { src, alt: "QR code of the tournament’s page" }),
  );
}

/** The largest type at which the content stays inside its box. */
function fit(box) {
  let [fits, spills] = [SMALLEST_TYPE, box.closest("aside") ? LARGEST_TYPE * 0.75 : LARGEST_TYPE];
  while (spills - fits > 0.25) {
    const size = (fits + spills) / 2;
    box.style.fontSize = `${size}px`;
    if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) spills = size;
    else fits = size;
  }
  box.style.fontSize = `${fits}px`;
}

export function screenView(main, { gameName }) {
  let tournament;
  let turn = 0;
  let held = false;
  let timer;
  let code;
  const [header, floor, position] = [h("header.row.spread"), h(".floor"), h("span.muted.small")];
  const inTurn = (items) => items.at(turn % items.length);
  const control = (label, onclick, more) => h("button.quiet.small", { type: "button", onclick, ...more }, label);

  function advance(by) {
    clearTimeout(timer);
    if (!held) timer = setTimeout(advance, SLIDE_SECONDS * 1000, 1);
    turn += by;
    if (tournament) draw(tournament);
  }

  function hold(event) {
    held = !held;
    event.target.setAttribute("aria-pressed", held);
    advance(0);
  }

  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const controls = [
    control("Previous", () => advance(-1)),
    control("Next", () => advance(1)),
    control("Hold", hold, { "aria-pressed": false }),
    document.fullscreenEnabled && control("Fill the screen", toggleFullScreen),
    h("a.button.quiet.small", { href: location.pathname.replace(/\/screen\/?$/, "") }, "Leave"),
  ];
  fill(main, header, floor, h("footer.row.spread", position, h(".row", controls)));
  addEventListener("resize", () => draw(tournament));
  addEventListener(
    "keydown",
    ({ key }) => (key === "ArrowRight" || key === "ArrowLeft") && advance(key === "ArrowRight" ? 1 : -1),
  );
  advance(0);

  function draw(now) {
    tournament = now;
    const slides = slidesOf(now);
    const slide = inTurn(slides);
    const { now: called, next } = callsOf(now);
    const queue = [...called, ...next.slice(0, Math.max(0, CALLS - 2 - called.length))];
    const calls = inTurn(
      paged("Now playing", queue, CALLS, (part) =>
        h(
          ".calls",
          part.map((one) => callCard(now, one, {}, { waits: !called.includes(one) })),
        ),
      ),
    );
    fill(header, heading(now, gameName), champion(now), (code ??= invitation(now)));
    fill(
      floor,
      h("section", h("h2", slide.title), h(".fitted", slide.draw())),
      calls && h("aside", h("h2", calls.title), h(".fitted", calls.draw())),
    );
    position.textContent = slides.length > 1 ? `Slide ${slides.indexOf(slide) + 1} of ${slides.length}` : "";
    floor.querySelectorAll(".fitted").forEach(fit);
  }
  return draw;
}
