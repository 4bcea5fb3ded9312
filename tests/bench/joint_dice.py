"""How long after a tap a joint roll shows on both players' pages. `python -m tests.bench.joint_dice [ROLLS]`"""

import sys
from statistics import median, quantiles

from tests.bench.rig import rig, verdict
from tests.support.browser import Visitors, chromium
from tests.support.client import Client
from tests.support.playing import button, key_press, keyed, seated, shows

TARGET_MS = 150
ROLLS = 100
WARM_UP = 5
# People do not tap while the last roll's requests are still under way.
REST_MS = 200
# Both pages read one machine's clock. A die has been drawn by the first task after the next frame.
WATCH = """() => {
  const board = document.querySelector(".live-board");
  const shownAt = new Map();
  const moment = (version) => {
    if (!shownAt.has(version)) {
      let resolve;
      shownAt.set(version, Object.assign(new Promise((done) => (resolve = done)), { resolve }));
    }
    return shownAt.get(version);
  };
  addEventListener("click", () => (window.tappedAt = Date.now()), { capture: true });
  new MutationObserver(() => {
    if (board.querySelector(".die.rolling")) return;
    const { resolve } = moment(Number(board.dataset.version));
    requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
  }).observe(board, { attributeFilter: ["data-version"] });
  window.whenShown = moment;
}"""


class Duel:
    """Two phones in a match that is long enough, in which every move is a roll."""

    def __init__(self, api, visit, joint_dice):
        self._api, self._entries_a_roll = api, 3 if joint_dice else 1
        settings = {"points_to_win": 50, "perks": 0}
        self._path, tokens = api.new_match(ready=False, joint_dice=joint_dice, settings=settings)
        self._pages = [seated(visit, token) for token in tokens]
        for page in self._pages:
            page.evaluate(WATCH)
            key_press(button(page, "I'm ready"))
        for page in self._pages:
            shows(page, 5 if joint_dice else 3)

    def roll(self):
        """Milliseconds until the later page shows it."""
        view = self._api.get(self._path)
        mover = self._pages[view["waiting_on"][0]]
        mover.wait_for_timeout(REST_MS)
        keyed(mover, "pebble").press("Enter")
        version = view["version"] + self._entries_a_roll
        shown = max(page.evaluate("(version) => whenShown(version)", version) for page in self._pages)
        return shown - mover.evaluate("tappedAt")


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def describe(times):
    return f"median {median(times):.0f} ms, p95 {p95(times):.0f} ms, slowest {max(times)} ms of {len(times)}"


def main(rolls=ROLLS):
    with rig() as bench, chromium() as browser:
        server = bench.cairn()
        api, visit = Client(server), Visitors(browser, server)
        duels = [Duel(api, visit, joint_dice) for joint_dice in (True, False)]
        turns = [[duel.roll() for duel in duels] for _ in range(WARM_UP + rolls)]
        joint, plain = zip(*turns[WARM_UP:], strict=True)
        assert visit.faults == []
    print(f"       a roll of server dice, for comparison: {describe(plain)}")
    met = p95(joint) <= TARGET_MS
    verdict(f"p95 of a joint roll shows on both pages within {TARGET_MS} ms", describe(joint), met)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
