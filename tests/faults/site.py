"""Two processes on one durable PostgreSQL, with a network that can fail on both sides of each."""

import os
import signal
import time
from contextlib import ExitStack, contextmanager, suppress

from service.store.postgres.folder import DataFolder
from service.store.postgres.server import PrivatePostgres
from tests.support.client import Client, eventually
from tests.support.damage import alter, delete
from tests.support.disk import fillable_disk
from tests.support.postgres import sql
from tests.support.proxy import DatabaseProxy, Proxy
from tests.support.receiver import Receiver
from tests.support.server import Server

# Best of all one that is being played. Its last entry is left out: losing that alone cannot always be seen.
AN_ENTRY_TO_DAMAGE = """
    SELECT stream::text, 1 + $2 % (newest - 1) FROM summaries,
    LATERAL (SELECT max(version) AS newest FROM entries WHERE stream = summaries.stream) log
    WHERE kind = 'match' AND tournament IS NOT NULL AND newest > 1 AND stream <> ALL($1)
    ORDER BY status <> 'playing', created_at DESC LIMIT 1
"""
ENTRIES = """
    SELECT stream::text, version, encode(hash, 'hex'), body->'actor'->>'role', (body->>'at')::timestamptz
    FROM entries
"""


class Replica:
    def __init__(self, stack, database_url):
        self.back = stack.enter_context(DatabaseProxy(database_url))
        self.server = Server(self.back.url).launch()
        stack.callback(self.server.stop)
        # What its earlier processes printed.
        self.outputs = []

    def open(self, stack):
        self.server.start()
        self.front = stack.enter_context(Proxy(("127.0.0.1", self.server.port)))
        self.url = f"http://127.0.0.1:{self.front.port}"

    def start_again(self):
        """As a supervisor would. It is the only help that the service gets."""
        self.outputs.append(self.server.output)
        self.server.start()


class Site:
    def __init__(self, disk, postgres, replicas, receiver):
        self.disk = disk
        self.postgres = postgres
        self.replicas = replicas
        self.receiver = receiver
        self.exit_statuses = []
        # By stream, the entry that was damaged on purpose, as it stood before.
        self.damaged = {}

    def sql(self, statement, *arguments):
        return sql(self.postgres.url, statement, *arguments)


@contextmanager
def two_process_site():
    with ExitStack() as stack:
        receiver = stack.enter_context(Receiver())
        disk = stack.enter_context(fillable_disk())
        folder = DataFolder(disk.path / "data")
        stack.enter_context(folder.claimed())
        postgres = stack.enter_context(PrivatePostgres(folder))
        replicas = [Replica(stack, postgres.url) for _ in range(2)]
        for replica in replicas:
            replica.open(stack)
        Client(replicas[0].server).post("/v1/webhooks", {"url": receiver.url})
        yield Site(disk, postgres, replicas, receiver)


def kill_process(site, replica, chance):
    replica.server.kill()
    replica.start_again()


def stop_process(site, replica, chance):
    site.exit_statuses.append(replica.server.stop())
    replica.start_again()


def kill_postgres(site, replica, chance):
    """Every process of it, so that nothing in its memory reaches the disk. Cairn's own keeper starts it again."""
    children = [row[0] for row in site.sql("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()")]
    for pid in (site.postgres.pid, *children):
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


def end_database_sessions(site, replica, chance):
    others = "backend_type = 'client backend' AND pid <> pg_backend_pid()"
    site.sql(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")


def cut_database_connections(site, replica, chance):
    _cut_with_answers_under_way(replica.back, chance)


def cut_client_connections(site, replica, chance):
    _cut_with_answers_under_way(replica.front, chance)


def freeze_database_connections(site, replica, chance):
    replica.back.freeze()
    time.sleep(chance.uniform(0, 7))
    replica.back.thaw()


def fill_the_disk(site, replica, chance):
    with site.disk.full(site.postgres.url):
        time.sleep(chance.uniform(0.5, 4))


def damage_an_entry(site, replica, chance):
    """In a tournament's match. Half of the time somebody reads its log at once; else play may run into it."""
    draw, spoil, is_read = chance.randrange(1000), chance.choice((alter, delete)), chance.random() < 0.5
    ((stream, version),) = eventually(lambda: site.sql(AN_ENTRY_TO_DAMAGE, list(site.damaged), draw))
    spoil_entry(site, spoil, stream, version)
    if is_read:
        Client(replica.server).send("GET", f"/v1/matches/{stream}/log")


def spoil_entry(site, spoil, stream, version):
    (site.damaged[stream],) = site.sql(f"{ENTRIES} WHERE stream = $1 AND version = $2", stream, version)
    spoil(site.postgres.url, stream, version)


def fail_the_receiver(site, replica, chance):
    site.receiver.answer = chance.choice([lambda request: 503, lambda request: 500, lambda request: 1 / 0])
    time.sleep(chance.uniform(0.3, 0.8))
    site.receiver.answer = lambda request: 200


def rebuild(site, replica, chance):
    rebuilt = replica.server.cli("rebuild")
    assert rebuilt.returncode == 0 or "too damaged" in rebuilt.stderr, rebuilt.stderr


def _cut_with_answers_under_way(proxy, chance):
    """The worst moment: a command is committed, and whoever sent it does not hear so."""
    proxy.lose_answers()
    time.sleep(chance.uniform(0.1, 0.4))
    proxy.cut()


QUICK_FAULTS = (
    kill_process,
    stop_process,
    kill_postgres,
    end_database_sessions,
    cut_database_connections,
    cut_client_connections,
    damage_an_entry,
    fail_the_receiver,
    rebuild,
)
FAULTS = (*QUICK_FAULTS, freeze_database_connections, fill_the_disk)
