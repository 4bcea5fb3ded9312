"""Sending an answer or a refusal, with the headers that all of them carry."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

from domain.refusal import Refusal
from service.api import problems

Headers = list[tuple[bytes, bytes]]

ALWAYS: Headers = [(b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")]


async def refuse(send: Any, refusal: Refusal, more_headers: Mapping[str, str] | None = None) -> None:
    status, headers, body = problems.problem_answer(refusal)
    headers |= {"content-type": problems.MEDIA_TYPE, **(more_headers or {})}
    await send_whole(send, status, [*raw_headers(headers), *ALWAYS], [body])


async def send_whole(send: Any, status: int, headers: Headers, pieces: Sequence[bytes]) -> None:
    headers = [*headers, (b"content-length", b"%d" % sum(map(len, pieces)))]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    for piece in pieces[:-1]:
        await send({"type": "http.response.body", "body": piece, "more_body": True})
        # To a quick reader, `send` never has to wait.
        await asyncio.sleep(0)
    await send({"type": "http.response.body", "body": pieces[-1]})


async def send_no_body(send: Any, status: int, headers: Headers) -> None:
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": b""})


def raw_headers(headers: Mapping[str, str]) -> Headers:
    return [(name.lower().encode(), value.encode()) for name, value in headers.items()]
