"""Matches with joint dice, on the domain alone and through the API."""

import hashlib
import os

from domain.match.commands import GiveLink, Ready
from tests.support.matches import Bench, player


def make_chain(last=None, length=400):
    """In hex. Place n holds link n, so place 0 holds the anchor."""
    links = [last or os.urandom(32)]
    for _ in range(length):
        links.append(hashlib.sha256(links[-1]).digest())
    return [link.hex() for link in reversed(links)]


class JointBench(Bench):
    """`move` leaves a roll pending, and `roll` also gives its links."""

    def __init__(self, *arguments, **options):
        self.chains = {}
        super().__init__(*arguments, joint_dice=True, **options)

    def anchor(self, seat, chain=None):
        chain = chain or make_chain(self.random.randbytes(32))
        events = self.send(player(seat), Ready(anchor=chain[0]))
        self.chains[seat] = chain
        return events

    def anchors(self):
        for seat in self.match.awaited:
            self.anchor(seat)

    def next_link(self, seat):
        return self.chains[seat][self.match.seeding.links_asked]

    def link(self, seat, link=None):
        return self.send(player(seat), GiveLink(link or self.next_link(seat)))

    def links(self):
        """Gives the events of the last."""
        return [self.link(seat) for seat in self.match.links_owed][-1]

    def ready(self):
        self.anchors()
        return self.links()

    def roll(self, seat, move="roll", /, **fields):
        events = self.move(seat, move, **fields)
        return self.links() if self.match.links_owed else events

    def go_on(self):
        """One entry by a seat that is awaited: a ready, a link or a legal move, chosen by the bench's seed."""
        match = self.match
        seat = self.random.choice(list(match.awaited))
        if match.links_owed:
            return self.link(seat)
        if not match.in_play:
            return self.anchor(seat)
        return self.move(seat, self.random.choice(self.game.legal_moves(self.state, seat)))

    def finish(self):
        while not self.match.ended:
            self.go_on()
        return self


class Phones:
    """The players of one match, through the API. Each method gives the last result."""

    def __init__(self, api, path, tokens):
        self.api, self.path, self.tokens, self.chains = api, path, list(tokens), {}

    @classmethod
    def of_new_match(cls, api, game="pebble_poking", names=("Ada", "Bo"), ready=True, **fields):
        phones = cls(api, *api.new_match(game, names, ready=False, joint_dice=True, **fields))
        if ready:
            phones.ready()
        return phones

    def view(self, seat=0):
        return self.api.get(self.path, token=self.tokens[seat])

    def post(self, seat, route, body, **options):
        return self.api.post(f"{self.path}/{route}", body, token=self.tokens[seat], **options)

    def anchor(self, seat):
        self.chains[seat] = make_chain()
        return self.post(seat, "ready", {"anchor": self.chains[seat][0]})

    def link(self, seat, view=None):
        number = (view or self.view(seat))["pending_draw"]["number"]
        return self.post(seat, "links", {"link": self.chains[seat][number]})

    def links(self, view=None):
        view = view or self.view()
        return [self.link(seat, view) for seat in view["links_owed"]][-1]

    def ready(self):
        return self.links([self.anchor(seat) for seat in self.view()["waiting_on"]][-1]["match"])

    def roll(self, seat, move=None):
        """A move, and its links if it needs any."""
        result = self.post(seat, "moves", move or {"type": "roll"})
        return self.links(result["match"]) if result["match"]["links_owed"] else result

    def finish(self):
        """With each first legal move."""
        view, result = self.view(), None
        while view["status"] == "playing":
            seat = view["waiting_on"][0]
            result = self.roll(seat, self.view(seat)["legal_moves"][0])
            view = result["match"]
        return result
