"""Whether a tournament can be played as it is set up, and what in its setup goes unused."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from domain.games.registry import game_for
from domain.match.settings import check_joint_dice
from domain.refusal import Code, Refusal, invalid, wrong_state
from domain.tournament.formats.registry import format_of, own_options, plan, planned_sizes, takes_stages
from domain.tournament.options import (
    EVENT_OPTIONS,
    MAX_STAGES,
    REPORTED,
    TournamentSetup,
    check_options,
    check_time,
)
from domain.tournament.stage import Stage


def check_setup(setup: TournamentSetup) -> None:
    """All that can be known before there is a field."""
    if takes_stages(setup) != bool(setup.stages):
        raise invalid('The format "stages" needs a list of `stages`, and no other format takes one.')
    if len(setup.stages) > MAX_STAGES:
        raise invalid(f"A tournament has {MAX_STAGES} stages at most.")
    check_time(setup.starts_at, "starts_at")
    if setup.options.joint_dice:
        if setup.game == REPORTED:
            raise invalid("`joint_dice` cannot be used: a reported game is played elsewhere.")
        check_joint_dice(game_for(setup.game, setup.game_version), setup.settings)
    stages = plan(setup)
    for stage in stages:
        with _naming(setup, stage):
            check_options(stage.options)
            format_of(stage).check_setup(setup, stage)
            _check_schedule(stage, stages[: stage.number - 1] if setup.stages else ())
            if stage.number < len(stages):
                _check_way_on(stage)
    if setup.stages:
        for stage, size in list(zip(stages, planned_sizes(stages, 0), strict=True))[1:]:
            with _naming(setup, stage, Code.INVALID):
                _check_size(setup, stage, size)


def check_field(setup: TournamentSetup, size: int) -> None:
    """At the start. The later stages' fields follow from the setup, and were checked with it."""
    first = plan(setup, size)[0]
    with _naming(setup, first):
        _check_size(setup, first, size)


def _check_schedule(stage: Stage, earlier: Sequence[Stage]) -> None:
    for before in earlier:
        own, theirs = stage.options.schedule, before.options.schedule
        if own and theirs and own.first_round_at <= theirs.first_round_at:
            raise invalid(f"Its `first_round_at` must be later than that of stage {before.number}.")


def _check_way_on(stage: Stage) -> None:
    if not format_of(stage).has_table:
        raise invalid("An elimination leaves only a champion, so it must be the last stage.")
    if not stage.advance:
        raise invalid("Another stage follows, so it needs `advance`: how many go on.")
    if stage.advance > (most := format_of(stage).capacity(stage)):
        raise invalid(f"It takes {most:,} entrants at most, too few for {stage.advance:,} to advance.")


def _check_size(setup: TournamentSetup, stage: Stage, size: int) -> None:
    format = format_of(stage)
    if size < 2:
        raise wrong_state("It needs two entrants, and only one would advance to it.")
    if size > (most := format.capacity(stage)):
        raise wrong_state(f"It takes {most:,} entrants at most, and would have {size:,}.")
    format.check_field(setup, stage, size)
    if stage.advance > size:
        raise wrong_state(f"It has {size} entrants, too few for {stage.advance} to advance.")


@contextmanager
def _naming(setup: TournamentSetup, stage: Stage, code: Code | None = None) -> Iterator[None]:
    """Says which stage a refusal is about, where the organizer listed them."""
    try:
        yield
    except Refusal as refusal:
        if not setup.stages:
            raise
        detail = f"Stage {stage.number} ({_in_words(stage.format)}): {refusal.detail}"
        raise Refusal(code or refusal.code, detail, stage=stage.number) from None


def unused(
    setup: TournamentSetup, given: Collection[str], given_by_stage: Sequence[Collection[str]]
) -> list[str]:
    """A sentence for each thing that was given and is ignored. The arguments name the options that were given."""
    warnings = []
    used = EVENT_OPTIONS | own_options(setup)
    for name in (name for name in given if name not in used):
        if setup.stages:
            warnings.append(f"`{name}` is ignored in the tournament's options: give it in a stage.")
        elif name in ("advance", "playoff"):
            warnings.append(
                f"`{name}` is ignored: the {_in_words(setup.format)} format has no cut. "
                'For one, use the format "stages".'
            )
        else:
            warnings.append(f"`{name}` is ignored: the {_in_words(setup.format)} format has no use for it.")
    for stage, names in zip(plan(setup), given_by_stage, strict=False):
        for name in (name for name in names if name not in format_of(stage).options):
            why = f"the {_in_words(stage.format)} format has no use for it"
            if name in EVENT_OPTIONS:
                why = "it concerns the whole event, so give it in the tournament's own options"
            elif name == "advance":
                why = "give it beside the stage's `options`, not in them"
            warnings.append(f"`{name}` is ignored in the options of stage {stage.number}: {why}.")
    if given_by_stage and setup.stages[-1].advance:
        warnings.append(f"`advance` is ignored in stage {len(setup.stages)}: no stage follows it.")
    return warnings + list(_unused_lengths(setup))


def _unused_lengths(setup: TournamentSetup) -> Iterator[str]:
    stages = [stage for stage in plan(setup) if "matches_by_round" in format_of(stage).options]
    # Stages that the organizer did not list share the tournament's options.
    for sharing in ([stage] for stage in stages) if setup.stages else filter(None, [stages]):
        where = f"stage {sharing[0].number}" if setup.stages else "this tournament"
        for key in sharing[0].options.matches_by_round:
            if not any(format_of(stage).names_a_round(stage, key) for stage in sharing):
                yield f"`{key}` is ignored in `matches_by_round`: {where} has no such round."


def _in_words(format: str) -> str:
    return format.replace("_", " ")
