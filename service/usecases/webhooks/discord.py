"""Events as messages in a Discord channel."""

import re
from collections.abc import Sequence

from msgspec import json
from msgspec.structs import replace

from service.usecases.notices.views import FeedEvent
from service.usecases.webhooks.addresses import Address

# Discord takes only a few messages in a row, so events share them while more than this many wait.
FEW_WAITING = 8
MOST_IN_A_MESSAGE = 20

_LONGEST_MESSAGE = 2_000
_MOST_MENTIONS = 100
_SUPPRESS_EMBEDS = 1 << 2
_HOSTS = re.compile(r"((ptb|canary|www)\.)?discord(app)?\.com\.?")
_PATH = re.compile(r"/api(?:/v[0-9]+)?/webhooks/([0-9]+)/[\w-]+/?")
_ID = re.compile(r"[1-9][0-9]{16,19}")
# Marks that count anywhere, the slash of a link, the colon of an emoji, and what begins a heading or a list.
_MARKUP = re.compile(r"[\\*_~|`<>\[\]/]|:(?=[\w+-]+:)|^[#+-]|(?<=[0-9])\.(?= )")


def is_discord(address: Address) -> bool:
    """By its path too, which a proxy for Discord shares."""
    path = _PATH.fullmatch(address.path)
    return path is not None and bool(_HOSTS.fullmatch(address.host) or _ID.fullmatch(path[1]))


def is_other_discord_page(address: Address) -> bool:
    """Such as a channel's link or an invitation, which would take a message and show it nowhere."""
    return bool(_HOSTS.fullmatch(address.host) or address.host == "discord.gg") and not is_discord(address)


def confirming(address: Address) -> Address:
    """Without `wait`, Discord answers before it has saved the message, and may then lose it."""
    if not _PATH.fullmatch(address.path):
        return address
    others = [pair for pair in address.query.split("&") if pair and pair.partition("=")[0] != "wait"]
    return replace(address, query="&".join([*others, "wait=true"]))


def message(events: Sequence[FeedEvent]) -> tuple[bytes, int]:
    """The body for as many of the first events as fit, and how many those are."""
    lines: list[str] = []
    users: list[str] = []
    for event in events:
        called = _called(event)
        line = _line(event, called)
        is_full = (
            _length("\n".join([*lines, line])) > _LONGEST_MESSAGE or len(users + called) > _MOST_MENTIONS
        )
        if lines and is_full:
            break
        lines.append(line)
        users += [id for id in called if id not in users]
    body = {
        "content": "\n".join(lines),
        "allowed_mentions": {"parse": [], "users": users},
        "flags": _SUPPRESS_EMBEDS,
    }
    return json.encode(body), len(lines)


def _called(event: FeedEvent) -> list[str]:
    if not event.type.endswith((".called", ".overdue")):
        return []
    # One that was copied as a mention is <@id> or <@!id>.
    ids = ((each.external_id or "").lstrip("<@!").removesuffix(">") for each in event.data.entrants)
    # Discord refuses a whole message over one id that does not fit in 63 bits.
    return list(dict.fromkeys(id for id in ids if _ID.fullmatch(id) and int(id) < 2**63))


def _line(event: FeedEvent, called: Sequence[str]) -> str:
    text = event.text
    if event.data.status in ("pending", "waiting"):
        # Only officials are shown a stranger's name until it has a place.
        text = f"{event.data.tournament_name}: someone new asks for a place."
    end = "".join(f" <@{id}>" for id in called) + f" <{event.url}>"
    text, room = _as_plain_text(text), _LONGEST_MESSAGE - _length(end)
    if _length(text) > room:
        cut = text.encode("utf-16-le")[: 2 * (room - 1)].decode("utf-16-le", "ignore")
        text = cut.rstrip("\\") + "…"
    return text + end


def _as_plain_text(text: str) -> str:
    # `allowed_mentions` is what stops a ping. The invisible space keeps a name from looking like one.
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split())).replace("@", "@\u200b")


def _length(text: str) -> int:
    """In the larger of the two ways to count characters."""
    return len(text.encode("utf-16-le")) // 2
