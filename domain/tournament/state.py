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

from domain.messages import Slot
from domain.refusal import not_found
from domain.stream import Record, Visibility
from domain.tournament.contest import BookedBye
from domain.tournament.docket import Docket, Subject, TournamentDispute
from domain.tournament.editions import EDITIONS, Edition
from domain.tournament.events import Event
from domain.tournament.heat import Heat
from domain.tournament.options import REPORTED, Options, Pairing, TournamentSetup
from domain.tournament.people import Link, Rush, SignUp
from domain.tournament.series import Series, SeriesMatch
from domain.tournament.stage import Place as Place
from domain.tournament.stage import Stage

# The edition that a new tournament gets.
RULES_VERSION = max(EDITIONS)

Status = Literal["registration", "running", "paused", "finished", "cancelled"]
EntrantStatus = Literal["registered", "checked_in", "absent", "withdrawn", "disqualified"]

Contest = Series | Heat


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
    # In the first stage.
    group: int | None = None
    # Left before the table was complete, so cannot qualify from it.
    barred: bool = False
    # Disqualified before the table was complete.
    ranks_last: bool = False
    generation: int = 1
    # Every contest in which it has a seat.
    series: tuple[str, ...] = ()
    # The stages that were running then. The tables of earlier ones stay as they were.
    barred_in: int = 1
    disqualified_in: int = 1
    # They stay once their round is paired, since it may be paired again.
    byes: tuple[BookedBye, ...] = ()

    @property
    def is_active(self) -> bool:
        return self.status in ("registered", "checked_in")

    def bye_in(self, stage: int, round: int) -> BookedBye | None:
        return next((bye for bye in self.byes if (bye.stage, bye.round) == (stage, round)), None)

    def is_barred_in(self, stage: Stage) -> bool:
        return self.barred and self.barred_in <= stage.number

    def is_last_in(self, stage: Stage) -> bool:
        return self.ranks_last and self.disqualified_in <= stage.number


