"""URLs as hosts hand them out, against a PostgreSQL with TLS and a password."""

import os
import shutil
import socket
import subprocess
from types import SimpleNamespace

import pytest

from service.config import StartupError
from service.store import connect as connecting
from service.store.connect import connected
from service.store.database import Database
from service.store.postgres.account import account_for
from service.store.postgres.folder import DataFolder
from service.store.postgres.server import PrivatePostgres
from tests.deploy.test_replicas import free_port
from tests.support.client import Client
from tests.support.postgres import reachable_folder, run, sql
from tests.support.proxy import Proxy

ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


def certificate(path):
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -days 2"
    files = ["-addext", "subjectAltName=DNS:localhost", "-out", path, "-keyout", path.with_suffix(".key")]
    subprocess.run(["openssl", *options.split(), *files], check=True, capture_output=True)
    path.chmod(0o644)
    return path


@pytest.fixture(scope="module")
def host():
    if not shutil.which("openssl") and not os.environ.get("CAIRN_REQUIRE_PROGRAMS"):
        pytest.skip("openssl is not installed")
    with reachable_folder() as root, (folder := DataFolder(root / "data")).claimed():
        own, other, port = certificate(root / "own.crt"), certificate(root / "other.crt"), free_port()
        os.chown(own.with_suffix(".key"), account_for(folder.cluster).uid, -1)
        (rules := root / "hba.conf").write_text("local all all trust\nhost all all all scram-sha-256\n")
        rules.chmod(0o644)
        settings = {"listen_addresses": "127.0.0.1", "hba_file": rules, "ssl": "on", "port": port}
        settings |= {"ssl_cert_file": own, "ssl_key_file": own.with_suffix(".key")}
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("service.store.postgres.cluster.PORT", port)
            patch.setattr("service.store.postgres.cluster.SOCKET_NAME", f".s.PGSQL.{port}")
            postgres = PrivatePostgres(folder, durable=False, settings=settings)
            try:
                postgres.__enter__()
            except StartupError as error:
                if "SSL is not supported" in str(error):
                    pytest.skip("this PostgreSQL was built without TLS")
                raise
        try:
            sql(postgres.url, "ALTER ROLE cairn PASSWORD 'hunter2'")
            url = f"postgresql://cairn:hunter2@localhost:{port}/postgres"
            yield SimpleNamespace(url=url, port=port, own=own, other=other, rules=rules)
        finally:
            postgres.__exit__()


