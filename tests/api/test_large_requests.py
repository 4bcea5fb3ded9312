"""Requests that are too large to read, or to read before knowing who sends them."""

import json
import re
import socket
from contextlib import contextmanager

import pytest

from service.api.bodies import COMMAND_BYTES, UPLOAD_BYTES
from service.api.routes import OPERATIONS
from service.cli.header_limit import HEADER_BYTES
from tests.support.tournaments import Cup

GET = b"GET /healthz HTTP/1.1\r\nHost: x\r\n"
LAST = GET + b"Connection: close\r\n"
LARGE_BODIES = [operation for operation in OPERATIONS if operation.body_limit > COMMAND_BYTES]


@contextmanager
def sent(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(request)
        with connection.makefile("rb") as answers:
            yield answers


def statuses(server, request):
    with sent(server, request) as answers:
        return [int(status) for status in re.findall(rb"HTTP/1.1 (\d+)", answers.read())]


def padded(start, size):
    return start + b"X: " + b"a" * (size - len(start) - 7) + b"\r\n\r\n"


def chunked(server):
    body = json.dumps({"game": "pebble_poking", "players": [{"name": "Ada"}, {"name": "Bo"}]})
    return (
        f"POST /v1/matches HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {server.organizer_key}\r\n"
        f"Connection: close\r\nTransfer-Encoding: chunked\r\n\r\n{len(body):x}\r\n{body}\r\n0\r\n"
    ).encode()


def test_the_limit_is_64_kib_for_each_request_of_a_connection(server):
    assert statuses(server, padded(LAST, 64 * 1024)) == [200]
    assert statuses(server, padded(LAST, 64 * 1024 + 1)) == [431]
    assert statuses(server, padded(GET, 60_000) * 2 + padded(LAST, 60_000)) == [200] * 3
    assert statuses(server, (GET + b"\r\n") * 2 + padded(LAST, 70_000)) == [200, 200, 431]


@pytest.mark.parametrize(
    "start",
    [b"GET /" + b"a" * 70_000, GET + b"X: " + b"a" * 70_000, GET + b"a" * 70_000, GET + b"a: b\r\n" * 12_000],
    ids=["address", "value", "name", "many"],
)
def test_the_refusal_does_not_wait_for_the_end(server, start):
    assert statuses(server, start) == [431]


def test_a_client_that_sends_it_all_first_still_gets_the_problem(api):
    problem = api.refused(431, "GET", "/healthz", headers={"X": "a" * 8 * 2**20})
    assert problem["code"] == "too_large" and "64 KiB" in problem["detail"]


def test_trailers_count_and_bodies_do_not(server, api):
    assert statuses(server, chunked(server) + b"X: a\r\n\r\n") == [201]
    assert statuses(server, chunked(server) + b"X: " + b"a" * 70_000 + b"\r\n\r\n") == [431]
    assert statuses(server, chunked(server) + b"a: b\r\n" * 12_000) == [431]
    cup = Cup(api, 0, start=False)
    body = b'{"entrants": [{"name": "Ada"}]' + b" " * 4 * HEADER_BYTES + b"}"
    assert api.send("POST", f"{cup.path}/entrants", content=body).status_code == 201


def test_every_route_with_a_large_body_says_who_may_call():
    assert LARGE_BODIES and [operation.path for operation in LARGE_BODIES if operation.admit is None] == []


@pytest.mark.parametrize("route", ["/v1/card-sets", "{cup}/entrants", "{cup}/seeding"])
def test_whoever_may_not_call_is_refused_before_sending_a_large_body(server, api, route):
    cup = Cup(api, 2, start=False)
    for token, status in ((cup.tokens[1], b"403"), (api.new_match()[1][0], b"403"), ("unknown", b"401")):
        head = (
            f"POST {route.format(cup=cup.path)} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Length: {UPLOAD_BYTES}\r\nExpect: 100-continue\r\n\r\n"
        )
        with sent(server, head.encode()) as answers:
            assert answers.readline().split()[1] == status
