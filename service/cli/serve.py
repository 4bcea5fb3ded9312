"""`cairn serve`"""

import math
import os
import re
import resource
import signal
import socket
import sys
from contextlib import suppress
from ipaddress import ip_network
from typing import Annotated
from urllib.parse import quote

import typer

from service.cli import address
from service.cli.server_key import key_from_environment, require_key
from service.cli.storage import DatabaseUrl, DataDir, Storage, run
from service.cli.systemd import notify_ready
from service.cli.workers import serve_here, serve_in_workers
from service.config import DEFAULT_RATE_LIMIT, Config, Network, StartupError
from service.logs import set_up_logging
from service.store.backup import require_no_unfinished_restore
from service.store.migrate import migrate
from service.usecases.cairn import open_cairn

SHORTEST_ORGANIZER_KEY = 20
DEMO_ORGANIZER = "Bots of cairn serve --demo"


def command(
    host: Annotated[
        str, typer.Option(envvar="CAIRN_HOST", help="0.0.0.0 lets phones in the room connect.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="CAIRN_PORT", min=0, max=65535, help="0 takes a free one.")
    ] = 8000,
    public_url: Annotated[
        str | None, typer.Option(envvar="CAIRN_PUBLIC_URL", metavar="URL", help="Where players' links point.")
    ] = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    workers: Annotated[int, typer.Option(envvar="CAIRN_WORKERS", min=1, help="Processes that serve.")] = 1,
    demo: Annotated[
        bool, typer.Option("--demo", envvar="CAIRN_DEMO", help="Have bots play a tournament.")
    ] = False,
) -> None:
    set_up_logging()
    # Whatever can be refused is refused before anything is made.
    storage = Storage.chosen(data_dir, database_url)
    public_url = address.checked_public_url(public_url) if public_url else None
    given_key = _given_organizer_key()
    rate_limit = math.ceil(_number("CAIRN_RATE_LIMIT", DEFAULT_RATE_LIMIT))
    demo_pause = _number("CAIRN_DEMO_PAUSE", 0.1)
    webhook_allow = _networks("CAIRN_WEBHOOK_ALLOW")
    key_from_environment()

    _allow_many_connections()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with suppress(KeyboardInterrupt), address.listen(host, port) as listener, storage.hosted() as url:
        public_url = public_url or address.room_url(listener) or address.local_url(listener)
        config = Config(url, require_key(storage.folder), public_url, rate_limit, webhook_allow)
        organizer_key = run(_prepare(config, given_key, demo))
        # A key from the environment stays out of a service's log.
        shown_key = organizer_key if organizer_key != given_key or sys.stdout.isatty() else None

        def on_ready() -> None:
            print(_banner(listener, config, storage, shown_key), end="", flush=True)
            notify_ready()
            if demo and organizer_key:
                from service.cli.demo import start_demo

                start_demo(address.local_url(listener), config.public_url, organizer_key, demo_pause)

        if workers == 1:
            serve_here(config, listener, on_ready)
        else:
            serve_in_workers(config, listener, workers, on_ready)


def _allow_many_connections() -> None:
    """Each spectator holds a socket, and a shell's usual limit is 256 or 1,024 open files."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS refuses more than the second, whatever its hard limit says.
    for wanted in (65_536, 10_240):
        with suppress(ValueError, OSError):
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
            return


def _given_organizer_key() -> str | None:
    key = os.environ.get("CAIRN_ORGANIZER_KEY", "").strip()
    if key and len(key) < SHORTEST_ORGANIZER_KEY:
        raise StartupError(f"CAIRN_ORGANIZER_KEY needs {SHORTEST_ORGANIZER_KEY} characters or more")
    if not re.fullmatch(r"[!-~]*", key):
        raise StartupError("CAIRN_ORGANIZER_KEY travels in a header, so it must be ASCII without spaces")
    return key or None


def _number(variable: str, default: float) -> float:
    text = os.environ.get(variable, "").strip()
    if text and not re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", text):
        raise StartupError(f"{variable} must be a number, 0 or more, not {text!r}")
    return float(text) if text else default


def _networks(variable: str) -> tuple[Network, ...]:
    try:
        return tuple(
            ip_network(each, strict=False) for each in os.environ.get(variable, "").replace(",", " ").split()
        )
    except ValueError as error:
        raise StartupError(f"{variable} must list networks, such as 127.0.0.0/8,10.1.2.3: {error}") from None


async def _prepare(config: Config, given_key: str | None, demo: bool) -> str | None:
    """Migrate, check the server key, and give an organizer key if one is known."""
    await migrate(config.database_url)
    async with open_cairn(config) as cairn:
        # Only now: opening waits for a restore that is still loading its rows.
        await require_no_unfinished_restore(config.database_url)
        if made := await cairn.keys.first(given_key):
            # At once, so that no later failure can lose it.
            print(f"Your organizer key, shown only this once:\n\n    {made}\n", flush=True)
        if made or given_key or not demo:
            return made or given_key
        earlier = [key for key in await cairn.keys.all() if (key.name, key.scope) == (DEMO_ORGANIZER, "full")]
        for key in earlier:
            await cairn.keys.revoke(key.id)
        _, token = await cairn.keys.make(DEMO_ORGANIZER, earlier[0].organizer if earlier else None)
        return token


def _banner(listener: socket.socket, config: Config, storage: Storage, key: str | None) -> str:
    local, room = address.local_url(listener), address.room_url(listener)
    places = {
        "In the room": room,
        "Public address": None if config.public_url in (local, room) else config.public_url,
        "Organizer's desk": f"{config.public_url}/desk" + (f"#key={quote(key, safe='')}" if key else ""),
        "Data": str(storage),
    }
    lines = [f"  {label + ':':<18}{place}\n" for label, place in places.items() if place]
    return f"Cairn is serving at {local}\n{''.join(lines)}"
