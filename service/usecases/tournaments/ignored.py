"""Warnings about what a request to create or change a tournament gave in vain, or may not mean."""

from datetime import datetime, timedelta
from typing import Any

from msgspec import Struct, json
from msgspec.structs import asdict

from domain.tournament.formats.registry import plan
from domain.tournament.options import REPORTED, Options, TournamentSetup
from domain.tournament.setups import unused

_DEFAULTS = asdict(Options())


class _SentStage(Struct):
    options: dict[str, Any] | None = None


class _Sent(_SentStage):
    stages: list[_SentStage] | None = None


def warnings_about(setup: TournamentSetup, sent: bytes) -> list[str]:
    """`sent` is the JSON of a request that was accepted."""
    request = json.decode(sent or b"{}", type=_Sent)
    stages = request.stages or [_SentStage()] * len(setup.stages)
    by_stage = [_given(stage.options, each) for stage, each in zip(setup.stages, stages, strict=False)]
    return unused(setup, _given(setup.options, request), by_stage) + _warnings_about_reports(setup)


def _warnings_about_reports(setup: TournamentSetup) -> list[str]:
    options = setup.options
    if options.self_report and setup.game != REPORTED:
        return ["`self_report` is ignored: Cairn referees this game, so its matches give the results."]
    if options.confirm_seconds and not options.self_report:
        return ["`confirm_seconds` is ignored without `self_report`."]
    if options.self_report and any(stage.format == "heats" for stage in plan(setup)):
        return ["`self_report` is ignored in heats: an official enters their ranks."]
    return []


def warnings_about_calendar(setup: TournamentSetup, now: datetime) -> list[str]:
    first = next(filter(None, (stage.options.schedule for stage in plan(setup))), None)
    if first is None or first.first_round_at + timedelta(seconds=first.round_seconds) > now:
        return []
    return ["The first round's window has closed already, so that round will be overdue from the start."]


def warnings_about_clocks(setup: TournamentSetup) -> list[str]:
    if setup.game == REPORTED:
        given = (name for name, seconds in asdict(setup.options.clocks).items() if seconds)
        return [f"`{name}` is ignored: a game that is played elsewhere has no clocks." for name in given]
    if setup.options.ready_seconds and any(stage.options.schedule for stage in plan(setup)):
        return ["`ready_seconds` is ignored in rounds with a `schedule`: entrants have their whole window."]
    return []


def _given(options: Options, sent: _SentStage) -> list[str]:
    """Those that were sent with a value, or are left from before: a new format may have no use for them."""
    named = sent.options or {}
    return [name for name, value in asdict(options).items() if named.get(name) or value != _DEFAULTS[name]]
