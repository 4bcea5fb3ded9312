"""Which side each ruling of a match took, and whether it was taken back."""

from domain.calls import Call, favouring
from domain.match import commands as c
from domain.match.state import Decision, Dispute, Match

# Closing a dispute by one of these changes nothing for whoever raised it.
_LEAVE_IT = (c.Dismiss, c.Resume)
_GRANT_IT = (c.Rewind, c.Void, c.Overturn, c.RestartDice)


def calls_in(match: Match) -> dict[int, Call]:
    """By the ruling's entry."""
    calls: dict[int, Call] = {}
    closed = {one.closed_in: one for one in match.disputes}
    for decision in match.decisions:
        calls[decision.version] = _call(match, decision, closed.get(decision.version), calls)
    return calls


def reversals_in(match: Match) -> dict[int, int]:
    """For each ruling that no longer stands, the entry that overturned it or that upheld an appeal against it."""
    reversals = {one.version: one.overturned_in for one in match.decisions if one.overturned_in}
    for appeal in match.disputes:
        answer = match.decision_at(appeal.closed_in or 0)
        if appeal.appeal and answer and not answer.overturned_in and _undoes(match, answer, appeal.version):
            reversals.setdefault(appeal.version, answer.version)
    return reversals


def _call(match: Match, decision: Decision, dispute: Dispute | None, earlier: dict[int, Call]) -> Call:
    table, ruling = match.occupants, decision.ruling

    def for_seats(*seats: int) -> Call:
        return favouring([table[seat] for seat in seats], table)

    match ruling:
        case c.Foul():
            return for_seats(ruling.seat).reversed
        case c.Forfeit():
            return for_seats(*ruling.seats).reversed
        case c.SetResult():
            return for_seats(*ruling.winners)
        case c.Overturn() if earlier[ruling.version] != Call():
            return earlier[ruling.version].reversed
    # In such a match a dismissal also closes a dispute that the series' correction has upheld.
    if dispute is not None and isinstance(ruling, _LEAVE_IT) and not decision.after_void:
        return for_seats(dispute.seat).reversed
    return for_seats(dispute.seat) if dispute is not None and isinstance(ruling, _GRANT_IT) else Call()


def _undoes(match: Match, answer: Decision, appealed: int) -> bool:
    if isinstance(answer.ruling, c.Rewind):
        return answer.ruling.to_version < appealed
    if isinstance(answer.ruling, c.SetResult | c.Void):
        first, second = (match.history[version - 1].result for version in (appealed, answer.version))
        return first is not None and second is not None and first.winners != second.winners
    return False
