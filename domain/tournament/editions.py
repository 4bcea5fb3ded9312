"""Editions of the tournament rules. A stream's first entry picks one, and it is decided by that one for good.

One engine runs them all. Every difference between them is a field here.
"""

from domain.stream import Record


class Edition(Record, frozen=True, kw_only=True):
    # Whether the log holds the placement and the field of the playoff of a `groups` tournament. Where it does
    # not, folding works the placement out, so `playoff_lines` is frozen by the golden logs.
    logs_playoff: bool
    # Whether a forfeit in a stage that is paired round by round counts towards `head_to_head`.
    forfeits_count_head_to_head: bool


EDITIONS = {
    1: Edition(logs_playoff=False, forfeits_count_head_to_head=True),
    2: Edition(logs_playoff=True, forfeits_count_head_to_head=False),
}
