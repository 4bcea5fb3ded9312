"""nginx with the configuration in deploy/, two replicas, PgBouncer in transaction mode, and PostgreSQL."""

import socket
import time
from contextlib import AsyncExitStack, ExitStack, contextmanager
from types import SimpleNamespace

import httpx
import pytest

from service.cli.bot import call
from service.cli.demo import Demo
from service.store.connect import connected
from service.store.postgres.account import account_for
from service.store.postgres.folder import DataFolder
from service.store.postgres.server import PrivatePostgres
from service.store.postgres.tether import Tether
from tests.support.postgres import reachable_folder, run
from tests.support.server import ORGANIZER_KEY, ROOT, Server

MATCH = {"game": "pebble_poking", "players": [{"name": "Ada"}, {"name": "Bo"}]}
ORGANIZER = {"Authorization": f"Bearer {ORGANIZER_KEY}"}

# Fewer server connections than the replicas open, taken in rotation, so that every one is shared.
PGBOUNCER = """
[databases]
cairn = host={sockets} dbname=postgres user=cairn
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
"""

# An unprivileged nginx cannot use the folders that it was built with.
TEMPORARY = (
    "client_body_temp_path b; proxy_temp_path p; fastcgi_temp_path f; uwsgi_temp_path u; scgi_temp_path s;"
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(account, command, port):
    process = account.spawn(command)
    tether = Tether(process.pid, "TERM")
    try:
        deadline = time.monotonic() + 30
        while True:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            assert process.poll() is None and time.monotonic() < deadline
            time.sleep(0.02)
        yield
    finally:
        process.terminate()
        process.wait()
        tether.release()


def write(path, text):
    path.write_text(text)
    path.chmod(0o644)
    return path


@pytest.fixture(scope="module")
def pooler(program):
    pgbouncer = program("pgbouncer")
    with ExitStack() as stack:
        root = stack.enter_context(reachable_folder())
        folder = DataFolder(root / "data")
        stack.enter_context(folder.claimed())
        # Whatever the JIT compiles leaves a file.
        stack.enter_context(PrivatePostgres(folder, durable=False, settings={"jit_dump_bitcode": "on"}))
        account = account_for(folder.cluster)

        port = free_port()
        settings = write(root / "pgbouncer.ini", PGBOUNCER.format(sockets=folder.cluster, port=port))
        stack.enter_context(running(account, [pgbouncer, settings], port))
        yield SimpleNamespace(
            url=f"postgresql://cairn@127.0.0.1:{port}/cairn", folder=folder, account=account
        )


@pytest.fixture(scope="module")
def site(program, pooler):
    nginx, account = program("nginx"), pooler.account
    with ExitStack() as stack:
        root = stack.enter_context(reachable_folder())
        # They start together on an empty database, so both try to migrate it.
        replicas = [Server(pooler.url).launch() for _ in range(2)]
        for replica in replicas:
            stack.callback(replica.stop)

        text = (ROOT / "deploy/nginx.conf").read_text()
        for number, replica in enumerate(replicas, 1):
            text = text.replace(f"cairn-{number}:8000", f"127.0.0.1:{replica.start().port}")
        port = free_port()
        text = text.replace("listen 80;", f"listen 127.0.0.1:{port};")
        main = (ROOT / "deploy/nginx-main.conf").read_text()
        for theirs, ours in {
            "worker_processes auto;": "daemon off; worker_processes 1;",
            "/run/nginx.pid": "nginx.pid",
            "include /etc/nginx/conf.d/*.conf;": f"{TEMPORARY} include {write(root / 'site.conf', text)};",
        }.items():
            assert theirs in main
            main = main.replace(theirs, ours)
        settings = write(root / "nginx.conf", main)
        account.make_private_folder(root / "nginx")
        stack.enter_context(
            running(account, [nginx, "-e", "stderr", "-p", root / "nginx", "-c", settings], port)
        )
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port, replicas=replicas)


def test_a_tournament_is_played_to_its_champion(site):
    async def play():
        async with httpx.AsyncClient(base_url=site.url, timeout=30) as http:
            demo = Demo(http, site.url, ORGANIZER_KEY, pause=0)
            path, tokens = await demo.open_tournament()
            await demo.play_tournament(path, tokens)
            return (await call(http, ORGANIZER_KEY, f"{path}/bracket"))["series"]

    assert [series["outcome"] for series in run(play())] == ["played"] * 15
    assert site.replicas[0].cli("rebuild").stdout == "Rebuilt the projections of 16 streams.\n"
    for replica in site.replicas:
        assert "prepared statement" not in replica.output


