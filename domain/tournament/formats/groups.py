"""Groups: how a field is split into round robins, and where their best enter an elimination."""

from collections.abc import Sequence
from typing import TypeVar

from domain.refusal import wrong_state
from domain.tournament.formats.seeding import depth_for, seed_order
from domain.tournament.options import MAX_GROUP_SIZE, MAX_SERIES, Options

T = TypeVar("T")

USUAL_GROUP_SIZE = 4


def group_count(options: Options, size: int) -> int:
    return options.groups or max(1, size // max(USUAL_GROUP_SIZE, options.advance))


def check_field(options: Options, size: int) -> None:
    groups = group_count(options, size)
    smallest, largest = size // groups, -(-size // groups)
    split = f"{size} entrants in {groups} groups"
    if smallest < 2:
        raise wrong_state(f"{split} leave a group with fewer than two. Choose fewer groups.")
    if smallest < options.advance:
        raise wrong_state(f"{split} leave a group of {smallest}, too few for {options.advance} to advance.")
    if largest > MAX_GROUP_SIZE:
        raise wrong_state(f"{split} make a group of {largest}, and a group holds {MAX_GROUP_SIZE} at most.")
    if groups * options.advance == 1:
        raise wrong_state("A playoff needs two entrants, and only one would advance.")
    if size * (largest - 1) // 2 * options.legs > MAX_SERIES:
        raise wrong_state(f"{split} would play more than {MAX_SERIES:,} series. Choose more groups.")


def snake(field: Sequence[T], groups: int) -> tuple[tuple[T, ...], ...]:
    members: list[list[T]] = [[] for _ in range(groups)]
    for index, entrant in enumerate(field):
        lap, step = divmod(index, groups)
        members[groups - 1 - step if lap % 2 else step].append(entrant)
    return tuple(tuple(group) for group in members)


def playoff_lines(groups: int, advance: int) -> list[list[int]]:
    """For each group, the first-round lines of its qualifiers, counting from 0 at the top of the bracket.

    Group winners take the top seeds, runners-up the next, and so on. Within each such tier the seeds are
    shared out so that group mates meet as late as they can. No result enters into it, so a correction in one
    group never moves the qualifiers of another.
    """
    depth = depth_for(groups * advance)
    line_of = {seed: line for line, seed in enumerate(seed_order(depth))}
    lines: list[list[int]] = [[] for _ in range(groups)]

    def closeness(group: int, line: int) -> int:
        # Two lines meet in the round of the highest bit in which they differ.
        return sum(1 << 8 * (depth - (line ^ mate).bit_length()) for mate in lines[group])

    for tier in range(advance):
        offered = [line_of[tier * groups + group + 1] for group in range(groups)]
        improved = True
        while improved:
            improved = False
            for one in range(groups):
                for other in _neighbours(one, groups):
                    now = closeness(one, offered[one]) + closeness(other, offered[other])
                    if closeness(one, offered[other]) + closeness(other, offered[one]) < now:
                        offered[one], offered[other] = offered[other], offered[one]
                        improved = True
        for group, line in enumerate(offered):
            lines[group].append(line)
    return lines


def _neighbours(group: int, groups: int) -> range:
    """Any run of seeds is spread over the whole bracket, so a good exchange is always near."""
    return range(group + 1, min(groups, group + 9))
