"""An entrant as Swiss pairing sees them."""

from domain.stream import Record


class Contender(Record, frozen=True):
    """All that pairing needs to know of an entrant."""

    id: str
    # With other points than 1, ½ and 0, any whole number that spaces the scores as they are.
    half_points: int
    met: tuple[str, ...]
    had_bye: bool
    # First seats less second seats.
    starts: int
    # The seat, 0 or 1, in each series that was played, oldest first.
    seats: tuple[int, ...] = ()
    won_by_forfeit: bool = False
    # Byes, forfeits and absences.
    unplayed: int = 0
