"""A real PostgreSQL for the tests, and fresh databases on it."""

import asyncio
import os
import secrets
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from service.store.connect import connected
from service.store.migrate import migrate
from service.store.postgres.folder import DataFolder
from service.store.postgres.server import PrivatePostgres


def run(coroutine):
    """Like asyncio.run, and also where this thread already has a loop, as it does under Playwright."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def sql(url, statement, *arguments):
    """The rows of one statement."""

    async def fetch():
        async with connected(url) as connection:
            return await connection.fetch(statement, *arguments)

    return run(fetch())


@contextmanager
def reachable_folder():
    """pytest's own folders are closed to the user that PostgreSQL runs as when the tests run as root."""
    with tempfile.TemporaryDirectory(prefix="cairn-test-", dir="/tmp") as name:
        os.chmod(name, 0o755)
        yield Path(name).resolve()


def docker_answers():
    if not shutil.which("docker"):
        return False
    try:
        return subprocess.run(["docker", "version"], capture_output=True, timeout=10).returncode == 0
    except subprocess.TimeoutExpired:
        return False


@contextmanager
def any_postgres():
    """The URL of a server on which the tests may create databases."""
    if url := os.environ.get("CAIRN_TEST_DATABASE_URL"):
        yield url
    elif docker_answers():
        from testcontainers.community.postgres import PostgresContainer

        container = PostgresContainer("postgres:15", driver=None)
        with container.with_command("postgres -c fsync=off -c max_connections=300"):
            yield container.get_connection_url()
    else:
        with reachable_folder() as path:
            folder = DataFolder(path)
            with folder.claimed(), PrivatePostgres(folder, durable=False) as postgres:
                yield postgres.url


class Databases:
    """Makes databases by copying a migrated one, and drops them again."""

    def __init__(self, server_url):
        self._server_url = server_url
        self._names = {}
        self._template = None

    def create(self, migrated=True):
        return self._from(self._migrated_template() if migrated else "template0")

    def copy(self, url):
        """Of a database that nobody is connected to."""
        return self._from(self._names[url])

    def _from(self, template):
        name = f"cairn_test_{secrets.token_hex(8)}"
        sql(self._server_url, f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY file_copy")
        parts = urlsplit(self._server_url)
        url = f"{parts.scheme}://{parts.netloc}/{name}" + (f"?{parts.query}" if parts.query else "")
        self._names[url] = name
        return url

    def _migrated_template(self):
        if self._template is None:
            url = self.create(migrated=False)
            run(migrate(url))
            self._template = self._names[url]
        return self._template

    def drop(self, url):
        sql(self._server_url, f"DROP DATABASE {self._names.pop(url)} WITH (FORCE)")

    def drop_all(self):
        for url in list(self._names):
            self.drop(url)
