"""Entering, seeding and looking after entrants."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import asdict, replace

from domain.refusal import Refusal, invalid
from domain.stream import Record
from domain.tournament import commands as c
from domain.tournament.events import EntrantsAdded
from domain.tournament.impartiality import check_may_see_tokens, own_entrant
from domain.tournament.options import MAX_ENTRANTS
from domain.tournament.state import Tournament
from domain.words import name_key
from service.store.commands import Terms
from service.store.texts import Text
from service.usecases.access import Caller, as_organizer, officiates
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import NOUN
from service.usecases.players.linking import Linked, check_merges, find_players, links_to
from service.usecases.players.messages import hastened, tell_players
from service.usecases.players.roster import token_after
from service.usecases.signing import random_id
from service.usecases.tournaments.commanding import (
    Accepted,
    Effects,
    accepted,
    effects,
    load_if_visible,
    repeat_or_raise,
    seal_reason,
    send_command,
)
from service.usecases.tournaments.organizing import Reason, TournamentResult, tournament_result
from service.usecases.tournaments.sign_ups import as_leaver
from service.usecases.tournaments.staff import RefereeWithToken, referee_with_token
from service.usecases.tournaments.views import (
    EntrantView,
    Words,
    bye_views,
    entrant_view,
    external_id_key,
    name_of,
)
from service.usecases.words import Name, clean_name

# In a refusal's sentence. Its `duplicates` has them all.
_MOST_DUPLICATES_TOLD = 100

Id = Annotated[str, Meta(max_length=100)]
Upheld = Annotated[Id | None, Meta(description="The dispute that this upholds, and so closes.")]
Final = Annotated[bool, Meta(description="From the organizer only. No referee can then undo this.")]


class NewEntrant(Record, frozen=True):
    name: Annotated[Name | None, Meta(description="Needed, unless it is to be that of `player`.")] = None
    seed: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    rating: Annotated[float, Meta(ge=-1e9, le=1e9)] | None = None
    external_id: Name | None = None
    player: Id | None = None


class NewEntrants(Record, frozen=True):
    entrants: Annotated[list[NewEntrant], Meta(min_length=1, max_length=MAX_ENTRANTS)]


class Seeding(Record, frozen=True):
    by: c.SeedingMethod
    entrants: Annotated[tuple[Id, ...], Meta(description="The top seeds in order. The rest follow.")] = ()
    season: (
        Annotated[Id, Meta(description="With `by: season`, the season whose table gives the order.")] | None
    ) = None
    # With a season: the entrants that the caller expects `entrants` and the table to place, in order.
    expected: tuple[Id, ...] | None = None


class Swapping(Record, frozen=True):
    entrants: tuple[Id, Id]


class CheckingIn(Record, frozen=True):
    reason: Reason | None = None
    # False takes a check-in back.
    present: bool = True


class EntrantWithToken(EntrantView):
    # None in a dry run, and for an official who plays in this tournament.
    token: str | UnsetType = UNSET


class AddedEntrants(Accepted, kw_only=True):
    entrants: list[EntrantWithToken]
    # What was given and is ignored or left out.
    warnings: list[str] = field(default_factory=list)


class EntrantResult(Effects, kw_only=True):
    entrant: EntrantView


class ReplacedEntrantToken(Accepted, kw_only=True):
    id: str
    token: str
    # Of a linked entrant: their player's token, which is replaced with it.
    player_token: str | UnsetType = UNSET


class TournamentTokens(Struct):
    entrants: list[EntrantWithToken]
    referees: list[RefereeWithToken]


async def add_entrants(
    cairn: Cairn,
    caller: Caller,
    tournament_id: str,
    entrants: Sequence[NewEntrant],
    terms: Terms,
    where: Callable[[int], str] = lambda index: f"entrant {index + 1}",
    *,
    link: bool = False,
) -> AddedEntrants:
    """All of them or none. `where` says how a message points at one of the list, such as "line 7".

    With `link`, those who name no player get one: a known one where it is clear which, or else a new one.
    """
    owner = as_organizer(caller, (await load_if_visible(cairn, caller, tournament_id)).state, NOUN).id
    async with cairn.rosters.locked(owner) if link or any(new.player for new in entrants) else nullcontext():
        try:
            newcomers, words, warnings = await _newcomers(cairn, owner, entrants, where, link=link)
        except Refusal as refusal:
            outcome, words, warnings = await repeat_or_raise(cairn, tournament_id, terms, refusal), {}, []
        else:

            async def check(state: Tournament) -> None:
                _refuse_duplicates(state, newcomers, await cairn.texts.read(state.id) | words, where)
                await check_merges(
                    cairn, state, [new.player for new in newcomers if new.player and new.heard]
                )

            texts = [Text(key, text) for key, text in words.items()]
            command = c.AddEntrants(newcomers)
            outcome = await send_command(cairn, caller, tournament_id, command, terms, texts, check)
        state = outcome.head.state
        # A repeated request answers with the entrants that the first one made.
        added = [new for event in state.news if isinstance(event, EntrantsAdded) for new in event.entrants]
        added = added[: len(entrants)]
        if outcome.logged:
            await hastened(tell_players(cairn, state, [new.id for new in added]))
    if outcome.repeated:
        words = await cairn.texts.read(tournament_id)
    has_tokens = not terms.dry_run and own_entrant(state, caller.plays_as) is None
    shown = _with_tokens(cairn if has_tokens else None, state, [new.id for new in added], words)
    for entrant, new in zip(shown, added, strict=True):
        entrant.player = new.player if new.heard or outcome.logged else None
    if state.status != "registration" and any(new.seed for new in entrants):
        warnings.append("Late entrants get the last seeds, so the seeds given only put them in order.")
    if (most := state.options.capacity) and sum(each.is_active for each in state.entrants.values()) > most:
        warnings.append(
            f"There are more entrants than the `capacity` of {most:,}, which holds back only sign-ups."
        )
    return AddedEntrants(**asdict(accepted(cairn, outcome, terms)), entrants=shown, warnings=warnings)


async def _newcomers(
    cairn: Cairn, owner: str, entrants: Sequence[NewEntrant], where: Callable[[int], str], *, link: bool
) -> tuple[tuple[c.Newcomer, ...], dict[str, str], list[str]]:
    """With their words by key, and warnings about their links."""
    named = await links_to(cairn, owner, {new.player for new in entrants if new.player is not None})
    ids, words = [random_id("e_") for _ in entrants], {}
    players: dict[str, Linked | None] = {}
    for index, (id, new) in enumerate(zip(ids, entrants, strict=True)):
        players[id] = player = None if new.player is None else named[new.player]
        if (name := new.name or (player.name if player else None)) is None:
            raise invalid(f"There is no `name` for {where(index)}, and no `player` to take it from.")
        words[name_key(id)] = clean_name(name, f"The name of {where(index)}")
        if new.external_id is not None:
            words[external_id_key(id)] = clean_name(new.external_id, f"The id of {where(index)}")
    warnings: list[str] = []
    if link:
        rest = [id for id in ids if players[id] is None]
        found = await find_players(
            cairn, owner, [(words[name_key(id)], words.get(external_id_key(id))) for id in rest]
        )
        players.update(zip(rest, found.links, strict=True))
        warnings = found.warnings
    newcomers = tuple(
        c.Newcomer(
            id,
            new.seed,
            new.rating,
            player=player.player if player else None,
            heard=player.heard if player else 0,
        )
        for (id, player), new in zip(players.items(), entrants, strict=True)
    )
    return newcomers, words, warnings


def _refuse_duplicates(
    state: Tournament, newcomers: Sequence[c.Newcomer], words: Words, where: Callable[[int], str]
) -> None:
    def marks(id: str, seed: int | None, player: str | None) -> list[tuple[str, str, str]]:
        name, external_id = words.get(name_key(id), ""), words.get(external_id_key(id), "")
        found = [("name", name.casefold(), name), ("external id", external_id, external_id)]
        if player:
            found.append(("player", player, player))
        if seed:
            found.append(("seed", str(seed), str(seed)))
        return [mark for mark in found if mark[1]]

    holders = {
        (what, value): "an entrant who is already in the tournament"
        for entrant in state.entrants.values()
        for what, value, _ in marks(entrant.id, entrant.seed, None)
    } | {
        (what, value): "a sign-up that waits for a place, which you can approve instead"
        for id in state.applicants
        for what, value, _ in marks(id, None, None)
    }
    found = []
    for index, new in enumerate(newcomers):
        for what, value, shown in marks(new.id, new.seed, new.player):
            if (what, value) in holders:
                found.append(f'Duplicate {what} "{shown}": {where(index)} repeats {holders[what, value]}.')
            holders.setdefault((what, value), where(index))
    if found:
        more = f" And {len(found) - _MOST_DUPLICATES_TOLD:,} more." if found[_MOST_DUPLICATES_TOLD:] else ""
        raise invalid(" ".join(found[:_MOST_DUPLICATES_TOLD]) + more, duplicates=found)


async def remove_entrant(
    cairn: Cairn, caller: Caller, tournament_id: str, entrant_id: str, terms: Terms
) -> Accepted:
    return accepted(
        cairn, await send_command(cairn, caller, tournament_id, c.RemoveEntrant(entrant_id), terms), terms
    )


async def seed(
    cairn: Cairn, caller: Caller, tournament_id: str, request: Seeding, terms: Terms
) -> TournamentResult:
    outcome = await send_command(cairn, caller, tournament_id, c.Seed(request.by, request.entrants), terms)
    return await tournament_result(cairn, outcome, terms)


async def swap(cairn: Cairn, caller: Caller, tournament_id: str, request: Swapping, terms: Terms) -> Effects:
    return effects(
        cairn, await send_command(cairn, caller, tournament_id, c.Swap(request.entrants), terms), terms
    )


async def change_entrant(
    cairn: Cairn,
    caller: Caller,
    tournament_id: str,
    command: c.CheckIn | c.Withdraw | c.Disqualify | c.Reinstate,
    reason: str | None,
    terms: Terms,
) -> EntrantResult:
    seal, texts = seal_reason(reason)
    if isinstance(command, c.Withdraw):
        caller = await as_leaver(cairn, caller, tournament_id, command.entrant)
    outcome = await send_command(cairn, caller, tournament_id, replace(command, reason=seal), terms, texts)
    state, id = outcome.head.state, command.entrant
    words = await cairn.texts.read(tournament_id, [name_key(id), external_id_key(id)])
    if id in state.entrants:
        seed = state.entrants[id].seed if state.field_size else state.seeds()[id]
        byes, player = bye_views(state, id), state.player_of(id)
        entrant = entrant_view(state.entrants[id], seed, words, officiates(caller, state), byes, player)
    else:
        # They were still waiting for a place.
        name, player = name_of(words, id), state.player_of(id)
        entrant = EntrantView(id, name, seed=None, status="withdrawn", rating=None, group=None, player=player)
    return EntrantResult(**asdict(effects(cairn, outcome, terms)), entrant=entrant)


async def replace_token(
    cairn: Cairn, caller: Caller, tournament_id: str, entrant_id: str, reason: str | None, terms: Terms
) -> ReplacedEntrantToken:
    seal, texts = seal_reason(reason)
    outcome = await send_command(cairn, caller, tournament_id, c.ReplaceToken(entrant_id, seal), terms, texts)
    state = outcome.head.state
    token = _token(cairn, state, entrant_id)
    replaced = ReplacedEntrantToken(**asdict(accepted(cairn, outcome, terms)), id=entrant_id, token=token)
    if (link := state.links.get(entrant_id)) is not None:
        await hastened(tell_players(cairn, state, [entrant_id]))
        replaced.player_token = await token_after(cairn, entrant_id, link) or UNSET
    return replaced


async def read_tokens(cairn: Cairn, caller: Caller, tournament_id: str) -> TournamentTokens:
    state = (await load_if_visible(cairn, caller, tournament_id)).state
    as_organizer(caller, state, NOUN)
    check_may_see_tokens(state, caller.plays_as)
    words = await cairn.texts.read(tournament_id)
    return TournamentTokens(
        _with_tokens(cairn, state, [entrant.id for entrant in state.in_order_of_seed()], words),
        [referee_with_token(cairn, state, id, name_of(words, id)) for id in state.referees],
    )


def _with_tokens(
    issuer: Cairn | None, state: Tournament, ids: list[str], words: Words
) -> list[EntrantWithToken]:
    seeds = state.seeds()
    return [
        EntrantWithToken(
            **asdict(
                entrant_view(
                    state.entrants[id],
                    seeds[id],
                    words,
                    official=True,
                    byes=bye_views(state, id),
                    player=state.player_of(id),
                )
            ),
            token=_token(issuer, state, id) if issuer else UNSET,
        )
        for id in ids
    ]


def _token(cairn: Cairn, state: Tournament, entrant_id: str) -> str:
    return cairn.tokens.issue("player", state.id, entrant_id, state.entrants[entrant_id].generation)
