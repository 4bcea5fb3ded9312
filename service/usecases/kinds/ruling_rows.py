"""What matches and tournaments project into the casebook. A row holds ids and seals, and no words."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from msgspec.structs import asdict

from domain.match.calls import calls_in, reversals_in
from domain.match.commands import CLOCK_RULE, Ruling
from domain.match.state import Match
from domain.stream import Actor, Record, Role
from domain.tournament.calls import call_in, is_a_case, reversal_of, was_appealed
from domain.tournament.docket import Act, Docket, Subject
from domain.tournament.events import TournamentDisputeRaised
from domain.tournament.state import Tournament
from service.store.kinds import Projection
from service.store.tables import Rows, Table


class RulingDetails(Record, frozen=True, omit_defaults=True):
    """What its sentence is made from. The clock's ruling has none of these."""

    ruling: Ruling | None = None
    subject: Subject | None = None
    winner: str | None = None


class _Row(Record, frozen=True, kw_only=True):
    owner: str
    event: str
    series: str | None
    entry: int
    at: datetime
    type: str
    rule: str | None = None
    role: Role
    official: str
    official_key: str | None
    official_player: str | None
    dispute: str | None
    # Seals, of that dispute's claim and of the reason.
    claim: str | None
    reason: str | None
    # Those whom it concerns. In a match, in seat order.
    people: tuple[str, ...]
    called_for: tuple[str, ...]
    called_against: tuple[str, ...]
    appealed: bool
    overturned_in: int | None
    details: RulingDetails


def _official(by: Actor) -> dict[str, Any]:
    return {
        "role": by.role,
        "official": by.id,
        "official_key": by.key or None,
        "official_player": by.player or None,
    }


def _match_rows(before: Match | None, after: Match) -> Rows:
    if not after.decisions or (
        before and before.decisions is after.decisions and before.disputes is after.disputes
    ):
        return {}
    old = dict(_rows_of_match(before)) if before else {}
    return {key: row for key, row in _rows_of_match(after) if old.get(key) != row}


def _rows_of_match(match: Match) -> Iterator[tuple[str, _Row]]:
    berth, calls, reversals = match.setup.berth, calls_in(match), reversals_in(match)
    appealed = {one.version for one in match.disputes if one.appeal}
    claims = {one.closed_in: one.claim for one in match.disputes}
    for decision in match.decisions:
        ruling, entry = decision.ruling, decision.version
        yield (
            str(entry),
            _Row(
                owner=match.owner,
                event=berth.tournament if berth else match.id,
                series=berth.slot.series if berth else None,
                entry=entry,
                at=decision.at,
                type=str(ruling.__struct_config__.tag) if ruling else "timeout",
                rule=ruling.rule if ruling else CLOCK_RULE,
                dispute=ruling.dispute if ruling else None,
                claim=claims.get(entry),
                reason=ruling.reason if ruling else None,
                people=match.occupants,
                appealed=entry in appealed,
                overturned_in=reversals.get(entry),
                details=RulingDetails(ruling),
                **_official(decision.by),
                **asdict(calls[entry]),
            ),
        )


def _tournament_rows(before: Tournament | None, after: Tournament) -> Rows:
    if before is None:
        subjects = set(after.dockets)
    else:
        subjects = set(after.acted_on.get(after.version, ()))
        subjects |= {one.dispute.subject for one in after.news if isinstance(one, TournamentDisputeRaised)}
    return {
        str(act.version): _row_of_act(after, docket, act)
        for docket in map(after.dockets.__getitem__, subjects)
        for act in docket.acts
        if is_a_case(docket, act)
    }


def _row_of_act(state: Tournament, docket: Docket, act: Act) -> _Row:
    dispute = next((one for one in docket.disputes if one.id == act.dispute), None)
    claimant = (dispute.entrant,) if dispute and dispute.entrant not in act.entrants else ()
    return _Row(
        owner=state.owner,
        event=state.id,
        series=docket.subject.contest,
        entry=act.version,
        at=act.at,
        type=act.type,
        dispute=act.dispute,
        claim=dispute.claim if dispute else None,
        reason=act.reason,
        people=act.entrants + claimant,
        appealed=was_appealed(docket, act),
        overturned_in=reversal_of(docket, act),
        details=RulingDetails(subject=docket.subject, winner=getattr(act.after, "winner", None)),
        **_official(act.by),
        **asdict(call_in(docket, act)),
    )


_RULINGS = Table("rulings", _Row)
MATCH_RULINGS: Projection[Match] = Projection(_RULINGS, 1, _match_rows)
TOURNAMENT_RULINGS: Projection[Tournament] = Projection(_RULINGS, 1, _tournament_rows)
