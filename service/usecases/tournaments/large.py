"""Released names only. See service/usecases/large_tournaments.py."""

from domain.released import moved_from

__getattr__ = moved_from(__name__)
