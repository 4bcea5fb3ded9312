"""Two processes on one durable PostgreSQL, with a network that can fail on both sides of each."""

import os
import signal
import time
from contextlib import ExitStack, contextmanager, suppress

from service.store.postgres.folder import DataFolder
from service.store.postgres.server import PrivatePostgres
from tests.support.postgres import reachable_folder, sql
from tests.support.proxy import DatabaseProxy, Proxy
from tests.support.server import Server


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
    def __init__(self, postgres, replicas):
        self.postgres = postgres
        self.replicas = replicas
        self.exit_statuses = []

    def sql(self, statement, *arguments):
        return sql(self.postgres.url, statement, *arguments)


@contextmanager
def two_process_site():
    with ExitStack() as stack:
        folder = DataFolder(stack.enter_context(reachable_folder()))
        stack.enter_context(folder.claimed())
        postgres = stack.enter_context(PrivatePostgres(folder))
        replicas = [Replica(stack, postgres.url) for _ in range(2)]
        for replica in replicas:
            replica.open(stack)
        yield Site(postgres, replicas)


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
)
FAULTS = (*QUICK_FAULTS, freeze_database_connections)
