"""A stored tournament checked against its stored matches."""

from collections.abc import AsyncIterator, Iterator
from functools import partial

from domain.match.state import Match
from domain.proof.export import Gap
from domain.proof.match_check import MatchCheck
from domain.proof.stream_check import Unsound
from domain.proof.tournament_check import TournamentCheck
from domain.tournament.series import SeriesMatch
from domain.tournament.state import Tournament
from service.store.aside import aside
from service.store.bulk import short_streams
from service.store.damage import MISSING, Damaged
from service.store.log import Head
from service.usecases.cairn import Cairn
from service.usecases.proof.stored import check_stored, sound_among

# A match's id, what the tournament knows of it, and whether it still counts.
ListedMatch = tuple[str, SeriesMatch, bool]

# Few enough that their rows are quickly read.
_AT_ONCE = 100


def matches_of(tournament: Tournament) -> list[ListedMatch]:
    """Voided ones come last."""
    counting = [(match, True) for contest in tournament.all_contests() for match in contest.matches]
    voided = [(tournament.voided[slot], False) for slot in sorted(tournament.voided)]
    return [(tournament.match_id(match.slot), match, counts) for match, counts in counting + voided]


def known_gaps(cairn: Cairn, tournament: Tournament) -> list[Gap]:
    """Its matches that some process has found damaged."""
    if not (damaged := cairn.log.damage.known):
        return []
    return [Gap(id, damaged[id]) for id, _, _ in matches_of(tournament) if id in damaged]


async def check_not_cut_short(
    cairn: Cairn, match_id: str, known: SeriesMatch, head: Head[Match] | None
) -> None:
    """Raises Damaged if the tournament, which was read first, has heard of an entry that the match lacks."""
    if (stored := head.version if head else 0) < known.version:
        await cairn.log.damage.note(damaged := Damaged(match_id, stored + 1, MISSING))
        raise damaged


async def matches_once_checked(cairn: Cairn, tournament: TournamentCheck) -> list[ListedMatch]:
    """Takes the check up to the tournament's newest entry first. Raises Unsound."""
    await check_stored(cairn, tournament)
    return await aside(partial(matches_of, tournament.state))


def batches(matches: list[ListedMatch]) -> Iterator[list[ListedMatch]]:
    return (matches[start : start + _AT_ONCE] for start in range(0, len(matches), _AT_ONCE))


async def checked_matches(cairn: Cairn, tournament: TournamentCheck) -> AsyncIterator[MatchCheck]:
    """Each match that has been opened, once it is found to agree with the bracket. Raises Unsound."""
    for batch in batches(matches_of(tournament.state)):
        async for _, outcome in checks_of(cairn, tournament, batch):
            if isinstance(outcome, Unsound):
                raise outcome
            yield outcome


async def checks_of(
    cairn: Cairn, tournament: TournamentCheck, batch: list[ListedMatch]
) -> AsyncIterator[tuple[ListedMatch, MatchCheck | Unsound]]:
    """For each of these that has been opened, its check if it agrees with the bracket, or else what is wrong."""
    if not batch:
        return
    sound = await sound_among(cairn, await short_streams(cairn.database, [id for id, _, _ in batch]))
    for listed in batch:
        match_id, known, _ = listed
        try:
            if (match := sound.get(match_id)) is None:
                await check_stored(cairn, match := MatchCheck(match_id))
            if match.version:
                await _check_agreement(cairn, tournament, match)
                yield listed, match
            elif known.version:
                raise Unsound(
                    f"tournament {tournament.stream} has heard from match {match_id}, which is gone"
                )
        except Unsound as unsound:
            yield listed, unsound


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
