"""From a Challonge file to all that a tournament's first entry needs."""

import html
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from domain.refusal import invalid
from domain.tournament.options import Options, StageFormatName, check_time
from domain.tournament.past import Past
from service.usecases.imports.challonge_file import ChallongeFile, Heading, Id, Participant, read_file
from service.usecases.imports.challonge_results import Entered, Field, past_of
from service.usecases.imports.challonge_setup import format_of, options_of
from service.usecases.players.linking import naming
from service.usecases.signing import random_id
from service.usecases.words import LONGEST_NAME, clean_name

_NOT_STARTED = ("pending", "checking_in", "checked_in", "accepting_predictions")
_LONGEST_DESCRIPTION = 2000
_LINE_END = re.compile(r"<(?:br|/p|/div|/li|/h\d)\b[^<>]*>", re.I)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.I)


class Imported(Struct, frozen=True, kw_only=True):
    name: str
    description: str
    starts_at: datetime | None
    format: StageFormatName
    options: Options
    # In order of seed.
    entrants: list[Entered]
    # None for one that has not started.
    past: Past | None
    is_complete: bool
    warnings: list[str]


def read_challonge(content: bytes) -> Imported:
    notes: list[str] = []
    file = read_file(content, notes)
    heading, format = file.heading, format_of(file)
    if heading.state in _NOT_STARTED:
        file = replace(file, matches=[])
    elif not any(match.players for match in file.matches):
        raise invalid(
            "The file’s `matches` has no match between two participants, though the event has started."
        )
    if heading.state == "complete" and format == "single_elimination":
        file = _without_skipped_third_place(file, notes)
    if heading.state == "complete" and format == "double_elimination":
        file = _without_unplayed_reset(file)
    field = _field(file, format, notes)
    return Imported(
        name=_name([heading.name], "Imported from Challonge"),
        description=_description(heading.description or ""),
        starts_at=_date(heading, notes),
        format=format,
        options=options_of(format, file, field, notes),
        entrants=list(field.values()),
        past=past_of(format, file.matches, field, notes) if file.matches else None,
        is_complete=heading.state == "complete",
        warnings=notes,
    )


def _without_skipped_third_place(file: ChallongeFile, notes: list[str]) -> ChallongeFile:
    """Challonge lets a tournament end without it."""
    kept = [match for match in file.matches if match.round or match.winner_id is not None]
    if len(kept) == len(file.matches):
        return file
    notes.append("The match for third place was never played, so it is left out and the place is shared.")
    return replace(file, matches=kept)


def _without_unplayed_reset(file: ChallongeFile) -> ChallongeFile:
    last = max(match.round or 0 for match in file.matches)
    won = [match for match in file.matches if match.round == last and match.winner_id is not None]
    return (
        replace(file, matches=[*(match for match in file.matches if match.round != last), *won])
        if won
        else file
    )


def _field(file: ChallongeFile, format: StageFormatName, notes: list[str]) -> Field:
    seated = {id for match in file.matches for id in (match.player1_id, match.player2_id) if id is not None}
    if strangers := seated - {each.id for each in file.participants}:
        raise invalid(
            f"A match has the player {min(map(str, strangers))[:40]}, who is not in `participants`."
        )
    if twice := next(
        (match for match in file.matches if match.players and len(set(match.players)) < 2), None
    ):
        raise invalid(f"The match {str(twice.id)[:40]} has the same player on both sides.")
    may_have_only_a_bye = (
        format == "swiss" and len({match.round for match in file.matches if match.players}) == 1
    )

    def takes_part(each: Participant) -> bool:
        if each.active is False or each.on_waiting_list:
            return each.id in seated
        return each.id in seated or not file.matches or may_have_only_a_bye

    field: dict[Id, Entered] = {}
    taken: set[str] = set()
    left_out, renamed = [], []
    for each in sorted(file.participants, key=lambda each: each.seed or inf):
        given = (each.name, each.username, each.challonge_username, each.display_name)
        name = wanted = _name(given, f"Participant {str(each.id)[:40]}")
        if not takes_part(each):
            left_out.append(name)
            continue
        if name.casefold() in taken:
            name = f"{wanted[: LONGEST_NAME - 10].strip()} ({len(field) + 1})"
            renamed.append(name)
        if name.casefold() in taken:
            raise invalid(f"Several participants are called {name}. Give each a name of their own.")
        taken.add(name.casefold())
        field[each.id] = Entered(random_id("e_"), name, each.final_rank, has_dropped=each.active is False)
    if left_out:
        notes.append(naming("Left out, since they never had a place in the bracket", left_out))
    if renamed:
        notes.append(naming("Given their seed after their name, since another has that name", renamed))
    return field


def _name(choices: Sequence[str | None], fallback: str) -> str:
    name = next((each for each in choices if each and each.strip()), fallback)
    return clean_name(name.strip()[:LONGEST_NAME], f"The name {name[:40]!a}")


def _description(markup: str) -> str:
    lines = html.unescape(_TAG.sub("", _LINE_END.sub("\n", markup))).splitlines()
    plain = ("".join(filter(str.isprintable, " ".join(line.split()))) for line in lines)
    return "\n".join(filter(None, plain))[:_LONGEST_DESCRIPTION]


def _date(heading: Heading, notes: list[str]) -> datetime | None:
    made = None if heading.state in _NOT_STARTED else heading.created_at
    if (text := heading.started_at or heading.start_at or heading.completed_at or made) is None:
        if heading.state not in _NOT_STARTED:
            notes.append("The file has no date, so a season takes this for today’s event. Give it its date.")
        return None
    try:
        at = datetime.fromisoformat(text.strip())
    except ValueError:
        raise invalid(f"The date {text[:40]!a} is not written like 2025-03-04T19:00:00-06:00.") from None
    check_time(at, "started_at")
    return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
