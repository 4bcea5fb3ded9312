"""A player of any game. It knows only the API and the `legal_moves` of its view."""

import asyncio
import random
import secrets
from collections.abc import Mapping
from typing import Any

import httpx

from domain.dice import previous_link

ATTEMPTS = 30
# Random play need not ever win, so the bots resign a match that has run this long.
LONGEST_MATCH = 2000


class Refused(Exception):
    def __init__(self, response: httpx.Response) -> None:
        request = response.request
        super().__init__(f"{request.method} {request.url.path} got {response.status_code}: {response.text}")
        self.status = response.status_code


async def call(
    http: httpx.AsyncClient, token: str, path: str, body: object = None, wait_out: tuple[int, ...] = ()
) -> Any:
    """GET, or POST if there is a body. The idempotency key makes it safe to try again."""
    method = "GET" if body is None else "POST"
    headers = {"Authorization": f"Bearer {token}"}
    if body is not None:
        headers["Idempotency-Key"] = secrets.token_hex(16)
    for attempts_left in reversed(range(ATTEMPTS)):
        try:
            response = await http.request(method, path, json=body, headers=headers)
        except httpx.TransportError:
            if not attempts_left:
                raise
            await asyncio.sleep(1)
            continue
        if response.status_code not in (429, 503, *wait_out):
            break
        await asyncio.sleep(float(response.headers.get("Retry-After", 1)))
    if response.is_error:
        raise Refused(response)
    return response.json()


def choose_move(view: Mapping[str, Any], chance: random.Random) -> dict[str, Any] | None:
    if view["version"] > LONGEST_MATCH and view["you"] is not None:
        return {"type": "resign"}
    return chance.choice(view["legal_moves"]) if view["legal_moves"] else None


class Chain:
    """A seat's part in joint dice. Place n of `links` holds link n, and place 0 the anchor."""

    def __init__(self) -> None:
        links = [secrets.token_hex(32)]
        for _ in range(LONGEST_MATCH):
            links.append(previous_link(links[-1]))
        self.links = links[::-1]

    def link_for(self, view: Mapping[str, Any], seat: int) -> str | None:
        """None if the seat got ready with another chain, as before a restart of the bot."""
        is_own = view["anchors"][seat] == self.links[0]
        return self.links[view["pending_draw"]["number"]] if is_own else None


def _next_request(
    view: Mapping[str, Any], seat: int, chains: dict[int, Chain], chance: random.Random
) -> tuple[str, dict[str, Any] | None]:
    if view["status"] not in ("waiting", "playing"):
        return "moves", None
    if seat in view["links_owed"] and view["version"] <= LONGEST_MATCH:
        link = chains[seat].link_for(view, seat) if seat in chains else None
        return "links", {"link": link} if link else None
    if view["status"] == "playing" or view["links_owed"]:
        return "moves", choose_move(view, chance)
    if seat not in view["waiting_on"]:
        return "ready", None
    if not view["joint_dice"]:
        return "ready", {"nonce": secrets.token_hex(8)}
    chains[seat] = Chain()
    return "ready", {"anchor": chains[seat].links[0]}


async def play_match(
    http: httpx.AsyncClient,
    match: str,
    tokens: Mapping[int, str],
    pause: float = 0,
    seed: int | None = None,
    scorekeeper: str | None = None,
) -> Any:
    """Play the seats that have a token here, each by its own, and give the last view. `pause` is in seconds.

    `scorekeeper` is an official's key, for a game that waits on no seat because an official enters its moves.
    """
    path, chance = f"/v1/matches/{match}", random.Random(seed)
    chains: dict[int, Chain] = {}
    view = await call(http, tokens[min(tokens)], path)
    moved = False
    while view["status"] not in ("finished", "void"):
        seat = chance.choice([seat for seat in view["waiting_on"] if seat in tokens] or list(tokens))
        token = scorekeeper if scorekeeper and not view["waiting_on"] else tokens[seat]
        # Any seat's answer says all that a link needs. A move needs the seat's own view.
        if not (moved and (seat in view["links_owed"] or (view["you"] == seat and view["waiting_on"]))):
            view = await call(http, token, path)
        route, body = _next_request(view, seat, chains, chance)
        moved = False
        if body is not None:
            try:
                view, moved = (await call(http, token, f"{path}/{route}", body))["match"], True
            except Refused as refusal:
                # A clock or a referee may have got there first.
                if refusal.status != 409:
                    raise
        if moved and tokens.keys() & view["links_owed"]:
            # The pause is for those who watch, and a link shows them nothing.
            continue
        # With joint dice, a person's every roll waits for the bot's link.
        is_prompt = view["joint_dice"] or len(tokens) == len(view["seats"])
        await asyncio.sleep(pause if moved else max(pause, 0.05 if is_prompt else 0.3))
    return view
