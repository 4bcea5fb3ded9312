"""What Cairn is measured against. The rig calls `serve` in a process of its own.

With a database, the peer: Cairn's own Pebble Poking rules, dice, tokens and receipts, on the `eventsourcing` library.
It is spared the hash chain's storage, summaries, sentences and idempotency. Without one, the ceiling: an empty route.
"""

import asyncio
import hashlib
import os
from concurrent.futures import ThreadPoolExecutor
from typing import get_args
from urllib.parse import parse_qs, urlsplit
from uuid import UUID

import msgspec
import uvicorn
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from litestar import Litestar, Request, post
from litestar.exceptions import NotAuthorizedException

from domain.dice import Dice, commitment_to
from domain.games.interface import Table, Viewer
from domain.games.pebble_poking import PebbleEvent, PebbleMove, PebblePoking, PebbleSettings
from service.usecases.signing import Signer, Tokens

GAME, SIGNER, TOKENS = PebblePoking(), Signer(b"p" * 32), Tokens(b"p" * 32)
EVENT_TYPES = {kind.__struct_config__.tag: kind for kind in get_args(PebbleEvent)}
decode_move = msgspec.json.Decoder(PebbleMove).decode


class Match(Aggregate):
    def __init__(self, settings, secret, names):
        self.secret, self.names, self.commitment = secret, names, commitment_to(secret)
        self.state = GAME.initial(PebbleSettings(**settings), 2)

    @event("Readied")
    def ready(self):
        pass

    @event("Moved")
    def moved(self, events):
        for fields in events:
            fields = dict(fields)
            self.state = GAME.evolve(self.state, EVENT_TYPES[fields.pop("type")](**fields))


def application(database_url, threads):
    parts = urlsplit(database_url)
    query = {name: values[0] for name, values in parse_qs(parts.query).items()}
    return Application(
        env={
            "PERSISTENCE_MODULE": "eventsourcing.postgres",
            "POSTGRES_DBNAME": parts.path[1:],
            "POSTGRES_HOST": parts.hostname or query["host"],
            "POSTGRES_PORT": str(parts.port or query.get("port", 5432)),
            "POSTGRES_USER": parts.username or query["user"],
            "POSTGRES_PASSWORD": parts.password or "",
            "POSTGRES_POOL_SIZE": str(threads),
            "POSTGRES_ENABLE_DB_FUNCTIONS": "y",
            "AGGREGATE_CACHE_MAXSIZE": "10000",
            # Its quickest settings: no look at the head, and no copy, before a command.
            "AGGREGATE_CACHE_FASTFORWARD": "n",
            "DEEPCOPY_FROM_AGGREGATE_CACHE": "n",
        }
    )


def answer(match, events, seat=None):
    state, over = match.state, GAME.ending(match.state)
    view = {
        "id": match.id,
        "version": match.version,
        "status": "finished" if over else "playing",
        "settings": state.settings,
        "commitment": match.commitment,
        "seats": match.names,
        "waiting_on": [] if over else GAME.waiting_on(state),
        "legal_moves": [] if seat is None else GAME.legal_moves(state, seat),
        "scores": GAME.scores(state),
        "state": GAME.view(state, Viewer(seat)),
    }
    hash = hashlib.sha256(msgspec.json.encode(events)).digest()
    return {"match": view, "events": events, "receipt": SIGNER.receipt(str(match.id), match.version, hash)}


def peer_routes(database_url):
    threads = int(os.environ["PEER_THREADS"])
    store, pool = application(database_url, threads), ThreadPoolExecutor(threads)

    async def save(match):
        await asyncio.get_running_loop().run_in_executor(pool, store.save, match)

    @post("/v1/matches")
    async def create(request: Request) -> dict:
        new = msgspec.json.decode(await request.body())
        match = Match(new["settings"], os.urandom(32).hex(), new["players"])
        await save(match)
        return answer(match, []) | {
            "tokens": [TOKENS.issue("player", str(match.id), str(n), 1) for n in (0, 1)]
        }

    @post("/v1/matches/{id:uuid}/ready")
    async def ready(id: UUID) -> dict:
        match = store.repository.get(id)
        match.ready()
        await save(match)
        return answer(match, [])

    @post("/v1/matches/{id:uuid}/moves")
    async def move(request: Request, id: UUID) -> dict:
        held = TOKENS.read(request.headers["authorization"].removeprefix("Bearer "))
        if held is None or held.stream != str(id):
            raise NotAuthorizedException
        match, seat = store.repository.get(id), int(held.id)
        made = msgspec.structs.replace(decode_move(await request.body()), seat=seat)
        events = GAME.decide(match.state, made, Table(Dice(match.secret, (None, None), match.version), 0))
        match.moved(msgspec.to_builtins(events))
        await save(match)
        return answer(match, events, seat)

    return [create, ready, move]


@post("/v1/matches/{id:str}/moves")
async def nothing() -> dict:
    return {}


def serve(port, *database):
    app = Litestar(
        peer_routes(*database) if database else [nothing], openapi_config=None, logging_config=None
    )
    options = {"log_level": "warning", "access_log": False, "server_header": False, "timeout_keep_alive": 75}
    uvicorn.run(app, port=int(port), loop="uvloop", http="httptools", **options)
