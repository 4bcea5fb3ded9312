"""Creating a match and playing it."""

from collections.abc import Awaitable, Callable
from functools import cache, partial
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct
from msgspec.structs import replace

from domain.games.interface import MAX_SEATS, AnyGame, Move
from domain.games.registry import game_for
from domain.match.aggregate import move_type
from domain.match.commands import Create, GiveLink, MakeMove, Ready, ReplaceToken, Seconds, Setup
from domain.match.outbound import GameEvent, MatchView, events_seen, match_view, viewer_of
from domain.match.state import Match, seat_id
from domain.proof.receipts import Receipt
from domain.refusal import invalid, not_found, wrong_state
from domain.stream import Actor, Record, Visibility
from domain.tournament.impartiality import interested
from domain.words import name_key
from service.store.commands import Order, Outcome, Terms
from service.store.texts import Text
from service.usecases.access import SPECTATOR, Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.card_sets.material import card_set_named, settings_to_log
from service.usecases.keys import TRUST_SECONDS
from service.usecases.kinds.matches import MATCHES
from service.usecases.matches.opening import opened
from service.usecases.matches.people import NOUN, actor_for, names_of, onlooker_for, tournament_of
from service.usecases.officials.recusal import may_be_a_player, standing_in
from service.usecases.words import Name, clean_name


class Player(Record, frozen=True):
    name: Name


class NewMatch(Record, frozen=True):
    game: Annotated[str, Meta(max_length=100)]
    players: Annotated[list[Player], Meta(min_length=1, max_length=MAX_SEATS)]
    settings: Annotated[dict[str, Any], Meta(title="GameSettings")] | None = None
    visibility: Visibility = "unlisted"
    turn_seconds: Seconds | None = None
    ready_seconds: Seconds | None = None
    joint_dice: Annotated[bool, Meta(description="No die exists until every seat has contributed.")] = False


class MatchResult(Struct):
    match: MatchView
    events: list[GameEvent]
    receipt: Receipt


class CreatedMatch(MatchResult):
    tokens: list[str]


class ReplacedToken(MatchResult):
    seat: int
    token: str


class SeatTokens(Struct):
    tokens: list[str]


async def create_match(cairn: Cairn, caller: Caller, request: NewMatch, terms: Terms) -> CreatedMatch:
    actor = as_organizer(caller)
    game, seats = game_for(request.game), len(request.players)
    settings, words = await settings_to_log(cairn, game, request.settings or {}, seats)
    texts = [Text(key, clean_name(text, "A word in the settings")) for key, text in words.items()]
    for seat, player in enumerate(request.players):
        texts.append(Text(name_key(seat_id(seat)), clean_name(player.name, f"The name of seat {seat}")))
    setup = Setup(
        cairn.ids.new_stream(MATCHES.prefix, terms.idempotency),
        game.id,
        game.rules_version,
        settings,
        seats,
        caller.id,
        request.visibility,
        request.turn_seconds,
        request.ready_seconds,
        joint_dice=request.joint_dice or UNSET,
    )
    outcome = await cairn.commands.create(MATCHES, setup.match, Order(actor, Create(setup), texts), terms)
    if not outcome.repeated:
        cairn.texts.remember(setup.match, {text.key: text.text or "" for text in texts})
    return CreatedMatch(*await answer(cairn, caller, outcome), _tokens(cairn, outcome.head.state))


async def get_ready(cairn: Cairn, caller: Caller, match_id: str, ready: Ready, terms: Terms) -> MatchResult:
    if ready.anchor:
        ready = replace(ready, anchor=ready.anchor.lower())
    outcome = await command(
        cairn, match_id, lambda match: Order(actor_for(caller, match, ready.seat), ready), terms, caller
    )
    return MatchResult(*await answer(cairn, caller, outcome))


async def give_link(cairn: Cairn, caller: Caller, match_id: str, link: GiveLink, terms: Terms) -> MatchResult:
    link = replace(link, link=link.link.lower())
    outcome = await command(
        cairn, match_id, lambda match: Order(actor_for(caller, match, link.seat), link), terms, caller
    )
    return MatchResult(*await answer(cairn, caller, outcome))


