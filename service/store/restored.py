"""Finding the matches that a restore caught in play."""

from collections.abc import Sequence

from domain.proof.restores import RESTORE_PREFIX
from service.store.database import Database

_QUERY = """
    SELECT stream FROM summaries
    WHERE kind = 'match' AND status IN ('waiting', 'playing', 'paused') AND game = ANY($1) {conditions}
        AND EXISTS (SELECT FROM texts WHERE stream = summaries.stream AND key > $2 AND key < $2 || chr(127))
    ORDER BY stream
"""


async def restored_and_running(
    database: Database, *, games: Sequence[str], owner: str | None = None, tournament: str | None = None
) -> list[str]:
    given = {
        name: value for name, value in (("owner", owner), ("tournament", tournament)) if value is not None
    }
    conditions = "".join(f" AND {name} = ${place}" for place, name in enumerate(given, 3))
    rows = await database.fetch(_QUERY.format(conditions=conditions), games, RESTORE_PREFIX, *given.values())
    return [row[0] for row in rows]
