"""Which matches an official may look into, and which they leave alone because they play in the same tournament."""

from functools import partial
from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, Struct
from msgspec.structs import replace

from domain.match.looks import Look
from domain.match.outbound import Onlooker, disputes_showing_hands
from domain.match.state import Match
from domain.refusal import invalid
from domain.stream import CHECKS, SYSTEM, Context, Record
from domain.tournament.impartiality import bears_on, own_entrant
from domain.tournament.state import Contest, Tournament
from service.store.damage import Damaged
from service.store.texts import Text
from service.usecases.access import Caller, actor_of, as_official, officiates
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.large_tournaments import without_stalling

# Each is tried with every possible result.
_MOST_ASKED = 20


class RecusalQuery(Record, frozen=True):
    contests: Annotated[
        str, Meta(max_length=2000, description="Ids of series or heats, with commas between.")
    ] = ""


class Recusals(Struct):
    # The official's own entrant, if they play.
    entrant: str | None
    # Those of the series and heats asked about that another official must decide.
    contests: list[str]


def may_be_a_player(caller: Caller) -> bool:
    return caller.role == "referee" or caller.plays_as is not None


def player_behind(caller: Caller, tournament: Tournament) -> str | None:
    """The player whom an official's key or token names."""
    return tournament.player_of(caller.id) if caller.role == "referee" else caller.plays_as


async def standing_in(cairn: Cairn, caller: Caller, match: Match) -> tuple[str | None, bool]:
    """Which player the official is, and whether this match is theirs or bears on their opponent or place."""
    berth = match.setup.berth
    if berth is None or not may_be_a_player(caller) or not officiates(caller, match, berth.tournament):
        return caller.plays_as, False
    state = (await cairn.log.read(TOURNAMENTS, berth.tournament)).state
    player = player_behind(caller, state)
    own, contest = own_entrant(state, player), state.get_contest(berth.slot.series)
    if own is None or own in berth.entrants or contest is None:
        return player, own in berth.entrants
    return player, await _bears_on(cairn, state, contest, own)


async def _bears_on(cairn: Cairn, state: Tournament, contest: Contest, own: str) -> bool:
    context = Context(SYSTEM, cairn.database.clock.now(), "", CHECKS)
    return await without_stalling(state, partial(bears_on, state, contest, own, context))


async def recusals(cairn: Cairn, caller: Caller, tournament_id: str, query: RecusalQuery) -> Recusals:
    state = (await cairn.log.read(TOURNAMENTS, tournament_id)).state
    as_official(caller, state, TOURNAMENTS.noun)
    asked = list(dict.fromkeys(filter(None, query.contests.split(","))))
    if len(asked) > _MOST_ASKED:
        raise invalid(f"`contests` takes {_MOST_ASKED} ids at most, and this has {len(asked)}.")
    if (own := own_entrant(state, player_behind(caller, state))) is None:
        return Recusals(None, [])
    known = [contest for contest in map(state.get_contest, asked) if contest is not None]
    return Recusals(own, [contest.id for contest in known if await _bears_on(cairn, state, contest, own)])


async def auditor_in(
    cairn: Cairn, caller: Caller, match: Match, onlooker: Onlooker, *, hands: bool = True
) -> Onlooker:
    """The only way to a player's hidden cards, and it records the look before anything is shown.

    An official who may not decide a dispute is not shown the hands either.
    """
    if not (onlooker.official and match.game.hides and (disputes := disputes_showing_hands(match))):
        return onlooker
    if not hands:
        return Onlooker()
    try:
        player, is_interested = await standing_in(cairn, caller, match)
    except Damaged:
        return Onlooker()
    if is_interested:
        return Onlooker()
    now, by = cairn.database.clock.now(), replace(actor_of(caller), player=player or UNSET)
    looks = [Look(at=now, by=by, dispute=dispute, version=match.version) for dispute in disputes]
    await cairn.texts.add(match.id, [Text(look.key, msgspec.json.encode(look).decode()) for look in looks])
    return onlooker
