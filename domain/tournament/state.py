"""A tournament at one version.

The maps are persistent, so the next version shares nearly all of this one. They iterate in an order that
differs between processes: whatever reaches an event or an answer is sorted first.
"""

from __future__ import annotations

import hashlib
import hmac
from base64 import b32encode
from datetime import datetime
from itertools import count
from typing import Literal

from msgspec import Struct
from rpds import HashTrieMap, HashTrieSet

from domain.link import Slot
from domain.refusal import not_found
from domain.stream import Record, Visibility
from domain.tournament.events import Event
from domain.tournament.options import REPORTED, Options, Pairing, TournamentSetup
from domain.tournament.series import Series, SeriesMatch

RULES_VERSION = 1

Status = Literal["registration", "running", "paused", "finished", "cancelled"]
EntrantStatus = Literal["registered", "checked_in", "absent", "withdrawn", "disqualified"]

# A series' id and one of its two sides.
Place = tuple[str, int]


class Entrant(Record, frozen=True):
    id: str
    # The order of entry.
    number: int
    # Before the start, the seed that the organizer gave. From then on, its rank in the field.
    seed: int | None
    rating: float | None
    status: EntrantStatus = "registered"
    checked_in: bool = False
    in_field: bool = False
    group: int | None = None
    # Left before the table was complete, so cannot qualify from it.
    barred: bool = False
    # Disqualified before the table was complete.
    ranks_last: bool = False
    generation: int = 1
    # Every series in which it has a seat.
    series: tuple[str, ...] = ()

    @property
    def is_active(self) -> bool:
        return self.status in ("registered", "checked_in")


class Tournament(Struct, frozen=True):
    id: str
    owner: str
    setup: TournamentSetup
    created_at: datetime
    match_key: bytes
    version: int = 0
    # The events of the newest entry.
    news: tuple[Event, ...] = ()
    status: Status = "registration"
    entrants: HashTrieMap[str, Entrant] = HashTrieMap()
    entered: int = 0
    field_size: int = 0
    referees: tuple[str, ...] = ()

    series: HashTrieMap[str, Series] = HashTrieMap()
    numbered: HashTrieMap[int, str] = HashTrieMap()
    unfinished: int = 0
    # The series of an elimination's first round, from the top.
    first_round: tuple[str, ...] = ()
    voided: HashTrieMap[Slot, SeriesMatch] = HashTrieMap()
    # Voided matches whose first move the tournament heard of only afterwards.
    raced: HashTrieSet[Slot] = HashTrieSet()
    disputed: HashTrieSet[str] = HashTrieSet()
    held: HashTrieSet[str] = HashTrieSet()

    stations: tuple[str, ...] = ()
    occupied: HashTrieMap[str, str] = HashTrieMap()
    # Bit n is set while series number n could be called, so the lowest bit is the next in playing order.
    queue: int = 0

    groups: tuple[tuple[str, ...], ...] = ()
    unfinished_in_groups: int = 0
    groups_closed: bool = False
    # For each group, where its first, second and further qualifiers enter the playoff.
    berths: tuple[tuple[Place, ...], ...] = ()

    rounds: tuple[tuple[str, ...], ...] = ()
    planned_rounds: int = 0
    rounds_exhausted: bool = False
    next_pairing: Pairing = "auto"

    @property
    def visibility(self) -> Visibility:
        return self.setup.visibility

    @property
    def options(self) -> Options:
        return self.setup.options

    @property
    def opens_matches(self) -> bool:
        return self.setup.game != REPORTED

    @property
    def has_rounds_left(self) -> bool:
        return len(self.rounds) < self.planned_rounds and not self.rounds_exhausted

    @property
    def is_table_open(self) -> bool:
        return self.status != "finished" and not self.groups_closed

    @property
    def series_prefix(self) -> str:
        """Keeps the id of a series from naming one in another tournament."""
        return hashlib.sha256(self.id.encode()).hexdigest()[:8]

    def match_id(self, slot: Slot) -> str:
        """Known before the match exists, so that opening it twice is harmless."""
        place = f"{slot.series}/{slot.pairing}/{slot.number}".encode()
        return "m_" + b32encode(hmac.digest(self.match_key, place, "sha256")[:15]).decode().lower()

    def generation_of(self, role: str, id: str) -> int | None:
        if role == "referee":
            return 1 if id in self.referees else None
        entrant = self.entrants.get(id) if role == "player" else None
        return entrant.generation if entrant else None

    def entrant(self, id: str) -> Entrant:
        if id not in self.entrants:
            raise not_found("This tournament has no such entrant.")
        return self.entrants[id]

    def find_series(self, id: str) -> Series:
        if id not in self.series:
            raise not_found("This tournament has no such series.")
        return self.series[id]

    def all_series(self) -> list[Series]:
        return sorted(self.series.values(), key=lambda series: series.number)

    def series_of(self, entrant: str) -> list[Series]:
        seated = (self.series[id] for id in self.entrants[entrant].series)
        return sorted(seated, key=lambda series: series.number)

    def next_series_of(self, entrant: str) -> Series | None:
        """Where the entrant is wanted: at the station it was called to, or else in playing order."""
        unfinished = [series for series in self.series_of(entrant) if series.result is None]
        return min(unfinished, key=lambda each: (each.station is None, not each.has_started), default=None)

    def in_order_of_entry(self) -> list[Entrant]:
        return sorted(self.entrants.values(), key=lambda entrant: entrant.number)

    def seeds(self) -> dict[str, int | None]:
        """Every entrant's seed. Before the start, the unseeded take free ones by rating, then by entry."""
        entrants = self.in_order_of_entry()
        seeds = {entrant.id: entrant.seed for entrant in entrants}
        if not self.field_size:
            given = set(seeds.values())
            free = (seed for seed in count(1) if seed not in given)
            seeds |= {entrant.id: next(free) for entrant in by_rating(entrants) if entrant.seed is None}
        return seeds

    def in_order_of_seed(self) -> list[Entrant]:
        seeds = self.seeds()
        return sorted(self.in_order_of_entry(), key=lambda each: (not seeds[each.id], seeds[each.id] or 0))


def by_rating(entrants: list[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda entrant: (entrant.rating is None, -(entrant.rating or 0)))
