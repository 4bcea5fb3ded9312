"""How lists and logs are asked for a page at a time."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import force_setattr

from domain.match.commands import Version
from domain.stream import Record
from service.store.log import LAST_VERSION
from service.usecases.feeds import HEARTBEAT_SECONDS

LONGEST_PAGE = 1000

Limit = Annotated[int, Meta(ge=1, description=f"A page holds {LONGEST_PAGE} at most, whatever is asked for.")]
Cursor = Annotated[str, Meta(max_length=100)]
Heartbeat = Annotated[
    float, Meta(ge=1, le=HEARTBEAT_SECONDS, description="Seconds of silence before a comment is sent.")
]


class ListQuery(Record, frozen=True, kw_only=True):
    after: Cursor | None = None
    limit: Limit = 100

    def __post_init__(self) -> None:
        force_setattr(self, "limit", min(self.limit, LONGEST_PAGE))


class LogQuery(Record, frozen=True):
    after: Annotated[int, Meta(ge=0, le=LAST_VERSION)] = 0
    limit: Limit = LONGEST_PAGE

    def window(self, head_version: int) -> tuple[int, int | None]:
        """The page's last version, and the `after` of the next page."""
        through = min(self.after + min(self.limit, LONGEST_PAGE), head_version)
        return through, through if through < head_version else None


class ReplayQuery(LogQuery, frozen=True):
    every_entry: Annotated[
        bool, Meta(description="With joint dice, a step for each entry of a roll, and not one for the roll.")
    ] = False


class LiveQuery(Record, frozen=True):
    # For clients that cannot set Last-Event-ID. The header wins.
    after: Annotated[int, Meta(ge=0, le=LAST_VERSION)] = 0
    heartbeat: Heartbeat = HEARTBEAT_SECONDS


class AtQuery(Record, frozen=True):
    at: Version | None = None


class DryRunQuery(Record, frozen=True):
    dry_run: bool = False