def test_a_first_write_is_not_compiled_and_leaves_no_setting_in_the_poolers_sessions(site, pooler):
    async def jit_in_each_session():
        async with AsyncExitStack() as stack:
            settings = []
            for _ in range(3):
                connection = await stack.enter_async_context(connected(pooler.url))
                await stack.enter_async_context(connection.transaction())
                settings.append(await connection.fetchval("SHOW jit"))
            return settings

    # From here on the pooler has three sessions to take in turn.
    run(jit_in_each_session())
    replica = site.replicas[1].restart()
    assert httpx.post(f"{replica.url}/v1/matches", json=MATCH, headers=ORGANIZER).status_code == 201
    assert run(jit_in_each_session()) == ["on"] * 3
    assert not list(pooler.folder.cluster.glob("*.bc"))


def test_a_feed_carries_the_moves_of_both_replicas_and_resumes_when_one_is_lost(site):
    made = httpx.post(f"{site.url}/v1/matches", json=MATCH, headers=ORGANIZER).json()
    path = f"/v1/matches/{made['match']['id']}"

    def next_id(lines):
        return int(next(line for line in lines if line.startswith("id:"))[3:])

    def feed(after):
        return httpx.stream(
            "GET", f"{site.url}{path}/live", headers={"Last-Event-ID": str(after)}, timeout=10
        )

    with feed(after=1) as stream:
        lines = stream.iter_lines()
        for seat, replica in enumerate(site.replicas):
            httpx.post(
                f"{replica.url}{path}/ready", json={"seat": seat}, headers=ORGANIZER
            ).raise_for_status()
            assert next_id(lines) == seat + 2

    site.replicas[0].kill()
    resign = {"type": "resign", "seat": 0}
    httpx.post(f"{site.url}{path}/moves", json=resign, headers=ORGANIZER).raise_for_status()
    for _ in site.replicas:
        with feed(after=3) as stream:
            assert next_id(stream.iter_lines()) == 4
    site.replicas[0].start()


def ask(port, target, headers=""):
    """Sent as written: HTTP libraries tidy an address."""
    connection = socket.create_connection(("127.0.0.1", port), timeout=30)
    connection.sendall(f"GET {target} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n{headers}\r\n".encode())
    return connection


def answer(port, target, headers=""):
    with ask(port, target, headers) as connection, connection.makefile("rb") as lines:
        return lines.read()


def test_one_worker_carries_more_feeds_than_nginxs_usual_1024_connections_allow(site):
    made = httpx.post(f"{site.url}/v1/matches", json=MATCH, headers=ORGANIZER).json()
    with ExitStack() as stack:
        for _ in range(12):
            feeds = [
                stack.enter_context(ask(site.port, f"/v1/matches/{made['match']['id']}/live"))
                for _ in range(50)
            ]
            assert {feed.recv(12) for feed in feeds} == {b"HTTP/1.1 200"}
        assert httpx.get(f"{site.url}/healthz").status_code == 200


def test_no_spelling_of_metrics_passes_the_proxy(site):
    starts = ("/", "//", "/%2f", "/./", "/x/../", "/%20", "/%09", "http://x/")
    ends = (
        "",
        "/",
        "//",
        "%2f",
        "/.",
        "?x",
        "#x",
        ";x",
        "%20",
        "%0a",
        "/%20",
        "#/../healthz",
        "%3f/../healthz",
    )
    spellings = [
        a + b + c for a in starts for b in ("metrics", "%6detrics", "%256detrics", "Metrics") for c in ends
    ]
    working = [one for one in spellings if b"cairn_entries" in answer(site.replicas[1].port, one)]
    assert {"/metrics", "/metrics/", "/%6detrics"} <= set(working)
    assert [one for one in working if b"cairn_entries" in answer(site.port, one)] == []


def test_the_limit_on_headers_is_the_same_through_the_proxy(site):
    def header(size):
        return f"X: {'a' * size}\r\n"

    assert answer(site.port, "/healthz", header(60_000)).startswith(b"HTTP/1.1 200")
    for target, headers in [("/", header(70_000)), ("/", header(40_000) * 2), ("/" + "a" * 70_000, "")]:
        refusal = answer(site.port, target, headers)
        assert refusal.startswith(b"HTTP/1.1 431") and b'"code":"too_large"' in refusal
