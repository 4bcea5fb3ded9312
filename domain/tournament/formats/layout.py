"""Released names only. A stage is laid out by its format."""

from domain.released import moved_from
from domain.tournament.formats import double_elimination, single_elimination

ELIMINATIONS = {
    "single_elimination": single_elimination.lay_out,
    "double_elimination": double_elimination.lay_out,
}

__getattr__ = moved_from(__name__)
