"""A match with joint dice in which Ada has a real page, and a server that can be made to lie to it."""

import json
import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from tests.support.joint import Phones
from tests.support.playing import button, key_press, keyed, seated, shows

SMALL_PHONE = {"width": 375, "height": 553}


def alert(page):
    return page.locator(".joint-dice [role=alert]")


def links_sent(page):
    """A list that grows with each link that leaves any tab of that browser."""
    sent = []
    page.context.on(
        "request", lambda one: one.url.endswith("/links") and sent.append(one.post_data_json["link"])
    )
    return sent


def get_ready(page):
    key_press(button(page, "I'm ready"))
    expect(button(page, "I'm ready")).to_be_hidden()


def another_tab(page):
    tab = page.context.new_page()
    tab.goto("/play")
    expect(tab.get_by_role("group", name="Board")).to_be_visible()
    return tab


class JointTable:
    """Ada, in seat 0, plays on `page`. Bo plays through the API, so a test says when his links come."""

    def __init__(self, api, visit, game="pebble_poking", **fields):
        self.api = api
        self.bo = Phones.of_new_match(api, game, ready=False, **fields)
        self.path = self.bo.path
        self.page = seated(visit, self.bo.tokens[0], viewport=SMALL_PHONE)
        self.links = links_sent(self.page)

    def view(self):
        return self.bo.view()

    def waits_for_bo(self):
        expect(self.page.locator(".standing")).to_contain_text(re.compile("Waiting for .Bo.'s phone"))
        self.until_owed([1])

    def until_owed(self, seats):
        """Waits in the browser, since routes are served only while it is being asked something."""
        for _ in range(1500):
            if (view := self.view())["links_owed"] == seats:
                return shows(self.page, view["version"])
            self.page.wait_for_timeout(20)
        raise AssertionError(f"the links owed are {view['links_owed']}")

    def open(self):
        """Until only Bo's link 1 is missing."""
        self.bo.anchor(1)
        get_ready(self.page)
        self.waits_for_bo()
        return self

    def bo_links(self):
        shows(self.page, self.bo.link(1)["match"]["version"])

    def start(self):
        self.open().bo_links()
        return self

    def bo_rolls(self):
        """Until only his own link is missing."""
        self.bo.post(1, "moves", {"type": "roll"})
        self.waits_for_bo()

    def poke(self):
        key_press(keyed(self.page, "pebble"))

    def restart_dice(self):
        return self.api.post(f"{self.path}/rulings", {"type": "restart_dice", "reason": "A lost phone."})[
            "match"
        ]


class Liar:
    """Stands in for the server of one tab. It starts with the true view and log, which a test then changes."""

    def __init__(self, table):
        self._path = table.path
        self.view = table.view()
        self.entries = table.api.get(f"{table.path}/log", token=table.bo.tokens[0])["entries"]
        self.signs = True

    def cut_to(self, version):
        del self.entries[version:]
        self.view |= {"version": version, "pending_draw": None, "links_owed": []}
        return self

    def add(self, *events, seat=1):
        version = len(self.entries) + 1
        actor = {"role": "player", "id": "p", "for_seat": seat}
        made = {"version": version, "actor": actor, "events": list(events), "text": "So it is said."}
        self.entries.append(self.entries[-1] | made | {"hash": f"{version:064x}"})
        self.view["version"] = version
        return self

    def pend(self, number, seat, move="roll"):
        draw = {
            "number": number,
            "seat": seat,
            "move": move and {"type": move, "step": "agility", "seat": seat},
        }
        self.add({"type": "draw_pending", "seats": [0, 1], **draw}, seat=seat)
        self.view |= {"pending_draw": draw | {"version": len(self.entries)}, "legal_moves": []}
        self.view |= {"links_owed": [0, 1], "waiting_on": [0, 1]}
        return self

    def serve(self, page):
        page.route(re.compile(re.escape(self._path)), self._answer)
        page.goto("/play")
        expect(page.get_by_role("group", name="Board")).to_be_visible()
        return page

    def _answer(self, route):
        parts = urlsplit(route.request.url)
        query = dict(parse_qsl(parts.query))
        match parts.path.removeprefix(self._path):
            case "":
                route.fulfill(json=self.view)
            case "/log":
                route.fulfill(json={"entries": self.entries[int(query.get("after", 0)) :], "next": None})
            case "/receipt":
                entry = self.entries[int(query.get("at", 0)) - 1]
                signed = {"version": entry["version"], "hash": entry["hash"] if self.signs else "0" * 64}
                route.fulfill(json=signed | {"stream": self.view["id"], "key_id": "", "signature": ""})
            case "/live":
                later = self.entries[int(route.request.headers["last-event-id"]) :]
                body = "".join(f"data: {json.dumps(entry)}\n\n" for entry in later)
                route.fulfill(body=body or ":\n\n", content_type="text/event-stream")
            case _:
                route.fulfill(status=409, json={"code": "wrong_state", "detail": "That came too late."})
