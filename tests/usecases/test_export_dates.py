"""Entries that a wrong clock dated ahead stay in the log for good, and must not spoil an honest export."""

import json
from datetime import UTC, datetime, timedelta

from domain.match.commands import AmendText
from domain.stream import Actor
from service.config import Config
from service.store.commands import Order
from service.usecases.cairn import open_cairn
from service.usecases.kinds.matches import MATCHES
from tests.support.client import Client
from tests.support.damage import id_in
from tests.support.exports import verified
from tests.support.postgres import run
from tests.support.seasons import Season


def test_exports_are_dated_no_earlier_than_any_entry_within_them(start_server, monkeypatch):
    # Its own, since an entry from the future would stay in the way of other tests.
    server = start_server()
    api = Client(server)
    season = Season(api)
    cup = season.event(["Early Bird", "Late Worm"], game="pebble_poking")
    match = cup.win(1, 2)
    ahead = datetime.now(UTC).replace(microsecond=500_000) + timedelta(days=2)

    async def append_ahead():
        async with open_cairn(Config(server.database_url, bytes.fromhex(server.secret_key))) as cairn:
            monkeypatch.setattr(cairn.database.clock, "now", lambda: ahead)
            await cairn.commands.execute(
                MATCHES,
                id_in(match),
                lambda state: Order(Actor("organizer", state.owner), AmendText("x", False)),
            )

    run(append_ahead())
    exports = [api.get(f"{match}/export"), cup.get("/export"), season.get("/export")]
    assert datetime.fromisoformat(json.loads(exports[0]["entries"][-1]["body"])["at"]) == ahead
    for export in exports:
        assert export["manifest"]["exported_at"] == f"{ahead:%Y-%m-%dT%H:%M:%SZ}"
        assert id_in(match) in [head.stream for head in verified(export).heads]
