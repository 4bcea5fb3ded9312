"""Clients that try again, at either process, and keep a record of all that they were told."""

import asyncio
import json
import secrets
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

import httpx

from tests.support.server import ORGANIZER_KEY

RETRY_SECONDS = 0.1


class DamagedStream(Exception):
    pass


@dataclass
class Following:
    """What one spectator saw of a stream over all their connections, as (version, hash)."""

    stream: str
    seen: list = field(default_factory=list)
    resumptions: int = 0
    # The version that they must reach, once it is known.
    through: int | None = None
    # The stream and entry that the service named, if it turned them away for damage.
    damage: tuple | None = None
    # How their latest attempt to connect went, for the report of a feed that stops short.
    latest: str = ""

    @property
    def last(self):
        return self.seen[-1][0] if self.seen else 0


@dataclass
class Ledger:
    # As (stream, version, hash).
    receipts: list = field(default_factory=list)
    # For a command that was sent again: its receipt, and when the attempt began that was answered.
    retried: dict = field(default_factory=dict)
    statuses: Counter = field(default_factory=Counter)
    followings: list = field(default_factory=list)
    tournaments: list = field(default_factory=list)
    # The ids that a bot heard of the organizer's feed, over all its connections.
    heard: list = field(default_factory=list)
    refused_as_damaged: set = field(default_factory=set)


class Clients:
    def __init__(self, urls, chance):
        self.ledger = Ledger()
        self._urls, self._chance = urls, chance
        options = {"timeout": 60, "trust_env": False, "limits": httpx.Limits(max_connections=None)}
        self._http, self._feeds = httpx.AsyncClient(**options), httpx.AsyncClient(**options)

    async def aclose(self):
        await self._http.aclose()
        await self._feeds.aclose()

    def key_for_retry(self, key):
        return key

    async def call(self, path, body=None, token=ORGANIZER_KEY, at=None):
        """GET, or POST if there is a body, until there is a verdict. None if another command got there first."""
        method, key, retried = "GET" if body is None else "POST", secrets.token_hex(8), False
        while True:
            headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": key}
            url, sent_at = (at or self._chance.choice(self._urls)) + path, datetime.now(UTC)
            with suppress(httpx.TransportError):
                response = await self._http.request(method, url, json=body, headers=headers)
                self.ledger.statuses[response.status_code] += 1
                if response.status_code < 500:
                    break
            key, retried = self.key_for_retry(key), True
            await asyncio.sleep(RETRY_SECONDS)
        if response.status_code == 409:
            if (problem := response.json())["code"] == "damaged":
                self.ledger.refused_as_damaged.add(problem["stream"])
                raise DamagedStream(problem["detail"])
            return None
        assert response.is_success, f"{method} {path} {body}: {response.text}"
        answer = response.json()
        if body is not None:
            receipt = tuple(answer["receipt"][name] for name in ("stream", "version", "hash"))
            self.ledger.receipts.append(receipt)
            if retried:
                self.ledger.retried[receipt] = sent_at
        return answer

    async def follow(self, path, following):
        """Until cancelled, or turned away for damage."""
        self.ledger.followings.append(following)
        while True:
            url, headers = (
                f"{self._chance.choice(self._urls)}{path}/live",
                {"Last-Event-ID": str(following.last)},
            )
            with suppress(httpx.TransportError):
                following.latest = "no answer"
                async with self._feeds.stream("GET", url, headers=headers) as response:
                    following.latest = f"status {response.status_code}"
                    self.ledger.statuses[response.status_code] += 1
                    if response.status_code == 409:
                        problem = json.loads(await response.aread())
                        assert problem["code"] == "damaged", problem
                        following.damage = problem["stream"], problem["version"]
                        return
                    following.resumptions += response.is_success and following.last > 0
                    async for id, entry in _events(response):
                        following.seen.append((int(id), entry["hash"]))
            await asyncio.sleep(RETRY_SECONDS)

    async def follow_the_organizer(self):
        """Until cancelled."""
        heard = self.ledger.heard
        while True:
            url = f"{self._chance.choice(self._urls)}/v1/events/live"
            headers = {
                "Authorization": f"Bearer {ORGANIZER_KEY}",
                "Last-Event-ID": heard[-1] if heard else "",
            }
            with suppress(httpx.TransportError):
                async with self._feeds.stream("GET", url, headers=headers) as response:
                    self.ledger.statuses[response.status_code] += 1
                    async for id, _ in _events(response):
                        heard.append(id)
            await asyncio.sleep(RETRY_SECONDS)


async def _events(response):
    rest = b""
    async for chunk in response.aiter_bytes():
        *events, rest = (rest + chunk).split(b"\n\n")
        for event in events:
            fields = dict(line.split(b": ", 1) for line in event.splitlines())
            if b"id" in fields:
                yield fields[b"id"].decode(), json.loads(fields[b"data"])
