"""Events that mean the same in several games."""

from domain.games.interface import Names, PublicEvent


class PointAwarded(PublicEvent, tag="point_awarded", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} is given a point."
