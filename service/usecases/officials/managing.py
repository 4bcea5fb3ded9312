"""Making, listing and revoking an organizer's keys."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from domain.refusal import invalid, not_found, wrong_state
from domain.stream import Record
from service.store.commands import Terms
from service.usecases.access import Caller, Scope, check_full_power
from service.usecases.cairn import Cairn
from service.usecases.keys import KeyRow
from service.usecases.paging import ListQuery
from service.usecases.players.directory import resolve
from service.usecases.players.linking import link_to
from service.usecases.words import Name


class NewKey(Record, frozen=True):
    # Whose it is. Everyone who can see an event sees it beside that key's acts.
    name: Name
    scope: Literal["cohost", "read"]
    # The player whom its holder is. The key then cannot act on their own series, opponent or place.
    player: Annotated[str, Meta(max_length=100)] | None = None


class KeyView(Struct):
    id: str
    name: str
    # A key with `full` power was made by the `cairn` command.
    scope: Scope
    player: str | None
    created_at: datetime
    revoked_at: datetime | None


class MadeKey(KeyView):
    token: str


class RevokedKey(KeyView):
    # Whether its holder could have printed tokens that work. `…/replace-tokens` ends those.
    could_print_tokens: bool
    warnings: list[str]


class KeyQuery(ListQuery, frozen=True, kw_only=True):
    # Whether to list the revoked ones too.
    revoked: bool = False


class KeyList(Struct):
    keys: list[KeyView]
    next: str | None


async def make_key(cairn: Cairn, caller: Caller, new: NewKey, terms: Terms) -> MadeKey:
    check_full_power(caller)
    player = None if new.player is None else (await link_to(cairn, caller.id, new.player)).player
    row, token = await cairn.keys.make_scoped(
        caller.id, name=new.name, scope=new.scope, player=player, idempotency=terms.idempotency
    )
    return MadeKey(**asdict(_view(row)), token=token)


async def list_keys(cairn: Cairn, caller: Caller, query: KeyQuery) -> KeyList:
    """Oldest first."""
    check_full_power(caller)
    rows = await cairn.keys.of(caller.id)
    if query.after is not None:
        ids = [row.id for row in rows]
        if query.after not in ids:
            raise invalid("`after` must be the `next` of an earlier page.")
        rows = rows[ids.index(query.after) + 1 :]
    rows = [row for row in rows if query.revoked or row.revoked_at is None]
    following = rows[query.limit - 1].id if len(rows) > query.limit else None
    keys = list(map(_view, rows[: query.limit]))
    present = await resolve(cairn, {key.player for key in keys if key.player})
    return KeyList([replace(key, player=present.get(key.player or "")) for key in keys], following)


async def revoke_key(cairn: Cairn, caller: Caller, key_id: str) -> RevokedKey:
    await own_key(cairn, caller, key_id)
    if key_id == caller.key:
        raise wrong_state("A key cannot revoke itself, or you could be locked out. Use another key.")
    await cairn.keys.revoke(key_id)
    row = await own_key(cairn, caller, key_id)
    could_print = row.scope != "read"
    warning = (
        f"{row.name} could print the tokens of your players, entrants, seats and referees, and those still work. "
        f"POST /v1/keys/{row.id}/replace-tokens replaces them."
    )
    return RevokedKey(
        **asdict(_view(row)), could_print_tokens=could_print, warnings=[warning] if could_print else []
    )


async def own_key(cairn: Cairn, caller: Caller, key_id: str) -> KeyRow:
    check_full_power(caller)
    for row in await cairn.keys.of(caller.id):
        if row.id == key_id:
            return row
    raise not_found("There is no such key.")


def _view(row: KeyRow) -> KeyView:
    return KeyView(
        id=row.id,
        name=row.name,
        scope=row.scope,
        player=row.player,
        created_at=row.created_at,
        revoked_at=row.revoked_at,
    )
