"""An organizer with a feed of their own on a shared server, since webhooks get all of an organizer's events."""

from types import SimpleNamespace

from service.config import Config
from service.usecases.cairn import open_cairn
from tests.support.client import Client, eventually
from tests.support.postgres import run, sql


class Organizer(Client):
    def __init__(self, server, key=None):
        key = key or run(_new_key(server))
        super().__init__(SimpleNamespace(url=server.url, database_url=server.database_url, organizer_key=key))
        self.key, self.id = key, self.get("/v1/me")["id"]

    def events(self, after=""):
        """All of them, once the jobs that are due have run."""
        due = "SELECT FROM jobs JOIN summaries USING (stream) WHERE owner = $1 AND due_at <= now()"
        eventually(lambda: not sql(self.server.database_url, due, self.id))
        return self.get(f"/v1/events?limit=1000&after={after}")["events"]

    def texts(self):
        return [event["text"] for event in self.events()]

    def hook(self, url, **fields):
        """The webhook as it is made, with its `path`."""
        made = self.post("/v1/webhooks", {"url": url, **fields})
        return SimpleNamespace(**made, path=f"/v1/webhooks/{made['id']}")

    def attempts(self, hook, count):
        """Oldest first, once there are that many."""

        def logged():
            return self.get(f"{hook.path}/deliveries?limit=1000")["deliveries"][::-1]

        eventually(lambda: len(logged()) >= count)
        return logged()

    def delete_hooks(self):
        for hook in self.get("/v1/webhooks")["webhooks"]:
            self.send("DELETE", f"/v1/webhooks/{hook['id']}")


async def _new_key(server):
    async with open_cairn(Config(server.database_url, bytes.fromhex(server.secret_key))) as cairn:
        return (await cairn.keys.make("Olga"))[1]