async def make_move(cairn: Cairn, caller: Caller, match_id: str, body: bytes, terms: Terms) -> MatchResult:
    def plan(match: Match) -> Order | Awaitable[Order]:
        actor = actor_for(caller, match, None)
        try:
            move = _move_decoder(match.game).decode(body)
        except msgspec.ValidationError as error:
            raise invalid(f"That is not a move of {match.game.name}: {error}.") from None
        if actor.is_official:
            actor = actor_for(caller, match, move.seat)
        if move.needs_material:
            return _with_cards(cairn, match, actor, move)
        return Order(actor, MakeMove(move))

    return MatchResult(*await answer(cairn, caller, await command(cairn, match_id, plan, terms, caller)))


async def read_tokens(cairn: Cairn, caller: Caller, match_id: str) -> SeatTokens:
    match = (await opened(cairn, match_id)).state
    as_organizer(caller, match, NOUN, tournament_of(match))
    if match.setup.berth:
        raise wrong_state("This match is played with entrants' tokens. Read them from its tournament.")
    return SeatTokens(_tokens(cairn, match))


async def replace_token(
    cairn: Cairn, caller: Caller, match_id: str, seat: int, terms: Terms
) -> ReplacedToken:
    def plan(match: Match) -> Order:
        actor = as_organizer(caller, match, NOUN, tournament_of(match))
        if not 0 <= seat < match.setup.seats:
            raise not_found(f"This match has no seat {seat}.")
        return Order(actor, ReplaceToken(seat))

    outcome = await command(cairn, match_id, plan, terms, caller)
    return ReplacedToken(
        *await answer(cairn, caller, outcome), seat, _tokens(cairn, outcome.head.state)[seat]
    )


async def command(
    cairn: Cairn,
    match_id: str,
    plan: Callable[[Match], Order | Awaitable[Order]],
    terms: Terms,
    caller: Caller = SPECTATOR,
) -> Outcome[Match]:
    """A `caller` who is an official and a player is kept out of what concerns them."""
    if may_be_a_player(caller):
        plan = partial(_unless_interested, cairn, caller, plan)
    if cairn.log.cached(MATCHES, match_id) is None:
        await opened(cairn, match_id)
    return await cairn.commands.execute(MATCHES, match_id, plan, terms)


async def _unless_interested(
    cairn: Cairn, caller: Caller, plan: Callable[[Match], Order | Awaitable[Order]], match: Match
) -> Order:
    player, is_interested = await standing_in(cairn, caller, match)
    if is_interested:
        raise interested("This match bears on your own series, opponent or place")
    order = plan(match)
    order = order if isinstance(order, Order) else await order
    order.actor = replace(order.actor, player=player or UNSET)
    return order


async def answer(
    cairn: Cairn, caller: Caller, outcome: Outcome[Match]
) -> tuple[MatchView, list[Any], Receipt]:
    head, match = outcome.head, outcome.head.state
    onlooker = onlooker_for(caller, match)
    viewer, names = viewer_of(match, onlooker), await names_of(cairn, match, TRUST_SECONDS)
    receipt = cairn.signer.receipt(head.stream, head.version, head.hash)
    return match_view(match, viewer, onlooker, names), events_seen(head.entry, viewer, names), receipt


async def _with_cards(cairn: Cairn, match: Match, actor: Actor, move: Move) -> Order:
    card_set = await card_set_named(cairn, match.game.material_id(match.settings) or "")
    return Order(actor, MakeMove(match.game.complete_move(move, card_set)))


@cache
def _move_decoder(game: AnyGame) -> msgspec.json.Decoder[Move]:
    return msgspec.json.Decoder(move_type(game))


def _tokens(cairn: Cairn, match: Match) -> list[str]:
    return [
        cairn.tokens.issue("player", match.id, seat_id(seat), generation)
        for seat, generation in enumerate(match.token_generations)
    ]
