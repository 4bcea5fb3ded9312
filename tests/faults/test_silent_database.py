"""A database that stops answering and closes nothing, as when its machine or the network is lost."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from service.store.database import POOL_SIZE
from service.store.hosts import Hosts
from tests.faults.pressure import is_turned_away
from tests.support.client import Client, eventually
from tests.support.postgres import run, sql
from tests.support.proxy import DatabaseProxy

ROLL = {"type": "roll", "seat": 0}
KEY = {"Idempotency-Key": "k"}


@pytest.fixture
def proxy(database_url):
    with DatabaseProxy(database_url) as proxy:
        yield proxy


@pytest.fixture
def api(proxy, start_server):
    return Client(start_server(database_url=proxy.url))


def many_reads(api, path):
    with ThreadPoolExecutor(3 * POOL_SIZE) as threads:
        return list(threads.map(lambda _: api.send("GET", path), range(3 * POOL_SIZE)))


def test_requests_are_turned_away_until_a_database_is_there_again(api, proxy):
    path, _ = api.new_match()
    with ThreadPoolExecutor() as threads:
        many_reads(api, path)
        proxy.freeze()
        reads = threads.submit(many_reads, api, path)
        assert is_turned_away(api.send("POST", f"{path}/moves", ROLL, headers=KEY))
        assert all(map(is_turned_away, reads.result()))
        assert is_turned_away(api.send("GET", "/readyz", token=None))
        assert api.send("GET", "/healthz", token=None).is_success
        assert "cairn_database_up 0.0" in api.send("GET", "/metrics", token=None).text

    proxy.thaw()
    eventually(lambda: api.send("POST", f"{path}/moves", ROLL, headers=KEY).is_success)
    assert {answer.json()["version"] for answer in many_reads(api, path)} == {3}


def test_dead_connections_are_replaced_though_new_ones_never_failed(api, proxy, database_url):
    path, _ = api.new_match()
    many_reads(api, path)
    proxy.lose_answers()

    eventually(lambda: api.send("POST", f"{path}/moves", ROLL, headers=KEY).is_success, seconds=60)
    eventually(lambda: all(answer.is_success for answer in many_reads(api, path)), seconds=60)
    assert sql(database_url, "SELECT count(*) FROM entries")[0][0] == 3
    assert "the writer's connection is dead" in api.server.output


def test_a_silent_host_is_passed_over_for_the_next_in_the_url(proxy, database_url, start_server):
    with DatabaseProxy(database_url) as second:
        both = proxy.url.replace(f":{proxy.port}/", f":{proxy.port},127.0.0.1:{second.port}/")
        api = Client(start_server(database_url=both))
        path, _ = api.new_match()
        proxy.freeze()
        eventually(
            lambda: api.send("POST", f"{path}/moves", ROLL, headers=KEY).status_code != 503, seconds=60
        )
        assert eventually(lambda: api.send("GET", path).json().get("version")) == 3
        api.server.stop()


def test_hosts_and_ports_in_the_query_are_passed_over_together(proxy, database_url):
    async def ask(url):
        connection = await Hosts(url).connect(timeout=2)
        answer = await connection.fetchval("SELECT 1")
        await connection.close()
        return answer

    with DatabaseProxy(database_url) as second:
        proxy.freeze()
        without_host = proxy.url.replace(f"127.0.0.1:{proxy.port}", "")
        assert run(ask(f"{without_host}?host=127.0.0.1,127.0.0.1&port={proxy.port},{second.port}")) == 1


def test_sigterm_does_not_wait_for_it(api, proxy):
    path, _ = api.new_match()
    with api.feed(f"{path}/live"):
        proxy.freeze()
        assert api.server.stop() == 0