class Calendar(Record, frozen=True):
    # Unfinished contests, by the time at which their window next opens or closes, or their report stands.
    changes: HashTrieMap[datetime, HashTrieSet[str]] = HashTrieMap()
    started_at: datetime | None = None
    resumed_at: datetime | None = None
    # By contest: when an official last moved its window, and when it last became possible to say ready.
    moved_at: HashTrieMap[str, datetime] = HashTrieMap()
    playable_since: HashTrieMap[str, datetime] = HashTrieMap()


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
    # The id of each contest, by its place in the playing order.
    numbered: HashTrieMap[int, str] = HashTrieMap()
    unfinished: int = 0
    # Released only: see below.
    first_round: tuple[str, ...] = ()
    voided: HashTrieMap[Slot, SeriesMatch] = HashTrieMap()
    # Voided matches whose first move the tournament heard of only afterwards.
    raced: HashTrieSet[Slot] = HashTrieSet()
    disputed: HashTrieSet[str] = HashTrieSet()
    held: HashTrieSet[str] = HashTrieSet()

    stations: tuple[str, ...] = ()
    occupied: HashTrieMap[str, str] = HashTrieMap()
    # Bit n is set while contest number n could be called, so the lowest bit is the next in playing order.
    queue: int = 0

    # Released only. They repeat what the stages hold, and `released.stage_fields` fills them.
    groups: tuple[tuple[str, ...], ...] = ()
    unfinished_in_groups: int = 0
    groups_closed: bool = False
    berths: tuple[tuple[Place, ...], ...] = ()
    rounds: tuple[tuple[str, ...], ...] = ()
    planned_rounds: int = 0
    rounds_exhausted: bool = False
    next_pairing: Pairing = "auto"

    rules_version: int = 1
    heats: HashTrieMap[str, Heat] = HashTrieMap()
    # Every stage, from the start on, and the number of the last one that has started.
    stages: tuple[Stage, ...] = ()
    stage_number: int = 0

    calendar: Calendar = Calendar()
    # Since the start, so that an open match may have others.
    clocks_changed: bool = False
    # How often each limited thing has been done, by limit and subject.
    piled_up: HashTrieMap[tuple[str, str], int] = HashTrieMap()
    # The keys of the texts that have been corrected or erased.
    amended: HashTrieSet[str] = HashTrieSet()
    # Entrants who were champion until a later entry took the title away. They may have won it again.
    former_champions: tuple[str, ...] = ()

    # By the id of an entrant, a sign-up or a referee.
    links: HashTrieMap[str, Link] = HashTrieMap()
    # For each player who takes part, their entrant or the sign-up that waits to become one.
    by_player: HashTrieMap[str, str] = HashTrieMap()
    sign_ups: HashTrieMap[str, SignUp] = HashTrieMap()
    signed_up: int = 0
    # The waiting list, in order.
    waiting: tuple[str, ...] = ()
    rush: Rush | None = None
    # Of the referees whose first token was replaced.
    referee_generations: HashTrieMap[str, int] = HashTrieMap()

    dockets: HashTrieMap[Subject, Docket] = HashTrieMap()
    # The subjects of each entry that holds an act.
    acted_on: HashTrieMap[int, HashTrieSet[Subject]] = HashTrieMap()
    # The tournament's own disputes by id, and those of them that are open.
    disputes: HashTrieMap[str, Subject] = HashTrieMap()
    undecided: HashTrieMap[str, TournamentDispute] = HashTrieMap()
    # The subjects that have had a dispute or a ruling on one.
    ruled_on: HashTrieSet[Subject] = HashTrieSet()
    # Disputes that a disqualified entrant raised, here or in a match, with that entrant. They hold nothing.
    not_holding: HashTrieMap[str, str] = HashTrieMap()

    @property
    def edition(self) -> Edition:
        return EDITIONS[self.rules_version]

    @property
    def logs_stages(self) -> bool:
        return self.edition.logs_playoff or bool(self.setup.stages)

    @property
    def stage(self) -> Stage:
        """The running stage of a tournament that has started."""
        return self.stages[self.stage_number - 1]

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
    def takes_reports(self) -> bool:
        return self.options.self_report and not self.opens_matches

    @property
    def waits_for_a_dispute(self) -> bool:
        if any(self.holds_for(self.contest(id)) for id in self.disputed):
            return True
        return any(not self.disputes[id].contest and id not in self.not_holding for id in self.undecided)

    def holds_for(self, contest: Contest) -> bool:
        """Whether one of its open disputes holds what rests on it."""
        # A match that reported under the first checks did not say whose its disputes are.
        has_unnamed = any(not match.disputes for match in contest.disputed_matches)
        return has_unnamed or any(id not in self.not_holding for id in contest.open_disputes)

    def open_disputes(self) -> list[TournamentDispute]:
        """The tournament's own, oldest first."""
        return sorted(self.undecided.values(), key=lambda dispute: dispute.raised_in)

    def due_by(self, time: datetime) -> list[Contest]:
        """Those that time alone changes by then, in playing order."""
        due = (self.contest(id) for at, ids in self.calendar.changes.items() if at <= time for id in ids)
        return sorted(due, key=lambda contest: contest.number)

    @property
    def has_rounds_left(self) -> bool:
        return bool(self.stages) and self.stage.has_rounds_left

    @property
    def is_table_open(self) -> bool:
        is_in_playoff = self.stage_number > 1 and self.stage.is_bracket
        return self.status != "finished" and not is_in_playoff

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
            return self.referee_generations.get(id, 1) if id in self.referees else None
        entrant = self.entrants.get(id) if role == "player" else None
        return entrant.generation if entrant else None

    def entrant(self, id: str) -> Entrant:
        if id not in self.entrants:
            raise not_found("This tournament has no such entrant.")
        return self.entrants[id]

    def player_of(self, person: str) -> str | None:
        link = self.links.get(person)
        return link.player if link else None

    def entrant_of(self, player: str) -> str | None:
        id = self.by_player.get(player)
        return id if id is not None and id in self.entrants else None

    def takes_part(self, id: str) -> bool:
        """As an entrant, or as one who has signed up and waits."""
        return id in self.entrants or (id in self.sign_ups and self.sign_ups[id].is_outside)

    @property
    def applicants(self) -> list[str]:
        """Those who wait for approval or for a place."""
        return sorted(id for id, each in self.sign_ups.items() if each.is_outside)

    def find_series(self, id: str) -> Series:
        if id not in self.series:
            raise not_found("This tournament has no such series.")
        return self.series[id]

    def find_heat(self, id: str) -> Heat:
        if id not in self.heats:
            raise not_found("This tournament has no such heat.")
        return self.heats[id]

    def contest(self, id: str) -> Contest:
        return self.series.get(id) or self.heats[id]

    def get_contest(self, id: str) -> Contest | None:
        return self.series.get(id) or self.heats.get(id)

    def stage_of(self, contest: Contest) -> Stage:
        return self.stages[contest.stage - 1]

    def all_series(self) -> list[Series]:
        # Sorting the map's values would be one call that holds every other thread up for as long as it takes.
        return [each for each in self.all_contests() if isinstance(each, Series)]

    def all_heats(self) -> list[Heat]:
        return sorted(self.heats.values(), key=lambda heat: heat.number)

    def all_contests(self) -> list[Contest]:
        return self.contests_from(self.stages[0]) if self.stages else []

    def contests_from(self, stage: Stage) -> list[Contest]:
        """Those of this stage and of every later one, in playing order."""
        end = len(self.numbered) + 1
        first = next(
            (each.first_number for each in self.stages[stage.number - 1 :] if each.first_number), end
        )
        return [self.contest(self.numbered[number]) for number in range(first, end)]

    def contests_of(self, entrant: str, stage: Stage | None = None) -> list[Contest]:
        """In playing order, of one stage or of all."""
        seated = map(self.contest, self.entrants[entrant].series)
        wanted = (each for each in seated if stage is None or each.stage == stage.number)
        return sorted(wanted, key=lambda each: each.number)

    def series_of(self, entrant: str, stage: Stage | None = None) -> list[Series]:
        return [each for each in self.contests_of(entrant, stage) if isinstance(each, Series)]

    def heats_of(self, entrant: str, stage: Stage | None = None) -> list[Heat]:
        return [each for each in self.contests_of(entrant, stage) if isinstance(each, Heat)]

    def next_contest_of(self, entrant: str) -> Contest | None:
        """Where the entrant is wanted: at the station it was called to, or else in playing order."""
        unfinished = [
            each
            for each in self.contests_of(entrant)
            if each.result is None and not (isinstance(each, Heat) and entrant in each.absent)
        ]
        return min(
            unfinished,
            key=lambda each: (
                each.station is None,
                not each.has_started,
                each.is_overdue or not each.is_live,
            ),
            default=None,
        )

    def next_series_of(self, entrant: str) -> Series | None:
        contest = self.next_contest_of(entrant)
        return contest if isinstance(contest, Series) else None

    def playing_in(self, stage: Stage) -> tuple[str, ...]:
        """Its entrants who have not left, in order of seed."""
        return tuple(id for id in stage.entrants if self.entrants[id].is_active)

    def booked_out(self, stage: Stage) -> dict[str, BookedBye]:
        """Those still playing who have a bye booked for its next round, in order of seed."""
        booked = (
            (id, self.entrants[id].bye_in(stage.number, len(stage.rounds) + 1))
            for id in self.playing_in(stage)
        )
        return {id: bye for id, bye in booked if bye}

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
