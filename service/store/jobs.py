"""Running jobs. Each is claimed by a committed lease, so a dead process's jobs come free by themselves."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from time import monotonic
from typing import Any

import msgspec
from msgspec import Struct

from domain.refusal import Code, Refusal
from service.store.damage import Damaged
from service.store.database import Database

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=3)
RENEW_SECONDS = 1.0
POLL_SECONDS = 0.1
AT_ONCE = 32
LONGEST_BACKOFF_SECONDS = 60
# A job that only met an outage goes on soon after it.
_OUTAGE_BACKOFF_SECONDS = 2

_THESE = "(stream, version, kind) IN (SELECT * FROM unnest($1::text[], $2::int[], $3::text[]))"


class Claimed(Struct, frozen=True):
    stream: str
    version: int
    kind: str
    payload: Any
    attempts: int


class Backlog(Struct, frozen=True):
    due: int
    failing: int
    lag_seconds: float


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._clock = database.clock
        self._wake = asyncio.Event()
        self._running: dict[asyncio.Task[None], Claimed] = {}
        self._done: list[Claimed] = []
        self.failures = 0

    def wake(self) -> None:
        self._wake.set()

    async def backlog(self) -> Backlog:
        (row,) = await self._database.fetch(
            "SELECT count(*), count(last_error), coalesce(extract(epoch FROM $1 - min(due_at)), 0)::float8"
            " FROM jobs WHERE due_at <= $1",
            self._clock.now(),
        )
        return Backlog(*row)

    async def pending(self, kind: str, mentioning: str) -> bool:
        """Whether a job of this kind has yet to finish whose payload has this key, or lists this string."""
        # Counted, because with a LIMIT the planner would sooner parse every payload than use the index.
        query = "SELECT count(*) FROM jobs WHERE kind = $1 AND payload IS NOT NULL AND payload::jsonb ? $2"
        return bool(await self._database.value(query, kind, mentioning))

    async def waiting_for(self, stream: str) -> bool:
        """Whether any job of this stream's entries is due and not done."""
        query = "SELECT true FROM jobs WHERE stream = $1 AND due_at <= $2 LIMIT 1"
        return bool(await self._database.value(query, stream, self._clock.now()))

    async def streams_with(self, kind: str) -> list[str]:
        return [
            row[0]
            for row in await self._database.fetch("SELECT DISTINCT stream FROM jobs WHERE kind = $1", kind)
        ]

    async def work(self, handle: Callable[[Claimed], Awaitable[None]]) -> None:
        """Until cancelled."""
        renewed_at, setbacks = monotonic(), None
        try:
            while True:
                self._wake.clear()
                try:
                    await self._clear_done()
                    if setbacks != (seen := self._clock.setbacks):
                        await self._bring_forward()
                        setbacks = seen
                    if monotonic() - renewed_at > RENEW_SECONDS:
                        renewed_at = monotonic()
                        await self._put_off(list(self._running.values()), LEASE)
                    for job in await self._claim(AT_ONCE - len(self._running)):
                        task = asyncio.create_task(self._run(job, handle))
                        self._running[task] = job
                        task.add_done_callback(self._running.pop)
                except Refusal:
                    await asyncio.sleep(POLL_SECONDS)
                except Exception:
                    log.exception("jobs could not be claimed")
                    await asyncio.sleep(RENEW_SECONDS)
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await self._wake.wait()
        finally:
            for task in self._running:
                task.cancel()
            await asyncio.gather(*self._running, return_exceptions=True)

    async def _bring_forward(self) -> None:
        """Takes back the dates that a clock gave to jobs, leases and retries while it was ahead."""
        await self._database.fetch(
            """
            UPDATE jobs SET
                due_at = CASE WHEN at_once THEN least(due_at, $1) ELSE due_at END,
                run_at = CASE WHEN at_once THEN $1 ELSE greatest(due_at, $1) END
            WHERE (at_once AND due_at > $1) OR run_at > greatest(due_at, $1 + $2::interval)
            """,
            self._clock.now(),
            timedelta(seconds=LONGEST_BACKOFF_SECONDS),
        )

    async def _claim(self, room: int) -> list[Claimed]:
        if room <= 0:
            return []
        now = self._clock.now()
        rows = await self._database.fetch(
            """
            WITH due AS MATERIALIZED (
                SELECT stream, version, kind FROM jobs WHERE run_at <= $1
                ORDER BY run_at LIMIT $3 FOR UPDATE SKIP LOCKED
            )
            UPDATE jobs SET run_at = $2, attempts = attempts + 1 FROM due
            WHERE (jobs.stream, jobs.version, jobs.kind) = (due.stream, due.version, due.kind)
            RETURNING jobs.stream, jobs.version, jobs.kind, payload, attempts
            """,
            now,
            now + LEASE,
            room,
        )
        return [
            Claimed(row[0], row[1], row[2], row[3] and msgspec.json.decode(row[3]), row[4]) for row in rows
        ]

    async def _run(self, job: Claimed, handle: Callable[[Claimed], Awaitable[None]]) -> None:
        try:
            await handle(job)
        except Damaged:
            # Not failing and not late, since no retry would help. It is kept in case the stream is repaired.
            later = self._clock.now() + timedelta(seconds=LONGEST_BACKOFF_SECONDS)
            with suppress(Refusal):
                query = f"UPDATE jobs SET due_at = $4, run_at = $4, last_error = NULL WHERE {_THESE}"
                await self._database.fetch(query, *_keys([job]), later)
        except Exception as error:
            self.failures += 1
            where = {"stream": job.stream, "version": job.version, "job": job.kind, "attempts": job.attempts}
            log.error("a job failed: %s", error, exc_info=not isinstance(error, Refusal), extra=where)
            in_outage = isinstance(error, Refusal) and error.code == Code.UNAVAILABLE
            longest = _OUTAGE_BACKOFF_SECONDS if in_outage else LONGEST_BACKOFF_SECONDS
            wait = timedelta(seconds=min(0.1 * 2 ** min(job.attempts, 20), longest))
            # If even this fails, the lease runs out instead.
            with suppress(Refusal):
                await self._put_off([job], wait, repr(error)[:500])
        else:
            self._done.append(job)
        self.wake()

    async def _clear_done(self) -> None:
        if self._done:
            done, self._done = self._done, []
            await self._database.fetch(f"DELETE FROM jobs WHERE {_THESE}", *_keys(done))

    async def _put_off(self, jobs: list[Claimed], wait: timedelta, error: str | None = None) -> None:
        if jobs:
            query = f"UPDATE jobs SET run_at = $4, last_error = coalesce($5, last_error) WHERE {_THESE}"
            await self._database.fetch(query, *_keys(jobs), self._clock.now() + wait, error)


def _keys(jobs: list[Claimed]) -> tuple[list[str], list[int], list[str]]:
    return [job.stream for job in jobs], [job.version for job in jobs], [job.kind for job in jobs]
