"""Every format, and the stages that a tournament's setup stands for."""

from msgspec.structs import replace

from domain.tournament.formats.double_elimination import DoubleElimination
from domain.tournament.formats.groups import group_count
from domain.tournament.formats.heats import Heats, HeatsProblem
from domain.tournament.formats.interface import RoundByRound, StageFormat
from domain.tournament.formats.round_robin import RoundRobin
from domain.tournament.formats.single_elimination import SingleElimination
from domain.tournament.formats.swiss import Swiss, SwissProblem
from domain.tournament.options import Options, StageFormatName, TournamentSetup
from domain.tournament.stage import Stage

FORMATS: dict[StageFormatName, StageFormat] = {
    "single_elimination": SingleElimination(),
    "double_elimination": DoubleElimination(),
    "round_robin": RoundRobin(),
    "swiss": Swiss(),
    "heats": Heats(),
}
AnyProblem = SwissProblem | HeatsProblem


def format_of(stage: Stage) -> StageFormat:
    return FORMATS[stage.format]


def round_by_round(stage: Stage) -> RoundByRound | None:
    format = format_of(stage)
    return format if isinstance(format, RoundByRound) else None


def plan(setup: TournamentSetup, size: int = 0) -> tuple[Stage, ...]:
    """The stages before anything is laid out. `size` is the field's, where the number of groups follows from it."""
    options = setup.options
    match setup.format:
        case "stages":
            return tuple(
                _stage(
                    number,
                    each.format,
                    replace(each.options, groups=None) if each.options.groups == 1 else each.options,
                    advance=(each.advance or 0) if number < len(setup.stages) else 0,
                )
                for number, each in enumerate(setup.stages, start=1)
            )
        case "groups":
            # A round's bare number means a round of the groups.
            lengths = {key: length for key, length in options.matches_by_round.items() if not key.isdigit()}
            return (
                _stage(
                    1, "round_robin", replace(options, groups=group_count(options, size)), options.advance
                ),
                _stage(2, options.playoff, replace(options, matches_by_round=lengths)),
            )
        case alone:
            return (_stage(1, alone, replace(options, groups=None)),)


def _stage(number: int, name: StageFormatName, options: Options, advance: int = 0) -> Stage:
    format = FORMATS[name]
    if "groups" not in format.options:
        options = replace(options, groups=None)
    is_chosen = format.has_table and options.tiebreaks is not None
    tiebreaks = (options.tiebreaks or ()) if is_chosen else format.default_tiebreaks
    return Stage(number=number, format=name, options=options, advance=advance, tiebreaks=tiebreaks)


def takes_stages(setup: TournamentSetup) -> bool:
    """Whether the organizer lists the stages, rather than naming a format that stands for them."""
    return setup.format == "stages"


def own_options(setup: TournamentSetup) -> frozenset[str]:
    """The options of a stage that this tournament reads from its own `options`."""
    if takes_stages(setup):
        return frozenset()
    used = frozenset().union(*(format_of(stage).options for stage in plan(setup)))
    return used | {"advance", "playoff"} if setup.format == "groups" else used - {"groups"}


def capacity(setup: TournamentSetup) -> int:
    first = plan(setup)[0]
    return format_of(first).capacity(first)


def planned_sizes(stages: tuple[Stage, ...], size: int) -> list[int]:
    """How many play each stage if `size` start and enough of them stay."""
    return [size, *(format_of(stage).pool_count(stage) * stage.advance for stage in stages[:-1])]
