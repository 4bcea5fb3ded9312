"""What must hold after a storm. Each check yields what it finds wrong."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from tests.faults.clients import Ledger
from tests.faults.site import ENTRIES
from tests.support.client import Client

DECISIONS = """
    SELECT version, event->>'series' FROM entries, json_array_elements(body->'events') event
    WHERE stream > 't_' AND event->>'type' = 'series_decided'
"""


@dataclass
class Evidence:
    ledger: Ledger
    # From (stream, version, hash) to the actor's role and the time.
    entries: dict
    statuses: dict
    due_jobs: list
    exit_statuses: list
    output: str
    check: object
    # For each stream that was damaged on purpose, the entry, and the status and entry that each process names.
    damaged: dict
    answers_on_damage: dict
    # The organizer's feed, the ids that the webhook's receiver took, and what the feed should tell of.
    events: list
    delivered: list
    brackets: dict
    decisions: list


def gather(site, ledger):
    entries = sorted(map(tuple, [*site.sql(ENTRIES), *site.damaged.values()]))
    return Evidence(
        ledger=ledger,
        entries={row[:3]: row[3:] for row in entries},
        statuses=dict(map(tuple, site.sql("SELECT stream::text, status FROM summaries"))),
        due_jobs=due_jobs(site),
        exit_statuses=site.exit_statuses,
        output="".join(
            text for replica in site.replicas for text in (*replica.outputs, replica.server.output)
        ),
        check=site.replicas[0].server.cli("check"),
        damaged={stream: entry["version"] for stream, entry in site.damaged.items()},
        answers_on_damage={stream: _answers_on(site, stream) for stream in site.damaged},
        events=list(_whole_feed(api := Client(site.replicas[0].server))),
        delivered=[request.headers["webhook-id"] for request in site.receiver.taken()],
        brackets={id: api.get(f"/v1/tournaments/{id}/bracket")["series"] for id in ledger.tournaments},
        decisions=list(map(tuple, site.sql(DECISIONS))),
    )


def _whole_feed(api, after="0"):
    while after:
        page = api.get(f"/v1/events?limit=1000&after={after}")
        yield from page["events"]
        after = page["next"]


def _answers_on(site, match):
    answers = (Client(replica.server).send("GET", f"/v1/matches/{match}/log") for replica in site.replicas)
    return [(answer.status_code, answer.json().get("version")) for answer in answers]


def due_jobs(site):
    """A damaged stream's job comes due once a minute, only to be put off again. It must not fail."""
    query = """
        SELECT stream::text, kind, last_error FROM jobs
        WHERE due_at <= now() AND (last_error IS NOT NULL OR stream <> ALL($1))
    """
    return list(map(tuple, site.sql(query, list(site.damaged))))


def lost_commands(evidence):
    for receipt in evidence.ledger.receipts:
        if receipt not in evidence.entries:
            yield f"acknowledged and not stored: {receipt}"


def commands_applied_twice(evidence):
    """Every command was tried until it got a verdict, so a person's entry without a receipt is one too many.

    But where a stream was damaged between a command and its repeat, the verdict was a refusal.
    """
    receipts, excused = set(evidence.ledger.receipts), set(evidence.ledger.refused_as_damaged)
    for entry, (role, _) in evidence.entries.items():
        if role != "system" and entry not in receipts:
            if entry[0] in excused:
                excused.remove(entry[0])
            else:
                yield f"stored and never acknowledged: {entry}"


def gaps_in_feeds(evidence):
    """A feed may stop short only if its spectator was told of that very stream's damaged entry."""
    logs = defaultdict(list)
    for stream, version, hash in evidence.entries:
        logs[stream].append((version, hash))
    for following in evidence.ledger.followings:
        is_excused = following.damage == (following.stream, evidence.damaged.get(following.stream))
        owed = 0 if is_excused else following.through or 0
        if following.seen != logs[following.stream][: max(owed, len(following.seen))]:
            yield (
                f"the feed of {following.stream} gave {[version for version, _ in following.seen]}"
                f" of {following.through}, resumed {following.resumptions} times, at last with {following.latest};"
                f" its damaged entry: {evidence.damaged.get(following.stream)}, refused for {following.damage}"
            )


