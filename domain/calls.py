"""Whom a ruling was for, and whom against. An official's record counts these."""

from collections.abc import Collection, Sequence

from domain.stream import Record


class Call(Record, frozen=True):
    """Each is an entrant's id, or a seat's. A ruling that takes no side has neither."""

    called_for: tuple[str, ...] = ()
    called_against: tuple[str, ...] = ()

    @property
    def reversed(self) -> "Call":
        return Call(self.called_against, self.called_for)


def favouring(some: Collection[str], among: Sequence[str]) -> Call:
    """For these, and so against the others at their table."""
    return Call(tuple(some), tuple(id for id in among if id not in some)) if some else Call()
