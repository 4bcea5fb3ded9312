"""The shape of an audit's story, which is worded for someone who was not there."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from domain.games.interface import Rule
from service.usecases.officials.persons import Person


class StoryLine(Struct, gc=False):
    text: str
    # Those that it tells of, to link to.
    matches: tuple[str, ...] = ()


class CaseStep(Struct, kw_only=True, gc=False):
    """A claim, a ruling or another change, with what stood before it and what it did."""

    # An "act" is an official's in the tournament. A "change" followed from play, a clock or a withdrawal.
    kind: Literal["claim", "appeal", "look", "ruling", "act", "change"]
    at: datetime
    by: Person
    # Its entry is number `version` of this match or, without one, of the tournament. `place` says so in words.
    match: str | None = None
    version: int
    place: str
    # What stood, as far as the steps before it have not said so.
    before: list[StoryLine] = []
    text: str
    # The claim or the reason. "[erased]" once it is.
    words: str | None = None
    rule: str | None = None
    rule_text: Rule | None = None
    # What a claim is about, and its entry in the same stream.
    about: str | None = None
    about_version: int | None = None
    effects: list[str] = []
    # Play that had started, as it stood when this voided it.
    voided: list[StoryLine] = []
    # It is a claim that awaits a ruling.
    is_open: bool = False
    overturned_in: int | None = None
    self_judged: bool = False


class Case(Struct, kw_only=True):
    """All that was claimed and decided about one match, series, heat, entrant or stage, oldest first."""

    title: str
    series: str | None
    steps: list[CaseStep]
    # How it stands today, with whatever was played again.
    ending: list[StoryLine]


class Difference(Struct, kw_only=True):
    """The bracket counts another result than the matches of this series or heat gave."""

    series: str
    matches: tuple[str, ...]
    # Who decided so, in this entry of the tournament.
    by: Person
    version: int
    at: datetime
    text: str


class StoodIn(Struct, kw_only=True):
    """A match in which an official sent moves, or a seat gave no nonce."""

    match: str
    title: str
    moves_by_officials: int
    seats_without_nonce: tuple[int, ...]
    text: str


class Story(Struct, kw_only=True):
    cases: list[Case] = []
    differences: list[Difference] = []
    stand_ins: list[StoodIn] = []
    # How the match or the tournament stands today.
    ending: list[StoryLine] = []
