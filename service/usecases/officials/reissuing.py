"""Replacing every token that a revoked key could have printed."""

from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from domain import player as p
from domain.match.commands import ReplaceToken
from domain.match.state import Match
from domain.refusal import Code, Refusal, wrong_state
from domain.stream import Actor, Record
from domain.tournament.commands import ReplaceTokens
from service.store.commands import Order, Terms
from service.store.kinds import Kind
from service.usecases.access import Caller, actor_of
from service.usecases.cairn import Cairn
from service.usecases.kinds.registry import kind_of
from service.usecases.officials.managing import own_key
from service.usecases.players.messages import hastened, tell_events

# A tournament's matches are played with its tokens, and a player who was merged or discarded has none.
_HOLDERS = """
    SELECT stream FROM summaries LEFT JOIN players USING (stream)
    WHERE summaries.owner = $1 AND summaries.created_at <= $2 AND stream > $3 AND tournament IS NULL
        AND summaries.kind IN ('match', 'player', 'tournament') AND merged_into IS NULL AND discarded IS NOT TRUE
    ORDER BY stream LIMIT $4
"""


class ReissueQuery(Record, frozen=True):
    after: Annotated[str, Meta(max_length=100, description="The `next` of the answer before.")] = ""
    limit: Annotated[int, Meta(ge=1, le=1000)] = 200
    dry_run: bool = False


class TokenHolder(Struct):
    id: str
    type: Literal["match", "player", "tournament"]


class Reissued(Struct):
    replaced: list[TokenHolder]
    # Each stream that refused, such as a damaged one.
    warnings: list[str]
    next: str | None


async def replace_tokens_of(cairn: Cairn, caller: Caller, key_id: str, query: ReissueQuery) -> Reissued:
    """A page of streams at a time. A token is replaced once for each key, however often this is asked."""
    key = await own_key(cairn, caller, key_id)
    if key.scope == "read":
        raise wrong_state("A key that only reads was never shown a token.")
    if key.revoked_at is None:
        raise wrong_state("Revoke the key first, or it could print the new tokens too.")
    rows = await cairn.database.fetch(_HOLDERS, key.organizer, key.revoked_at, query.after, query.limit + 1)
    streams = [row[0] for row in rows[: query.limit]]
    answer = Reissued([], [], streams[-1] if len(rows) > query.limit else None)
    for stream in streams:
        kind: Any = kind_of(stream)
        try:
            if not query.dry_run:
                await _replace(cairn, kind, stream, actor_of(caller), key_id)
        except Refusal as refusal:
            if refusal.code == Code.UNAVAILABLE:
                raise
            answer.warnings.append(f"The tokens of {stream} are not replaced: {refusal.detail}")
        else:
            answer.replaced.append(TokenHolder(stream, kind.noun))
    return answer


async def _replace(cairn: Cairn, kind: Kind[Any], stream: str, actor: Actor, key_id: str) -> None:
    state = (await cairn.log.read(kind, stream)).state
    commands: list[object] = [p.ReplaceToken() if isinstance(state, p.Player) else ReplaceTokens()]
    if isinstance(state, Match):
        commands = [ReplaceToken(seat) for seat in range(state.setup.seats)]
    for number, command in enumerate(commands):
        once = cairn.ids.idempotency(("replace tokens", key_id, str(number)), b"")
        order = Order(actor, command, lengthy=kind.is_large(state))
        await cairn.commands.execute(kind, stream, partial(_whatever_the_state, order), Terms(once))
    if isinstance(state, p.Player):
        await hastened(tell_events(cairn, stream))


def _whatever_the_state(order: Order, _: object) -> Order:
    return order
