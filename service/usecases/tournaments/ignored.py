"""Warnings about what a request to create or change a tournament gave in vain, or may not mean."""

from datetime import datetime, timedelta
from typing import Any

from msgspec import Struct, json
from msgspec.structs import asdict

from domain.tournament.formats.registry import plan
from domain.tournament.options import REPORTED, Options, TournamentSetup
from domain.tournament.setups import unused

_DEFAULTS = asdict(Options())
# In a longer window, whoever said ready may have left before their opponent comes.
_ONE_SITTING = timedelta(hours=12)


class _SentStage(Struct):
    options: dict[str, Any] | None = None


class _Sent(_SentStage):
    stages: list[_SentStage] | None = None


def warnings_about(setup: TournamentSetup, sent: bytes) -> list[str]:
    """`sent` is the JSON of a request that was accepted."""
    request = json.decode(sent or b"{}", type=_Sent)
    stages = request.stages or [_SentStage()] * len(setup.stages)
    by_stage = [_given(stage.options, each) for stage, each in zip(setup.stages, stages, strict=False)]
    return unused(setup, _given(setup.options, request), by_stage)


def warnings_about_calendar(setup: TournamentSetup, now: datetime) -> list[str]:
    schedules = [stage.options.schedule for stage in plan(setup) if stage.options.schedule]
    if not schedules:
        return []
    first, options, warnings = schedules[0], setup.options, []
    if first.first_round_at + timedelta(seconds=first.round_seconds) <= now:
        warnings.append(
            "The first round's window has closed already, so that round will be overdue from the start."
        )
    if setup.game != REPORTED and options.ready_seconds:
        warnings.append(
            "`ready_seconds` is ignored in rounds with a `schedule`: entrants have their whole window."
        )
    if setup.game != REPORTED and options.turn_seconds and first.round_seconds > _ONE_SITTING.total_seconds():
        warnings.append(
            "`turn_seconds` runs as soon as everyone has said ready, even if one of them said so days before."
        )
    return warnings


def _given(options: Options, sent: _SentStage) -> list[str]:
    """Those that were sent with a value, or are left from before: a new format may have no use for them."""
    named = sent.options or {}
    return [name for name, value in asdict(options).items() if named.get(name) or value != _DEFAULTS[name]]
