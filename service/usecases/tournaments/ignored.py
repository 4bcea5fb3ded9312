"""Warnings about what a request to create or change a tournament gave in vain."""

from typing import Any

from msgspec import Struct, json
from msgspec.structs import asdict

from domain.tournament.options import Options, TournamentSetup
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
    return unused(setup, _given(setup.options, request), by_stage)


def _given(options: Options, sent: _SentStage) -> list[str]:
    """Those that were sent with a value, or are left from before: a new format may have no use for them."""
    named = sent.options or {}
    return [name for name, value in asdict(options).items() if named.get(name) or value != _DEFAULTS[name]]
