// Draws many views in one page, and reads and plays each as a person with a small phone would.

async ({ game, top, apiWords }) => {
  const { loadBoard } = await import("/static/js/games/board.js");
  const drawBoard = await loadBoard(game);
  const host = document.createElement("div");
  document.getElementById("main").replaceChildren(host);
  host.style.marginTop = `${top - host.getBoundingClientRect().top}px`;

  const SMALLEST_PX = 12;
  const MOST_TAPS = 150;
  let seed = 1;
  function pick(items) {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  }

  function* textIn(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { currentNode: node } = walker;
      const unread = node.parentElement.closest(".visually-hidden, [aria-hidden=true], svg, option");
      if (!unread && node.parentElement.checkVisibility()) yield node;
    }
  }

  function* readingFaults(root) {
    const labels = [...root.querySelectorAll("[aria-label]")].map((one) => one.ariaLabel);
    const jargon = [...[...textIn(root)].map((node) => node.data), ...labels]
      .join("\n")
      .match(new RegExp(`${apiWords}|\\[object|\\bfalse\\b`));
    if (jargon) yield `says "${jargon[0]}"`;
    if (document.documentElement.scrollWidth > innerWidth) yield "scrolls sideways";
    const range = document.createRange();
    for (const node of textIn(root)) {
      const size = Number.parseFloat(getComputedStyle(node.parentElement).fontSize);
      if (size < SMALLEST_PX) yield `sets "${node.data}" in ${size} px`;
      const frame = node.parentElement
        .closest("button, .battle-card, .seat-tag, .board, dialog")
        .getBoundingClientRect();
      for (const word of node.data.matchAll(/\p{L}{2,}/gu)) {
        range.setStart(node, word.index + 1);
        range.setEnd(node, word.index + word[0].length);
        const lines = [...range.getClientRects()];
        if (new Set(lines.map((line) => line.top)).size > 1) yield `breaks "${word[0]}"`;
        if (lines.some((line) => line.right > frame.right + 1 || line.left < frame.left - 1)) yield `cuts "${word[0]}"`;
      }
    }
    for (const one of root.querySelectorAll("bdi"))
      if (one.scrollWidth > one.clientWidth + 1 && one.clientWidth) yield `cuts "${one.textContent}"`;
  }

  function isOnScreen(element) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return bottom <= innerHeight && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  }

  /** Gives the faults, and the move that random taps on the first screen led to. */
  function inspect({ view, events, me, moves, must_move: mustMove }) {
    const faults = new Set();
    let made = null;
    const make = async (move) => {
      made = move;
    };
    const extras = { me, moves, events, draft: {}, play: make, send: make, attempt: (work) => work(), redraw };
    function redraw() {
      host.replaceChildren(drawBoard(view, extras));
    }
    redraw();
    if (host.querySelector("[role=alert]")) return { faults: ["could not be drawn"], made };
    for (const fault of readingFaults(host)) faults.add(fault);
    if (mustMove && !host.querySelector(".prompt, .actions .primary, .signs")) faults.add("does not say what to do");

    for (let taps = 0; mustMove && !made && taps < MOST_TAPS; taps++) {
      const dialog = document.querySelector("dialog[open]");
      if (!dialog)
        for (const next of host.querySelectorAll(
          ".prompt, .actions:not(.footnote) button, .faces button, .signs button",
        ))
          if (!isOnScreen(next)) faults.add(`has "${next.textContent}" off the first screen`);
      // The builders read the card set from the server, and have tests of their own.
      const buttons = (dialog ?? host).querySelectorAll("button:enabled:not([data-key=build], [aria-disabled=true])");
      const inReach = [...buttons].filter(isOnScreen);
      const inviting = inReach.filter((one) => one.matches(".primary, .playable"));
      pick(inviting.length && pick([true, true, false]) ? inviting : inReach)?.click();
      if (taps < 2 && !made)
        for (const fault of readingFaults(document.querySelector("dialog[open]") ?? host)) faults.add(fault);
    }
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
    if (mustMove && !made) faults.add("lets no move be made from the first screen");
    return { faults: [...faults], made };
  }

  return { inspect };
};
