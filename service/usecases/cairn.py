"""The parts that every use case works with, wired in one place."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from service.config import Config, StartupError
from service.store.casebook import Casebook
from service.store.commands import Commands
from service.store.database import Database
from service.store.deliveries import Deliveries
from service.store.heads import Heads
from service.store.jobs import Jobs
from service.store.log import Log
from service.store.marks import Marks
from service.store.notices import Notices
from service.store.projections import Projections
from service.store.rosters import Rosters
from service.store.summaries import Summaries
from service.store.texts import Texts
from service.store.webhooks import Webhooks
from service.store.writer import Append, Writer
from service.usecases.feeds import Feeds
from service.usecases.keys import Keys
from service.usecases.sharing import Shared
from service.usecases.signing import Ids, Signer, Tokens, WebhookSecrets


class Cairn:
    def __init__(self, config: Config, database: Database) -> None:
        self.config = config
        self.signer = Signer(config.secret_key)
        self.ids = Ids(config.secret_key)
        self.tokens = Tokens(config.secret_key)
        self.webhook_secrets = WebhookSecrets(config.secret_key)
        self.database = database
        # Whether the database came from a backup. A restore needs an empty one, so this cannot change.
        self.restored = False
        self.keys = Keys(database, self.ids)
        self.log = Log(database)
        self.texts = Texts(database)
        self.summaries = Summaries(database)
        self.projections = Projections(database)
        self.casebook = Casebook(database)
        self.rosters = Rosters(database)
        self.jobs = Jobs(database)
        self.notices = Notices(database)
        self.webhooks = Webhooks(database)
        self.deliveries = Deliveries(database)
        self.heads = Heads(database)
        self.marks = Marks(database)
        self.shared = Shared()
        self.feeds = Feeds(self.heads, self.shared, is_damaged=lambda stream: stream in self.log.damage.known)
        self.writer = Writer(database)
        self.commands = Commands(self.log, self.writer, self._committed)

    def _committed(self, append: Append) -> None:
        self.heads.note(append.stream, append.version)
        self.marks.note(append)
        if append.texts:
            self.texts.forget(append.stream)
        if append.jobs and any(job.due_at is None for job in append.jobs):
            self.jobs.wake()


@asynccontextmanager
async def open_cairn(config: Config) -> AsyncIterator[Cairn]:
    """On a migrated database. Nothing runs in the background until `background.running` starts it."""
    cairn = Cairn(config, await Database.open(config.database_url))
    try:
        await _check_server_key(cairn)
        cairn.restored = await cairn.database.value("SELECT feed_epoch > 1 FROM installation")
        yield cairn
    finally:
        await cairn.writer.close()
        await cairn.database.close()


async def _check_server_key(cairn: Cairn) -> None:
    ours, known = cairn.signer.public_key, "SELECT public_key FROM installation"
    if await cairn.database.value(known) is None:
        await cairn.database.fetch(
            "INSERT INTO installation (public_key) VALUES ($1) ON CONFLICT DO NOTHING", ours
        )
    if await cairn.database.value(known) != ours:
        raise StartupError(
            "this database was set up with another server key: use that key, or another database"
        )
