"""The API as a test uses it."""

import json
import time
from contextlib import contextmanager

import httpx

ORGANIZER = object()

_http = httpx.Client(timeout=60, trust_env=False, limits=httpx.Limits(keepalive_expiry=1))


class Client:
    """`token` is the organizer's key unless given; None is a spectator."""

    def __init__(self, server):
        self.server = server

    def _headers(self, token, headers):
        token = self.server.organizer_key if token is ORGANIZER else token
        return ({"Authorization": f"Bearer {token}"} if token else {}) | (headers or {})

    def send(self, method, path, body=None, *, token=ORGANIZER, headers=None, **options):
        """The response, whatever its status."""
        return _http.request(
            method, self.server.url + path, json=body, headers=self._headers(token, headers), **options
        )

    def get(self, path, **options):
        return succeeded(self.send("GET", path, **options))

    def post(self, path, body=None, **options):
        return succeeded(self.send("POST", path, body, **options))

    def refused(self, status, method, path, body=None, **options):
        """The problem, checked for its status and shape."""
        response = self.send(method, path, body, **options)
        assert response.status_code == status, response.text
        assert response.headers["content-type"] == "application/problem+json"
        problem = response.json()
        assert problem["status"] == status and problem["code"] and problem["detail"]
        return problem

    def new_match(self, game="pebble_poking", names=("Ada", "Bo"), ready=True, **fields):
        """The match's path and its seats' tokens."""
        created = self.post(
            "/v1/matches", {"game": game, "players": [{"name": name} for name in names], **fields}
        )
        path = f"/v1/matches/{created['match']['id']}"
        if ready:
            self.post(f"{path}/ready")
        return path, created["tokens"]

    def play(self, path, moves=None):
        """As the organizer, make each first legal move, to the end or `moves` times. Gives the results."""
        results, view = [], self.get(path)
        while view["legal_moves"] and len(results) != moves:
            results.append(self.post(f"{path}/moves", view["legal_moves"][0]))
            view = results[-1]["match"]
        return results

    @contextmanager
    def feed(self, path, *, token=ORGANIZER, headers=None):
        """An iterator of (id, data), one for each server-sent event."""
        with _http.stream("GET", self.server.url + path, headers=self._headers(token, headers)) as response:
            assert response.status_code == 200, response.read()
            yield _events(response.iter_lines())


def _events(lines):
    id = None
    for line in lines:
        if line.startswith("id: "):
            id = int(line[4:]) if line[4:].isdigit() else line[4:]
        elif line.startswith("data: "):
            yield id, json.loads(line[6:])


def succeeded(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json()


def eventually(check, seconds=30):
    """The first true value of `check()`."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.03)
    return value