def results_not_announced_once(evidence):
    """A series is finished again only after a correction took its result back, and only by the entry that did it."""
    winners, decisions = {}, Counter(evidence.decisions)
    for event in evidence.events:
        data = event["data"]
        if event["type"] == "series.finished":
            if data["series"] in winners or not decisions[data["version"], data["series"]]:
                yield f"announced again: {event}"
            decisions[data["version"], data["series"]] -= 1
        elif event["type"] != "series.corrected":
            continue
        elif data["series"] not in winners:
            yield f"corrected and never announced: {event}"
        winners.pop(data["series"], None)
        if "outcome" in data:
            winners[data["series"]] = data.get("winner")
    for series in (series for bracket in evidence.brackets.values() for series in bracket):
        is_played = series["status"] == "finished" and all(series["entrants"])
        if is_played and winners.get(series["id"], "unheard of") != series["winner"]:
            yield f"{series['id']} was won by {series['winner']}, and the feed has {winners.get(series['id'])}"


def events_missed(evidence):
    ids = [event["id"] for event in evidence.events]
    if ids != [f"1-{number}" for number in range(1, len(ids) + 1)]:
        yield f"the organizer's feed has the ids {ids}"
    if evidence.ledger.heard != ids:
        yield f"the bot heard {evidence.ledger.heard}, of {len(ids)}"
    for id in sorted(set(ids) ^ set(evidence.delivered)):
        yield f"the receiver and the feed differ in {id}"


def stuck_brackets(evidence):
    for tournament in evidence.ledger.tournaments:
        if evidence.statuses.get(tournament) != "finished":
            waiting = [
                _summary_of(series, evidence)
                for series in evidence.brackets.get(tournament, ())
                if series["status"] != "finished" or series["disputed"]
            ]
            yield f"{tournament} is {evidence.statuses.get(tournament)}: {waiting}"
    for job in evidence.due_jobs:
        yield f"a job is not done: {job}"


def _summary_of(series, evidence):
    """The database is gone by the time that anyone reads why a bracket is stuck."""
    matches = {
        id: "damaged" if id in evidence.damaged else evidence.statuses.get(id) for id in series["matches"]
    }
    return {name: series[name] for name in ("id", "status", "held", "disputed")} | matches


def server_faults(evidence):
    for status, count in evidence.ledger.statuses.items():
        if status not in (200, 201, 409, 503):
            yield f"{count} answers had status {status}"
    for line in evidence.output.splitlines():
        if "Traceback" in line or "graceful shutdown exceeded" in line:
            yield f"a process printed {line}"
    if any(evidence.exit_statuses):
        yield f"SIGTERM gave the exit statuses {evidence.exit_statuses}"


def unsound_streams(evidence):
    """`cairn check` must name the entries that were damaged on purpose, and nothing else."""
    check, wanted = evidence.check, {f"Entry {version} of {id}" for id, version in evidence.damaged.items()}
    lines = (re.sub(r"^A match of \S+ is not sound\. ", "", line) for line in check.stdout.splitlines()[:-1])
    named = {line.partition(" is wrong")[0] for line in lines}
    if named != wanted or check.returncode != bool(wanted):
        yield f"cairn check says: {check.stdout}{check.stderr}"


def damage_misjudged(evidence):
    for stream, version in evidence.damaged.items():
        if set(answers := evidence.answers_on_damage[stream]) != {(409, version)}:
            yield f"entry {version} of {stream} is damaged, and its log was answered with {answers}"
    refused_feeds = {following.stream for following in evidence.ledger.followings if following.damage}
    for stream in (evidence.ledger.refused_as_damaged | refused_feeds) - evidence.damaged.keys():
        yield f"{stream} is sound, and was refused as damaged"


CHECKS = (
    lost_commands,
    commands_applied_twice,
    gaps_in_feeds,
    results_not_announced_once,
    events_missed,
    stuck_brackets,
    server_faults,
    unsound_streams,
    damage_misjudged,
)


def findings(evidence):
    """By the name of each check that failed."""
    return {check.__name__: found for check in CHECKS if (found := list(check(evidence)))}


def repeats(evidence):
    """Commands that were stored by one attempt and acknowledged to a later one."""
    entries = evidence.entries
    return sum(
        receipt in entries and entries[receipt][1] < at for receipt, at in evidence.ledger.retried.items()
    )
