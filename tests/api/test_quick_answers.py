"""A move's answer is sent in one write, and is what it would be through ASGI."""

import json
import socket
import sys
import time
from http.client import parse_headers

import pytest

from tests.support.client import Client


def move_request(path, token, extra=""):
    body = '{"type":"resign"}'
    head = f"POST {path}/moves HTTP/1.1\r\nhost: test\r\nauthorization: Bearer {token}\r\n{extra}"
    return f"{head}content-length: {len(body)}\r\n\r\n{body}".encode()


def read_answer(reader):
    assert reader.readline() == b"HTTP/1.1 200 OK\r\n"
    headers = parse_headers(reader)
    return headers, json.loads(reader.read(int(headers["content-length"])))


@pytest.fixture
def wire(server):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    with connection, connection.makefile("rb") as reader:
        yield connection, reader


def test_a_move_has_the_same_headers_whichever_way_it_is_sent(api, wire):
    connection, reader = wire
    answers = []
    for extra in ("", "connection: close\r\n"):
        path, tokens = api.new_match()
        connection.sendall(move_request(path, tokens[0], f"x-request-id: mine\r\n{extra}"))
        answers.append(read_answer(reader)[0])
    quick, usual = answers
    assert reader.read() == b""
    assert sorted([*quick, "connection"]) == sorted(usual)
    assert all(quick[name] == usual[name] for name in quick if name not in ("date", "content-length"))
    assert quick["x-request-id"] == "mine"


def test_pipelined_moves_are_answered_in_order(api, wire):
    connection, reader = wire
    matches = [api.new_match() for _ in range(3)]
    connection.sendall(b"".join(move_request(path, tokens[0]) for path, tokens in matches))
    assert [f"/v1/matches/{read_answer(reader)[1]['match']['id']}" for _ in matches] == [
        path for path, _ in matches
    ]


def test_a_move_is_counted(api):
    def counted():
        sample = 'cairn_requests_total{method="POST",route="/v1/matches/{id}/moves",status="200"} '
        return float(api.send("GET", "/metrics").text.partition(sample)[2].partition("\n")[0] or 0)

    path, tokens = api.new_match()
    before = counted()
    api.post(f"{path}/moves", {"type": "resign"}, token=tokens[0])
    assert counted() == before + 1


def test_a_connection_is_closed_once_it_has_been_idle_since_its_last_move(start_server):
    script = "from service.cli import main, workers; workers.KEEP_ALIVE_SECONDS = 1; main.main()"
    server = start_server(command=(sys.executable, "-c", script))
    matches = [Client(server).new_match() for _ in range(2)]
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    with connection, connection.makefile("rb") as reader:
        for path, tokens in matches:
            sent_at = time.monotonic()
            connection.sendall(move_request(path, tokens[0]))
            read_answer(reader)
        assert reader.read() == b""
        assert time.monotonic() - sent_at >= 1