@pytest.fixture(autouse=True)
def machine(host, monkeypatch, tmp_path):
    """One that trusts the host's authority, and has no PostgreSQL settings of its own."""
    for name in [name for name in os.environ if name.startswith("PG")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("SSL_CERT_FILE", str(host.own))
    connecting._say_once.cache_clear()


def failure(url):
    with pytest.raises(StartupError) as raised:
        sql(url, "SELECT")
    assert "hunter2" not in str(raised.value) and "\n" not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize(
    ("query", "encrypted", "said"),
    [
        ("sslmode=require&channel_binding=require", True, "channel_binding=require is not honoured"),
        ("sslmode=require&channel_binding=prefer&gssencmode=disable&connect_timeout=10", True, None),
        ("sslmode=verify-full&sslrootcert=system", True, None),
        ("sslrootcert=system&gssencmode=prefer&", True, None),
        ("sslmode=verify-ca&sslrootcert={own}", True, None),
        (
            "pgbouncer=true&connection_limit=1&supa=base-pooler.x&schema=public",
            True,
            "connection_limit, supa",
        ),
        ("sslrootcert={own}", True, "sslrootcert is not honoured"),
        ("ssl=true&sslmode=disable", True, None),
        ("ssl=require&sslaccept=strict", True, None),
        ("sslmode=disable&keepalives=0&connect_timeout=0", False, None),
    ],
)
def test_it_connects_and_says_what_it_does_not_honour(host, caplog, query, encrypted, said):
    assert sql(f"{host.url}?{query.format(own=host.own)}", ENCRYPTED)[0][0] == encrypted
    assert said in caplog.text if said else not caplog.text


@pytest.mark.parametrize(
    "scheme", ["postgres", "postgresql+asyncpg", "postgresql+psycopg2", "jdbc:postgresql"]
)
def test_other_clients_schemes_and_the_servers_own_settings_pass(host, scheme):
    url = (
        host.url.replace("postgresql", scheme)
        + "?application_name=a%20b&options=-c%20work_mem%3D5MB&schema=X"
    )
    shown = "SELECT current_setting('application_name'), current_setting('work_mem'), current_setting('search_path')"
    assert tuple(sql(url, shown)[0]) == ("a b", "5MB", '"X"')


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sslmode=verify-full", ".postgresql/root.crt, is missing"),
        (
            "sslmode=require&sslrootcert=/nowhere.crt",
            "root certificate for the database, /nowhere.crt, is missing",
        ),
        ("sslmode=require&sslcert=/nowhere.crt", "client certificate"),
        ("sslmode=verify-full&sslrootcert={other}", "is not trusted"),
        ("sslmode=verify-full&sslrootcert={rules}", "PEM"),
        ("sslmode=require&channel_binding=require&sslrootcert={other}", "in place of channel_binding"),
        ("sslmode=disable&channel_binding=require", "sslmode=disable"),
        ("gssencmode=require", "cannot honour the database URL's `gssencmode`"),
        ("require_auth=scram-sha-256", "cannot honour the database URL's `require_auth`"),
        ("sslmode=maybe", "`sslmode` must be one of"),
        ("connect_timeout=soon", "`connect_timeout` must be a whole number"),
        ("target_session_attrs=nice", "target_session_attrs"),
        ("colour=blue", '"colour"'),
    ],
)
def test_a_refusal_names_its_cause(host, query, cause):
    assert cause in failure(f"{host.url}?{query.format(**vars(host))}")


@pytest.mark.parametrize(
    "query", ["sslmode=require&channel_binding=require", "sslmode=require&sslrootcert=system"]
)
def test_a_server_that_may_be_another_is_refused(host, monkeypatch, query):
    assert "mismatch" in failure(f"{host.url}?{query}".replace("localhost", "127.0.0.1"))
    monkeypatch.setenv("SSL_CERT_FILE", str(host.other))
    assert "is not trusted" in failure(f"{host.url}?{query}")


def test_a_variable_counts_like_its_parameter(host, monkeypatch):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    monkeypatch.setenv("PGSSLROOTCERT", str(host.other))
    assert "in place of channel_binding" in failure(host.url)


def test_connect_timeout_is_how_long_it_waits(host):
    with Proxy(("127.0.0.1", host.port)) as silent:
        silent.freeze()
        url = host.url.replace(f"localhost:{host.port}", f"127.0.0.1:{silent.port}")
        assert "did not answer in 1 seconds" in failure(f"{url}?connect_timeout=1")


def test_keepalives_reach_the_socket(host):
    async def options():
        async with connected(
            f"{host.url}?keepalives=1&keepalives_interval=7&keepalives_count=3"
        ) as connection:
            read = connection._transport.get_extra_info("socket").getsockopt
            tcp = [read(socket.IPPROTO_TCP, name) for name in (socket.TCP_KEEPINTVL, socket.TCP_KEEPCNT)]
            return bool(read(socket.SOL_SOCKET, socket.SO_KEEPALIVE)), *tcp

    assert run(options()) == (True, 7, 3)


def test_pgbouncer_true_leaves_no_named_statement(host):
    async def named(url):
        database = await Database.open(url)
        try:
            return await database.value("SELECT count(*) FROM pg_prepared_statements")
        finally:
            await database.close()

    assert run(named(f"{host.url}?pgbouncer=true")) == 0 < run(named(host.url))


def test_cairn_migrates_and_serves_on_such_a_url(host, start_server):
    url = host.url.replace("postgresql", "postgresql+asyncpg") + "?sslmode=require&channel_binding=require"
    api = Client(start_server(database_url=f"{url}&keepalives_idle=30&connect_timeout=10"))
    assert api.get(api.new_match()[0])["status"] == "playing"
    assert api.server.output.count("channel_binding=require is not honoured") == 1
