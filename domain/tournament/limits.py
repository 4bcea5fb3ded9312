"""How much can pile up in one tournament. No limit keeps it from ending, or words from being erased.

Where two commands undo each other, only one is limited, and the other can always follow it.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from domain.messages import Report
from domain.refusal import limit_reached
from domain.stream import Actor, Record
from domain.tournament import commands as c
from domain.tournament.events import Event, MatchOpened
from domain.tournament.state import Tournament
from domain.words import DESCRIPTION_KEY


class _Limit(Record, frozen=True):
    most: int
    # Ends the sentence "There have been 100 …".
    of: str


_MOST_REPLAYS = 100
_OWN_CHECK_OUTS = _Limit(100, "check-ins taken back by this entrant")
_CHECK_OUTS = _Limit(100, "check-ins of this entrant taken back by officials")
_REINSTATEMENTS = _Limit(100, "reinstatements of this entrant")
_TOKENS = _Limit(100, "new tokens for this entrant")
_BYES = _Limit(200, "byes booked for this entrant")
_LINKS = _Limit(100, "changes of this entrant's player")
_RETURNS = _Limit(20, "sign-ups by this player for this tournament")
_SIGN_UPS = _Limit(100_000, "sign-ups for this tournament")
_CORRECTIONS = _Limit(100, "corrections of this result")
_REPORTS = _Limit(20, "reports of this series by this entrant. An official can enter its result")
_WINDOW_MOVES = _Limit(100, "moves of this window")
_QUALIFIERS = _Limit(100, "choices of this stage's qualifiers")
_REWORDINGS = _Limit(200, "corrections of these words")
_ERASURES = _Limit(100, "erasures of these words, and they are erased")
_CHANGES = _Limit(1_000, "changes to this tournament's set-up")
_OF_THE_TOURNAMENT: dict[type, _Limit] = {
    c.Configure: _CHANGES,
    c.Seed: _Limit(200, "seedings of this tournament"),
    c.RemoveEntrant: _Limit(1_000, "entrants removed from this tournament. Others can still be withdrawn"),
    c.Swap: _Limit(1_000, "swaps in this tournament"),
    c.AddReferee: _Limit(500, "referees appointed in this tournament"),
    c.ReplaceTokens: _Limit(200, "replacements of all of this tournament's tokens"),
    c.RemoveStation: _Limit(2_048, "stations closed in this tournament"),
    c.Pause: _Limit(500, "pauses of this tournament"),
    c.UnpairRound: _Limit(200, "rounds unpaired in this tournament"),
}


def check_limits(state: Tournament, command: c.Command, actor: Actor) -> None:
    """For a command that the rules allow, so that any other refusal comes first."""
    for limit, subject in _counted(state, command, actor):
        if state.piled_up.get((limit.of, subject), 0) >= limit.most:
            raise limit_reached(
                f"The limit is reached: there have been {limit.most:,} {limit.of}.", limit.most
            )


def check_replays(state: Tournament, report: Report, events: Sequence[Event]) -> None:
    """For a ruling, before it is made: its `report` cannot be refused. `events` are what that would cause."""
    if report.verdict is None or report.verdict.winner is not None:
        return
    id = report.slot.series
    if any(isinstance(event, MatchOpened) and event.slot.series == id for event in events):
        undecided = [one for one in state.contest(id).matches if one.verdict and one.verdict.winner is None]
        if len(undecided) >= _MOST_REPLAYS:
            raise limit_reached(
                f"{_MOST_REPLAYS} matches here have ended without a winner. "
                "Play this one, rule on who wins it, or enter the result by hand.",
                _MOST_REPLAYS,
            )


def count(state: Tournament, command: c.Command, actor: Actor) -> Tournament:
    """`state` is that before the command."""
    counts = state.piled_up
    for limit, subject in _counted(state, command, actor):
        counts = counts.insert((limit.of, subject), counts.get((limit.of, subject), 0) + 1)
        if limit is _REWORDINGS:
            counts = counts.discard((_ERASURES.of, subject))
        elif isinstance(command, c.Configure):
            counts = counts.discard((_ERASURES.of, DESCRIPTION_KEY))
    return state if counts is state.piled_up else replace(state, piled_up=counts)


def _counted(state: Tournament, command: c.Command, actor: Actor) -> Iterator[tuple[_Limit, str]]:
    """The limits that a command counts towards, each with what it is counted for."""
    match command:
        case c.TakeReport():
            return
        case c.EnterResult(id) | c.ReopenSeries(id) | c.EnterRanks(id) | c.ReopenHeat(id):
            if state.contest(id).result is not None:
                yield _CORRECTIONS, id
        case c.ReportResult():
            yield _REPORTS, f"{command.series}/{command.entrant}"
        case c.CheckIn(entrant, present=False):
            yield _CHECK_OUTS if actor.is_official else _OWN_CHECK_OUTS, entrant
        case c.Reinstate(entrant):
            yield _REINSTATEMENTS, entrant
        case c.ReplaceToken(entrant):
            yield _TOKENS, entrant
        case c.BookBye(entrant):
            yield _BYES, entrant
        case c.LinkPlayers(links):
            yield from ((_LINKS, each.entrant) for each in links)
        case c.SignUp(player=player):
            yield from ((_RETURNS, player), (_SIGN_UPS, ""))
        case c.EndSignUp(id) if id not in state.sign_ups:
            yield _OF_THE_TOURNAMENT[c.RemoveEntrant], ""
        case c.MoveWindow(id):
            yield _WINDOW_MOVES, id
        case c.NameQualifiers(stage):
            yield _QUALIFIERS, str(stage)
        case c.AmendText(key, erased):
            yield _ERASURES if erased else _REWORDINGS, key
        case c.Adjust():
            if command != c.Adjust(amended=command.amended):
                yield _CHANGES, ""
            for text in command.amended:
                yield from _counted(state, text, actor)
        case _ if type(command) in _OF_THE_TOURNAMENT:
            yield _OF_THE_TOURNAMENT[type(command)], ""
