"""A stored tournament checked against its stored matches, one match at a time."""

from collections.abc import AsyncIterator

from domain.proof.match_check import MatchCheck
from domain.proof.stream_check import Unsound
from domain.proof.tournament_check import TournamentCheck
from domain.tournament.series import SeriesMatch
from domain.tournament.state import Tournament
from service.usecases.cairn import Cairn
from service.usecases.proof.stored import check_stored


def matches_of(tournament: Tournament) -> list[tuple[str, SeriesMatch, bool]]:
    """Each match's id, what the tournament knows of it, and whether it still counts. Voided ones come last."""
    counting = [(match, True) for series in tournament.all_series() for match in series.matches]
    voided = [(tournament.voided[slot], False) for slot in sorted(tournament.voided)]
    return [(tournament.match_id(match.slot), match, counts) for match, counts in counting + voided]


async def checked_matches(cairn: Cairn, tournament: TournamentCheck) -> AsyncIterator[MatchCheck]:
    """Each match that has been opened, once it is found to agree with the bracket. Raises Unsound."""
    for match_id, known, _ in matches_of(tournament.state):
        match = MatchCheck(match_id)
        await check_stored(cairn, match)
        if match.version:
            await _check_agreement(cairn, tournament, match)
            yield match
        elif known.version:
            raise Unsound(f"tournament {tournament.stream} has heard from match {match_id}, which is gone")


async def _check_agreement(cairn: Cairn, tournament: TournamentCheck, match: MatchCheck) -> None:
    """The two were read at different moments, so they disagree only if neither has moved on since."""
    while True:
        try:
            tournament.check_match(match)
        except Unsound:
            versions = tournament.version, match.version
            await check_stored(cairn, tournament)
            await check_stored(cairn, match)
            if (tournament.version, match.version) == versions:
                raise
        else:
            return
