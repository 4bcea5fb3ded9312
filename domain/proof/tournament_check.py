"""Checking a tournament's stream, and its bracket against its matches."""

from collections import defaultdict
from collections.abc import Sequence

from domain.match.results import verdict_of
from domain.match.state import Match
from domain.messages import Report, Slot
from domain.proof.match_check import MatchCheck
from domain.proof.stream_check import StreamCheck, Unsound
from domain.stream import AnyEntry, Checks, Context
from domain.tournament import events
from domain.tournament.aggregate import TOURNAMENT, decide
from domain.tournament.commands import TakeReport, seal_in
from domain.tournament.directions import match_in
from domain.tournament.series import SeriesMatch
from domain.tournament.state import Tournament


class TournamentCheck(StreamCheck[Tournament]):
    def __init__(self, stream: str) -> None:
        super().__init__(TOURNAMENT, stream)
        # Every match that the tournament opened, with its entrants in seat order.
        self.opened: dict[Slot, tuple[str, ...]] = {}
        self.referees: set[str] = set()
        # What the tournament says that each match told it, with the entry that says so.
        self._heard: dict[Slot, list[tuple[int, Checks, Report]]] = defaultdict(list)

    def decide(self, state: Tournament | None, entry: AnyEntry, context: Context) -> Sequence[events.Event]:
        return decide(state, entry.command, context, logged=entry.events)

    def check_entry(self, state: Tournament, entry: AnyEntry) -> None:
        if state.id != self.stream:
            raise self.wrong(f"it opens the tournament {state.id}")
        if seal := seal_in(entry.command):
            self.note_seal(seal)
        if isinstance(entry.command, TakeReport) and _is_heeded(entry):
            self._heard[entry.command.report.slot].append((self.version, entry.checks, entry.command.report))
        for event in entry.events:
            if isinstance(event, events.MatchOpened):
                self.opened[event.slot] = event.entrants
            elif isinstance(event, events.RefereeAdded):
                self.referees.add(event.referee)
            elif isinstance(event, events.TextAmended) and event.erased:
                self.note_erasure(event.key)

    def decided_slots(self) -> set[Slot]:
        """The matches whose results the bracket rests on."""
        return {
            match.slot for contest in self.state.all_contests() for match in contest.matches if match.verdict
        }

    def reports_heard(self, slot: Slot) -> int:
        """A match that has passed `check_match` passes again while this and its own entries stay the same."""
        return len(self._heard.get(slot, ()))

    def check_match(self, checked: MatchCheck) -> Slot:
        """That the match is the one that was opened, and told the tournament what the tournament says it did."""
        state, match = self.state, checked.state
        berth, setup = match.setup.berth, match.setup
        if (
            berth is None
            or berth.tournament != self.stream
            or berth.slot not in self.opened
            or state.match_id(berth.slot) != match.id
        ):
            raise Unsound(f"tournament {self.stream} never opened this match", match.id, 1)
        wanted = (self.opened[berth.slot], state.owner, state.setup.game, state.setup.settings)
        if (berth.entrants, setup.owner, setup.game, setup.settings) != wanted:
            raise Unsound(
                "its players, game or settings are not those that its tournament gave it", match.id, 1
            )
        if setup.rules_version != state.setup.game_version:
            raise Unsound("it is not played under its tournament's version of the rules", match.id, 1)
        if bool(setup.joint_dice) != state.setup.options.joint_dice:
            raise Unsound("its `joint_dice` is not its tournament's", match.id, 1)
        for decision in match.decisions:
            if decision.by.role == "referee" and decision.by.id not in self.referees:
                raise Unsound(
                    f"{decision.by.id} was never a referee of the tournament", match.id, decision.version
                )
        for version, checks, heard in self._heard[berth.slot]:
            told = checked.reports.get(heard.version)
            if told is None or heard != (told if checks >= 2 else told.as_first_released):
                why = f"match {match.id} did not stand at its version {heard.version} as this entry says"
                raise Unsound(why, self.stream, version)
        return berth.slot

    def counts_another_result(self, checked: MatchCheck, slot: Slot) -> bool:
        known = match_in(self.state, slot)
        return slot not in self.state.voided and known is not None and contradicts(known, checked.state)

    def has_heard_the_last_of(self, checked: MatchCheck, slot: Slot) -> bool:
        """Whether the bracket is up to date with the match, or has done with it."""
        known = match_in(self.state, slot)
        return slot in self.state.voided or (known is not None and known.version >= checked.state.reported_in)


def _is_heeded(entry: AnyEntry) -> bool:
    return any(isinstance(event, events.MatchReported | events.VoidedMatchDisputed) for event in entry.events)


def contradicts(known: SeriesMatch, match: Match) -> bool:
    """Whether the bracket counts a result that the match no longer has."""
    return known.verdict not in (None, verdict_of(match))
