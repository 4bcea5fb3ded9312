"""What must hold after a storm. Each check yields what it finds wrong."""

from collections import defaultdict
from dataclasses import dataclass

from tests.faults.clients import Ledger

ENTRIES = """
    SELECT stream::text, version, encode(hash, 'hex'), body->'actor'->>'role', (body->>'at')::timestamptz
    FROM entries ORDER BY stream, version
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


def gather(site, ledger):
    return Evidence(
        ledger,
        {tuple(row[:3]): tuple(row[3:]) for row in site.sql(ENTRIES)},
        dict(map(tuple, site.sql("SELECT stream::text, status FROM summaries"))),
        due_jobs(site),
        site.exit_statuses,
        "".join(text for replica in site.replicas for text in (*replica.outputs, replica.server.output)),
        site.replicas[0].server.cli("check"),
    )


def due_jobs(site):
    return list(map(tuple, site.sql("SELECT stream::text, kind, last_error FROM jobs WHERE due_at <= now()")))


def lost_commands(evidence):
    for receipt in evidence.ledger.receipts:
        if receipt not in evidence.entries:
            yield f"acknowledged and not stored: {receipt}"


def commands_applied_twice(evidence):
    """Every command was tried until it got a verdict, so a person's entry without a receipt is one too many."""
    receipts = set(evidence.ledger.receipts)
    for entry, (role, _) in evidence.entries.items():
        if role != "system" and entry not in receipts:
            yield f"stored and never acknowledged: {entry}"


def gaps_in_feeds(evidence):
    logs = defaultdict(list)
    for stream, version, hash in evidence.entries:
        logs[stream].append((version, hash))
    for following in evidence.ledger.followings:
        if following.seen != logs[following.stream][: max(following.through or 0, len(following.seen))]:
            yield f"the feed of {following.stream} gave {[version for version, _ in following.seen]}"


def stuck_brackets(evidence):
    for tournament in evidence.ledger.tournaments:
        if evidence.statuses.get(tournament) != "finished":
            yield f"{tournament} is {evidence.statuses.get(tournament)}"
    for job in evidence.due_jobs:
        yield f"a job is not done: {job}"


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
    if evidence.check.returncode != 0:
        yield f"cairn check says: {evidence.check.stdout}{evidence.check.stderr}"


CHECKS = (
    lost_commands,
    commands_applied_twice,
    gaps_in_feeds,
    stuck_brackets,
    server_faults,
    unsound_streams,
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
