"""Finds a Swiss round without holding up other requests. Run as a module, this is the subprocess."""

import asyncio
import sys
from collections.abc import Collection
from pathlib import Path

from msgspec import json

from domain.tournament.commands import Round
from domain.tournament.formats.swiss import Contender, contenders
from domain.tournament.state import Tournament

# Up to this size a matching takes a few milliseconds, far less than starting an interpreter.
SMALL_FIELD = 64
TIMEOUT_SECONDS = 60
PACKAGES_ROOT = Path(__file__).parents[3]

Problem = tuple[list[Contender], int]


async def next_round(state: Tournament, away: Collection[str] = ()) -> Round | None:
    field = [each for each in contenders(state) if each.id not in away]
    problem = field, state.planned_rounds - len(state.rounds) - 1
    if state.field_size <= SMALL_FIELD:
        return await asyncio.to_thread(_solve, problem)
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, stdin=pipe, stdout=pipe, stderr=pipe, cwd=PACKAGES_ROOT
    )
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            answer, errors = await child.communicate(json.encode(problem))
    finally:
        if child.returncode is None:
            child.kill()
    if child.returncode:
        raise RuntimeError(f"Swiss pairing exited with {child.returncode}: {errors.decode()[-500:]}")
    round: Round | None = json.decode(answer, type=Round | None)
    return round


def _solve(problem: Problem) -> Round | None:
    # Only a server that pairs a Swiss pays for loading the matching library.
    from domain.tournament.formats.swiss_pairing import best_round

    return best_round(*problem)


if __name__ == "__main__":
    sys.stdout.buffer.write(json.encode(_solve(json.decode(sys.stdin.buffer.read(), type=Problem))))
