"""Routes for playing and watching a match."""

from domain.match.commands import GiveLink, Ready
from domain.match.outbound import EntryView, GameMove, MatchView
from domain.proof.receipts import Receipt
from domain.refusal import not_found
from service.api.operation import Call, Feed, operation
from service.usecases.matches import listing, play, reading
from service.usecases.paging import AtQuery, LiveQuery, LogQuery, ReplayQuery

_NEWEST = AtQuery()


@operation("POST", "/v1/matches", status=201)
async def create_match(call: Call, body: play.NewMatch) -> play.CreatedMatch:
    """Create a match, with a token for each seat."""
    return await play.create_match(call.cairn, call.caller, body, call.terms)


@operation("GET", "/v1/matches")
async def list_matches(call: Call, query: listing.MatchQuery) -> listing.MatchList:
    """List matches, newest first.

    An organizer gets their own and the public ones, a referee their tournament's, and a player their own.
    """
    return await listing.list_matches(call.cairn, call.caller, query)


@operation("GET", "/v1/matches/{id}")
async def get_match(call: Call, id: str, query: AtQuery) -> MatchView:
    """The match as the caller may see it, now or at an earlier version."""
    return await reading.view_match(call.cairn, call.caller, id, query.at)


@operation("POST", "/v1/matches/{id}/ready")
async def get_ready(call: Call, id: str, body: Ready) -> play.MatchResult:
    """Say that a seat is ready, with a nonce for the dice if you like.

    An official who names no seat readies everyone. With joint dice each player sends their own `anchor` instead.
    """
    return await play.get_ready(call.cairn, call.caller, id, body, call.terms)


@operation("POST", "/v1/matches/{id}/links")
async def give_link(call: Call, id: str, body: GiveLink) -> play.MatchResult:
    """With joint dice, give the next link of your chain, while the view's `links_owed` lists your seat.

    The last link to arrive brings the pending move's events, or starts play.
    """
    return await play.give_link(call.cairn, call.caller, id, body, call.terms)


@operation("POST", "/v1/matches/{id}/moves", shown_body=GameMove)
async def make_move(call: Call, id: str, body: bytes) -> play.MatchResult:
    """Make a move, such as one of the view's `legal_moves`, or resign."""
    return await play.make_move(call.cairn, call.caller, id, body, call.terms)


@operation("GET", "/v1/matches/{id}/tokens", needs_token=True)
async def get_seat_tokens(call: Call, id: str) -> play.SeatTokens:
    """Read the seats' tokens again."""
    return await play.read_tokens(call.cairn, call.caller, id)


@operation("POST", "/v1/matches/{id}/seats/{seat}/token")
async def replace_seat_token(call: Call, id: str, seat: str) -> play.ReplacedToken:
    """Replace a seat's token. The old one stops working."""
    return await play.replace_token(call.cairn, call.caller, id, seat_number(seat), call.terms)


@operation("GET", "/v1/matches/{id}/receipt")
async def get_match_receipt(call: Call, id: str, query: AtQuery = _NEWEST) -> Receipt:
    """A signed receipt for the newest entry, or for an earlier one."""
    if query.at is not None:
        return await reading.receipt_at(call.cairn, call.caller, id, query.at)
    return await reading.newest_receipt(call.cairn, call.caller, id)


@operation("GET", "/v1/matches/{id}/log")
async def get_match_log(call: Call, id: str, query: LogQuery) -> reading.MatchLog:
    """The entries, each with a sentence."""
    return await reading.read_log(call.cairn, call.caller, id, query)


@operation("GET", "/v1/matches/{id}/replay")
async def get_replay(call: Call, id: str, query: ReplayQuery) -> reading.Replay:
    """The entries, each with the state and scores after it. A roll of joint dice is one step, that of its last link."""
    return await reading.read_replay(call.cairn, call.caller, id, query)


@operation("GET", "/v1/matches/{id}/live", shown_answer=EntryView)
async def follow_match(call: Call, id: str, query: LiveQuery) -> Feed:
    """Server-sent events: each entry of the log, from the first or after `Last-Event-ID`.

    With the header `Prefer: words`, a `words` event also comes at first, and when a name changes or a look is recorded.
    With `Prefer: receipts`, a `receipt` event comes before each entry that makes a draw of joint dice pending.
    """
    after = call.resume_after(query.after)
    preferred = set(map(bytes.strip, call.headers.get(b"prefer", b"").split(b",")))
    feed = await reading.follow_match(
        call.cairn,
        call.caller,
        id,
        after,
        call.recheck,
        query.heartbeat,
        words=b"words" in preferred,
        receipts=b"receipts" in preferred,
    )
    return Feed(feed)


def seat_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 4):
        raise not_found("There is no such seat: seats are numbered from 0.")
    return int(text)
