"""Finds the next round without holding up other requests. Run as a module, this is the subprocess."""

import asyncio
import sys
from collections.abc import Collection
from pathlib import Path

from msgspec import json

from domain.tournament.commands import Round
from domain.tournament.formats.registry import AnyProblem
from domain.tournament.rounds import check_ready_to_pair
from domain.tournament.state import Tournament

# Up to this size a matching takes a few milliseconds, far less than starting an interpreter.
SMALL_FIELD = 64
TIMEOUT_SECONDS = 60
PACKAGES_ROOT = Path(__file__).parents[3]

Problem = AnyProblem


async def next_round(state: Tournament, away: Collection[str] = ()) -> Round | None:
    problem = check_ready_to_pair(state).problem(state, state.stage, away)
    if len(state.stage.field) <= SMALL_FIELD:
        return await asyncio.to_thread(problem.solve)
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
        raise RuntimeError(f"Pairing exited with {child.returncode}: {errors.decode()[-500:]}")
    round: Round | None = json.decode(answer, type=Round | None)
    return round


if __name__ == "__main__":
    sys.stdout.buffer.write(json.encode(json.Decoder(Problem).decode(sys.stdin.buffer.read()).solve()))
