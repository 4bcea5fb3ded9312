"""A match at a phone, as a test plays it."""

from playwright.sync_api import expect

from tests.support.browser import overflows
from tests.support.client import eventually


def seated(visit, token, **options):
    page = visit.phone(f"/play#token={token}", **options)
    expect(page.get_by_role("group", name="Board")).to_be_visible()
    return page


def button(scope, name, exact=False):
    return scope.get_by_role("button", name=name, exact=exact)


def match_page(path):
    return path.replace("/v1/matches", "/m")


def as_official(visit, path, **options):
    """The match page, in a browser that has signed in at the desk."""
    page = visit.desk(**options)
    expect(button(page, "Sign out")).to_be_visible()
    page.goto(match_page(path))
    return page


def shows(page, version):
    """Waits until the board is drawn at that version and takes moves."""
    expect(page.locator(f'.live-board[data-version="{version}"]:not([aria-busy])')).to_be_visible()


def keyed(page, key):
    return page.locator(f'button[data-key="{key}"]:enabled')


def key_press(control):
    """By keyboard: a second tap on the same spot, made at a test's speed, is taken for a double tap."""
    expect(control).to_be_enabled()
    control.press("Enter")


class Table:
    """A started match with a phone for seat 0. The other seats play through the API."""

    def __init__(self, api, visit, game, names=("Ada", "Bo"), **settings):
        self.api, self._visit = api, visit
        self.path, self.tokens = api.new_match(game, names, settings=settings)
        self.page = None

    def sit(self):
        self.page = seated(self._visit, self.tokens[0])
        return self.page

    def view(self, seat=0):
        return self.api.get(self.path, token=self.tokens[seat])

    def move(self, seat, move=None):
        """The move given, or else the first that is listed."""
        move = move or self.view(seat)["legal_moves"][0]
        return self.api.post(f"{self.path}/moves", move, token=self.tokens[seat])

    def play_until(self, wanted):
        """First listed moves for everyone, until seat 0 may make one that is `wanted`. Gives it, or None."""
        while (view := self.view())["status"] == "playing":
            if move := next(filter(wanted, view["legal_moves"]), None):
                return move
            seat = view["waiting_on"][0]
            self.move(seat, None if seat else view["legal_moves"][0])
        return None

    def made_by(self, *controls):
        """Presses each in turn. Gives the events, by type, of the one entry that this logs."""
        before = self.view()["version"]
        shows(self.page, before)
        for control in controls:
            key_press(control)
        (entry,) = eventually(lambda: self._entries(before))
        shows(self.page, entry["version"])
        assert not overflows(self.page)
        return {event["type"]: event for event in reversed(entry["events"])}

    def _entries(self, after):
        return self.api.get(f"{self.path}/log?after={after}", token=self.tokens[0])["entries"]


def until_it_comes_up(api, visit, game, wanted, **settings):
    """A table at which seat 0 may make a `wanted` move, and that move. Not every deal leads to one."""
    for _ in range(50):
        table = Table(api, visit, game, **settings)
        if move := table.play_until(wanted):
            return table, move
    raise AssertionError("the move never came up")
