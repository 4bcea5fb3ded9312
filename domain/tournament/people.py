"""What a tournament knows of the players behind its entrants and referees, and of those who signed up."""

from datetime import datetime
from typing import Literal

from domain.stream import Record

# "left" is also one whom the organizer declined or removed.
SignUpStatus = Literal["pending", "waiting", "entered", "left"]


class Link(Record, frozen=True):
    """It outlasts its entrant's removal, so that erasing the player still finds the name."""

    player: str
    # The player's version that the tournament has followed. At 0, the player is to be made from this entrant.
    heard: int
    # The tournament's version when the entrant's token was last replaced here, which the player's must follow.
    replaced_in: int = 0
    # The sign-up was cleared as junk.
    cleared: bool = False


class SignUp(Record, frozen=True):
    # The id that the entrant has, or will have.
    id: str
    # The order of arrival.
    number: int
    at: datetime
    # They came without a token, so this sign-up made their player.
    is_newcomer: bool
    status: SignUpStatus = "pending"
    # Until then, only officials are shown the name.
    was_entered: bool = False

    @property
    def is_outside(self) -> bool:
        """They want a place and have none yet."""
        return self.status in ("pending", "waiting")


class Rush(Record, frozen=True):
    """The sign-ups of the minute that began at `since`."""

    since: datetime
    count: int
