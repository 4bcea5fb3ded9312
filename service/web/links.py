"""Links for phones, as QR codes."""

import asyncio
import re
from io import BytesIO
from typing import Annotated, NamedTuple
from urllib.parse import quote

import segno
from msgspec import Meta, Struct

from domain.refusal import Refusal
from domain.stream import Record
from service.api.operation import Call, Document, operation
from service.usecases.access import as_organizer
from service.usecases.kinds.matches import MATCHES
from service.usecases.matches import play, reading
from service.usecases.players import roster
from service.usecases.tournaments import entrants
from service.usecases.tournaments.commanding import load_if_visible

CODES_AT_ONCE = 100
# Scanners need this many blank modules around a code.
QUIET_ZONE = 4

Origin = Annotated[str, Meta(max_length=200, pattern=r"^https?://[^\s/?#@]+(/[^\s?#]*)?$")]


class AddressQuery(Record, frozen=True):
    # Where the links point.
    address: Origin


class LinkQuery(AddressQuery, frozen=True):
    # One player's, entrant's or referee's id, or a seat's number. Otherwise every player's link.
    only: Annotated[str, Meta(max_length=100)] | None = None
    after: Annotated[int, Meta(ge=0)] = 0


class Link(Struct):
    name: str
    url: str
    # The QR code: an SVG path to be stroked, in a square of this size.
    path: str
    size: int


class Links(Struct):
    links: list[Link]
    next: int | None


class _Holder(NamedTuple):
    name: str
    # Where their link leads, unless they are a player with a link of their own.
    path: str | None
    player: str | None = None


@operation("GET", "/desk/links/{id}", needs_token=True)
async def personal_links(call: Call, id: str, query: LinkQuery) -> Links:
    """Of a match, a tournament or "players". The tokens are looked up here and only travel in the answer's body."""
    find = _players if id == "players" else _seats if id.startswith(MATCHES.prefix) else _entrants
    people = await find(call, id, query.only)
    end = query.after + CODES_AT_ONCE
    address = query.address.rstrip("/")
    paths = [(each.name, await _path_of(call, id, each)) for each in people[query.after : end]]
    drawn = await asyncio.to_thread(lambda: [_link(name, address + to) for name, to in paths if to])
    return Links(drawn, end if end < len(people) else None)


@operation("GET", "/t/{id}/code.svg")
async def public_code(call: Call, id: str, query: AddressQuery) -> Document:
    """For the projector: the way to the tournament's page."""
    head = await load_if_visible(call.cairn, call.caller, id)
    code = segno.make_qr(f"{query.address.rstrip('/')}/t/{head.stream}")
    drawing = BytesIO()
    code.save(drawing, kind="svg", light="#fff", omitsize=True)
    return Document(drawing.getvalue(), "image/svg+xml")


async def _seats(call: Call, id: str, only: str | None) -> list[_Holder]:
    tokens = (await play.read_tokens(call.cairn, call.caller, id)).tokens
    seats = (await reading.view_match(call.cairn, call.caller, id, None)).seats
    return [_Holder(one.name, _to_play(tokens[one.seat])) for one in seats if only in (None, str(one.seat))]


async def _entrants(call: Call, id: str, only: str | None) -> list[_Holder]:
    tokens = await entrants.read_tokens(call.cairn, call.caller, id)
    players = [
        _Holder(one.name, _to_play(str(one.token)), one.player)
        for one in tokens.entrants
        if only in (None, one.id)
    ]
    referees = [
        _Holder(one.name, f"/desk#key={quote(one.token)}") for one in tokens.referees if only == one.id
    ]
    return sorted(players, key=lambda player: player.name.casefold()) + referees


async def _players(call: Call, id: str, only: str | None) -> list[_Holder]:
    everyone = await call.cairn.rosters.of(as_organizer(call.caller).id)
    found = [
        _Holder(one.name or "", None, one.id) for one in everyone if one.is_listed and only in (None, one.id)
    ]
    return sorted(found, key=lambda player: (player.name.casefold(), player.player))


async def _path_of(call: Call, id: str, holder: _Holder) -> str | None:
    """A linked entrant gets the player's lasting link, which opens at this event."""
    if holder.player is None:
        return holder.path
    try:
        token = (await roster.read_token(call.cairn, call.caller, holder.player)).token
    except Refusal:
        # The player is erased or unreadable, which an entrant's own token outlasts.
        return holder.path
    return _to_play(token, "" if id == "players" else f"/{id}")


def _to_play(token: str, event: str = "") -> str:
    return f"/play{event}#token={quote(token)}"


def _link(name: str, url: str) -> Link:
    rows = segno.make_qr(url, error="m").matrix
    path = "".join(
        f"M{run.start() + QUIET_ZONE} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows, start=QUIET_ZONE)
        for run in re.finditer(b"\1+", row)
    )
    return Link(name, url, path, len(rows) + 2 * QUIET_ZONE)
