// The tournament on a projector. Nobody scrolls there, so it shows slides in turn, each scaled to fill the screen.

import { canBeScanned, joinCode } from "../people/invitation.js";
import { isOnlyHere, linkAddress } from "../shell/address.js";
import { fill, h } from "../shell/dom.js";
import { currentRound, drawRound, inRounds, roundTitle } from "./bracket.js";
import { callCard, callsOf } from "./calls.js";
import { fitType, isTooTall, isTooWide } from "./fitting.js";
import { description, title as heading } from "./heading.js";
import { isHeat, paged } from "./model.js";
import { stageList } from "./stages.js";
import { champion, entrantList, stageTables, standingsTable } from "./standings.js";
import { branches, drawTree, treesOf } from "./tree.js";

const SLIDE_SECONDS = 12;
// The most that a slide holds. A small screen, or long names, bring these down until the type can be read.
const ROOM = { treeRows: 8, treeColumns: 6, tableRows: 16, cards: 24, heats: 12, names: 48, calls: 10 };
const [SMALLEST_TYPE, READABLE_TYPE, LARGEST_TYPE] = [11, 18, 34];

/** Each slide names the limits in `ROOM` that its height and width depend on. */
const pagedSlides = (title, items, room, limit, draw) =>
  paged(title, items, room[limit], draw).map((slide) => ({ ...slide, height: limit }));

function treeSlides(tournament, stage, room) {
  return treesOf(tournament, stage).flatMap((tree) => {
    // Rounds that are over give way, until the rest fits one slide.
    const isSpent = (rounds) =>
      (rounds[0].length > room.treeRows || rounds.length > room.treeColumns) &&
      rounds[0].every((one) => one.status === "finished");
    let { rounds } = tree;
    while (isSpent(rounds)) rounds = rounds.slice(1);
    return branches({ ...tree, rounds }, room.treeRows, room.treeColumns)
      .filter((part) => part.rounds.flat().some((series) => series.entrants.some(Boolean)))
      .map(({ title, rounds }) => ({
        title: tournament.inStage(stage, title),
        draw: () => drawTree(tournament, rounds, {}),
        height: "treeRows",
        width: "treeColumns",
      }));
  });
}

const tableSlides = (tournament, stage, room) =>
  stageTables(tournament, stage).flatMap((table) =>
    pagedSlides(table.title, table.rows, room, "tableRows", (part) => standingsTable(tournament, part, {}, table)),
  );

function roundSlides(tournament, stage, room) {
  const rounds = inRounds(tournament.contestsOf(stage));
  const round = rounds[currentRound(rounds)];
  if (!round || stage.groups.length || !tournament.underWay) return [];
  const title = tournament.inStage(stage, roundTitle(tournament, round));
  return pagedSlides(title, round, room, isHeat(round[0]) ? "heats" : "cards", (part) => drawRound(tournament, part, {}));
}

function entrantSlides(tournament, room) {
  const about = () => h(".stack", description(tournament), stageList(tournament));
  return [
    ...(tournament.entrants.length
      ? pagedSlides("Entrants", tournament.entrants, room, "names", (part) => entrantList(part, {}))
      : [{ title: "Entrants", draw: () => h("p.empty", "Nobody has entered yet.") }]),
    ...(tournament.description || tournament.hasStages ? [{ title: "About", draw: about }] : []),
  ];
}

function stageSlides(tournament, room) {
  const stage = tournament.currentStage;
  const isFresh = !tournament.contestsOf(stage).some((one) => one.decided_by && one.decided_by !== "rules");
  const round = stage.has_table ? roundSlides(tournament, stage, room) : [];
  // A first round names everyone, and a table of noughts would only keep them waiting for it.
  const isFirstDraw = isFresh && stage.round === 1 && round.length > 0;
  const slides = stage.has_table
    ? [...(isFirstDraw ? [] : tableSlides(tournament, stage, room)), ...round]
    : treeSlides(tournament, stage, room);
  // Just after a cut, the room wants to see how the table before it ended.
  const before = isFresh && tournament.stages[stage.number - 2];
  return before ? [...slides, ...tableSlides(tournament, before, room)] : slides;
}

function slidesOf(tournament, room) {
  const slides = tournament.stage ? stageSlides(tournament, room) : [];
  return slides.length ? slides : entrantSlides(tournament, room);
}

function callSlides(tournament, room) {
  const { now, next } = callsOf(tournament);
  const queue = [...now, ...next.slice(0, Math.max(0, room.calls - now.length))];
  return pagedSlides(now.length ? "Now playing" : "Up next", queue, room, "calls", (part) =>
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
  // One heat can be as tall as a table.
  if (!(room[limit] > (limit === "heats" || limit === "calls" ? 1 : 2))) return false;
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
    fill(header, heading(now, gameName), champion(now), !canBeScanned(now) && (code ??= invitation(now)));
    fill(floor, stage, calls, canBeScanned(now) && h("aside", joinCode(now)));
    position.textContent = show(stage, slidesOf, LARGEST_TYPE);
    if (calls) show(calls, callSlides, LARGEST_TYPE * 0.75);
  }
  return draw;
}
