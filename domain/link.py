"""Released names only. See domain/messages.py."""

from domain.released import moved_from

__getattr__ = moved_from(__name__)
