"""The feed and its webhooks across processes, a rebuild and restores."""

from concurrent.futures import ThreadPoolExecutor

from standardwebhooks import Webhook

from service.config import Config
from service.usecases import backup
from service.usecases.cairn import open_cairn
from service.usecases.rebuild import rebuild
from tests.support.feed import Organizer
from tests.support.postgres import run, sql
from tests.support.tournaments import Cup, no_jobs_running


async def rebuilt(cairn):
    return len([stream async for stream in rebuild(cairn)])


def test_a_rebuild_and_a_restore_announce_nothing_old_and_cursors_resume(
    start_server, databases, receiver, tmp_path
):
    server, file = start_server(), tmp_path / "backup"
    org, key = Organizer(server, server.organizer_key), bytes.fromhex(server.secret_key)
    hook = org.hook(f"{receiver.url}/hush")
    cup = Cup(org, 4)

    async def rebuild_and_back_up():
        async with open_cairn(Config(server.database_url, key)) as cairn:
            assert await rebuilt(cairn) == 1
        await backup.back_up(server.database_url, file, None)

    # The backup catches their notices on the way to the feed. Their jobs then run together, and in any order.
    with no_jobs_running(server):
        cup.enter(1, 4)
        cup.enter(2, 3)
        run(rebuild_and_back_up())
    kept = org.events()
    assert [event["data"]["version"] for event in kept] == [3, 3, 3, 4, 5, 5]
    cup.enter(1, 2)
    assert [event["id"] for event in org.events()[6:]] == ["1-7", "1-8"]
    org.attempts(hook, 8)
    server.stop()

    async def restore(url):
        await backup.load(url, file)
        await backup.resume(Config(url, key), rebuilt)

    run(restore(url := databases.create(migrated=False)))
    cup.api = org = Organizer(start_server(database_url=url), server.organizer_key)
    assert [event["text"] for event in org.events()] == [event["text"] for event in kept]
    assert org.events("1-8") == []
    cup.enter(2, 1)
    anew = org.events("1-8")
    assert [event["text"] for event in anew] == ["Cup, Final: Player 2 beats Player 1.", "Player 2 wins Cup."]
    assert org.events("1-7") == org.events("1-6") == org.events("1-5")[1:] == anew
    with org.feed("/v1/events/live", headers={"Last-Event-ID": "1-8"}) as live:
        assert next(live)[1] == anew[0]
    sent = [Webhook(hook.secret).verify(one.body, one.headers)["id"] for one in receiver.taken(10)]
    assert sent == [f"1-{number}" for number in range(1, 9)] + [event["id"] for event in anew]
    assert len(set(sent)) == 10

    # The same backup again: whoever followed the first restore resumes where the backup ends.
    run(restore(again := databases.create(migrated=False)))
    assert sql(again, "SELECT feed_epoch FROM installation")[0][0] > int(anew[0]["id"].partition("-")[0])


def test_two_processes_send_each_event_once_and_one_without_the_allowance_sends_none(start_server, receiver):
    first = start_server(wait=False)
    second = start_server(database_url=first.database_url)
    orgs = [Organizer(server, server.organizer_key) for server in (first.start(), second)]
    hook = orgs[0].hook(receiver.url)
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda org: Cup(org, 8).enter_all(), orgs * 2))
    ids = [event["id"] for event in orgs[1].events()]
    assert ids == [f"1-{number}" for number in range(1, 4 * 16 + 1)]
    assert [one.json["id"] for one in receiver.taken(len(ids))] == ids
    orgs[0].attempts(hook, len(ids))

    first.stop()
    second.stop()
    strict = start_server(database_url=first.database_url, env={"CAIRN_WEBHOOK_ALLOW": None})
    org = Organizer(strict, strict.organizer_key)
    assert "CAIRN_WEBHOOK_ALLOW" in org.refused(400, "POST", "/v1/webhooks", {"url": receiver.url})["detail"]
    Cup(org, 2)
    assert "CAIRN_WEBHOOK_ALLOW" in org.attempts(hook, len(ids) + 1)[-1]["error"]
    assert not org.post(f"{hook.path}/test")["delivered"] and len(receiver.requests) == len(ids)
