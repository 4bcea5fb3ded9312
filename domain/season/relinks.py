"""Where the organizer has said, after the fact, who an entrant is. Nothing else can move results between players."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct

from domain.stream import Actor
from domain.tournament import events as e
from domain.tournament.aggregate import TOURNAMENT

# Only entries that name one of these are decoded. An escape could spell any of them.
_MARKS = (b"tournament_started", b"referee_added", b"player_linked", b"player_merged", b"\\u")


class Relink(Struct, frozen=True, kw_only=True):
    tournament: str
    version: int
    at: datetime
    actor: Actor
    entrant: str
    # None where a link was taken away.
    player: str | None
    # In a merge, whom the entrant was linked to until then. Otherwise it is a link made after the start.
    merged_from: str | None = None


def relinks_in(tournament: str, bodies: Iterable[bytes]) -> list[Relink]:
    """From a tournament's entries, beginning with its first."""
    found, referees, has_started = [], set(), False
    for version, body in enumerate(bodies, 1):
        if not any(mark in body for mark in _MARKS):
            continue
        entry = TOURNAMENT.decode(None, body)
        for event in entry.events:
            if isinstance(event, e.TournamentStarted):
                has_started = True
            elif isinstance(event, e.RefereeAdded):
                referees.add(event.referee)
            elif isinstance(event, e.PlayerLinked | e.PlayerMerged) and event.person not in referees:
                relink = Relink(
                    tournament=tournament,
                    version=version,
                    at=entry.at,
                    actor=entry.actor,
                    entrant=event.person,
                    player=event.into if isinstance(event, e.PlayerMerged) else event.player,
                    merged_from=event.player if isinstance(event, e.PlayerMerged) else None,
                )
                if has_started or relink.merged_from:
                    found.append(relink)
    return found
