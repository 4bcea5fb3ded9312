// The tournament on a projector. Nobody scrolls there, so it shows slides in turn, each scaled to fill the screen.

import { isOnlyHere, linkAddress } from "../shell/address.js";
import { fill, h } from "../shell/dom.js";
import { currentRound, inGroups, inRounds, tableSeries } from "./bracket.js";
import { callCard, callsOf } from "./calls.js";
import { fitType, isTooTall, isTooWide } from "./fitting.js";
import { title as heading } from "./heading.js";
import { isLive, paged } from "./model.js";
import { pairings } from "./series.js";
import { champion, entrantList, groupRows, standingsTable } from "./standings.js";
import { branches, drawTree, treesOf } from "./tree.js";

const SLIDE_SECONDS = 12;
// The most that a slide holds. A small screen, or long names, bring these down until the type can be read.
const ROOM = { treeRows: 8, treeColumns: 6, tableRows: 16, cards: 24, names: 48, calls: 10 };
const [SMALLEST_TYPE, READABLE_TYPE, LARGEST_TYPE] = [11, 18, 34];

/** Each slide names the limits in `ROOM` that its height and width depend on. */
const pagedSlides = (title, items, room, limit, draw) =>
  paged(title, items, room[limit], draw).map((slide) => ({ ...slide, height: limit }));

function treeSlides(tournament, room) {
  return treesOf(tournament).flatMap((tree) => {
    // Rounds that are over give way, until the rest fits one slide.
    const isSpent = (rounds) =>
      (rounds[0].length > room.treeRows || rounds.length > room.treeColumns) &&
      rounds[0].every((one) => one.status === "finished");
    let { rounds } = tree;
    while (isSpent(rounds)) rounds = rounds.slice(1);
    return branches({ ...tree, rounds }, room.treeRows, room.treeColumns)
      .filter((part) => part.rounds.flat().some((series) => series.entrants.some(Boolean)))
      .map(({ title, rounds }) => ({
        title,
        draw: () => drawTree(tournament, rounds, {}),
        height: "treeRows",
        width: "treeColumns",
      }));
  });
}

function tableSlides(tournament, room) {
  const series = tableSeries(tournament);
  const table = (title, rows, inGroup) =>
    pagedSlides(title, rows, room, "tableRows", (part) => standingsTable(tournament, part, {}, inGroup));
  if (tournament.format === "groups") {
    const groups = series.some(isLive) ? inGroups(series) : [];
    return groups.flatMap(([{ group }]) => table(`Group ${group}`, groupRows(tournament, group), true));
  }
  if (!series.length) return [];
  const rounds = inRounds(series);
  const round = tournament.underWay ? rounds[currentRound(rounds)] : [];
  return [
    ...table("Standings", tournament.standings),
    ...pagedSlides(round[0]?.title, round, room, "cards", (part) => pairings(tournament, part, {})),
  ];
}

function slidesOf(tournament, room) {
  const slides = [...tableSlides(tournament, room), ...treeSlides(tournament, room)];
  if (slides.length) return slides;
  if (!tournament.entrants.length) return [{ title: "Entrants", draw: () => h("p.empty", "Nobody has entered yet.") }];
  return pagedSlides("Entrants", tournament.entrants, room, "names", (part) => entrantList(part, {}));
}

function callSlides(tournament, room) {
  const { now, next } = callsOf(tournament);
  const queue = [...now, ...next.slice(0, Math.max(0, room.calls - now.length))];
  return pagedSlides("Now playing", queue, room, "calls", (part) =>
    h(
      ".calls",
      part.map((one) => callCard(tournament, one, {}, { waits: !now.includes(one) })),
    ),
  );
}

/** Lowers the limit that makes this slide spill at a readable size. Says whether there was one to lower. */
function makeRoom(room, slide, box) {
  box.style.fontSize = `${READABLE_TYPE}px`;
  const limit = (isTooWide(box) && slide.width) || (isTooTall(box) && slide.height);
  if (!(room[limit] > 2)) return false;
  // A tree is cut only into whole branches.
  room[limit] = limit === "treeRows" ? room[limit] / 2 : room[limit] - 1;
  return true;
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

export function screenView(main, { gameName }) {
  let tournament;
  let turn = 0;
  let held = false;
  let timer;
  let code;
  let room = { ...ROOM };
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
  addEventListener("resize", () => {
    room = { ...ROOM };
    draw(tournament);
  });
  addEventListener(
    "keydown",
    ({ key }) => (key === "ArrowRight" || key === "ArrowLeft") && advance(key === "ArrowRight" ? 1 : -1),
  );
  advance(0);

  /** Shows the slide whose turn it is, as large as it can be. Gives its place among the others. */
  function show(pane, slidesIn, largest) {
    for (;;) {
      const slides = slidesIn(tournament, room);
      const slide = inTurn(slides);
      const box = h(".fitted", slide.draw());
      fill(pane, h("h2", slide.title), box);
      if (makeRoom(room, slide, box)) continue;
      fitType(box, SMALLEST_TYPE, largest);
      return slides.length > 1 ? `Slide ${slides.indexOf(slide) + 1} of ${slides.length}` : "";
    }
  }

  function draw(now) {
    tournament = now;
    const [stage, calls] = [h("section"), callSlides(now, room).length > 0 && h("aside")];
    fill(header, heading(now, gameName), champion(now), (code ??= invitation(now)));
    fill(floor, stage, calls);
    position.textContent = show(stage, slidesOf, LARGEST_TYPE);
    if (calls) show(calls, callSlides, LARGEST_TYPE * 0.75);
  }
  return draw;
}
