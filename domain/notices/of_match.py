"""The notices of a match's entry. Its result is its tournament's to announce."""

from collections.abc import Sequence

from domain.match.events import DisputeRaised, RulingMade, TimedOut
from domain.match.state import Match
from domain.notices.facts import MatchCaseFacts, Notice
from domain.stream import AnyEntry


def match_notices(before: Match, after: Match, entry: AnyEntry) -> Sequence[Notice]:
    # Every move comes this way.
    if after.disputes is before.disputes and after.decisions is before.decisions:
        return ()
    return [
        Notice(
            "dispute.raised" if isinstance(event, DisputeRaised) else "ruling.made",
            str(place),
            MatchCaseFacts(match=after.id, entrants=after.occupants, event=event),
        )
        for place, event in enumerate(entry.events)
        if isinstance(event, DisputeRaised | RulingMade | TimedOut)
    ]
