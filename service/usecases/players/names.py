"""When two names count as the same."""

import unicodedata

from domain.tournament.state import Tournament
from domain.words import name_key
from service.store.aside import aside_if
from service.usecases.cairn import Cairn

# Fewer names than this are compared in about a millisecond.
_MANY = 1_000


def same_name(name: str) -> str:
    """Equal for names that differ only in case, in width or in characters that cannot be seen."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    if not letters.isascii():
        letters = "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
    return " ".join(letters.split())


def searchable(text: str) -> str:
    """Without accents either."""
    letters = unicodedata.normalize("NFKD", same_name(text))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def alike_name(name: str) -> str:
    """Equal also where punctuation or the order of words differs: "Reed, Ana" is like "Ana Reed"."""
    plain = searchable(name)
    words = "".join(" " if unicodedata.category(each)[0] == "P" else each for each in plain).split()
    return " ".join(sorted(words)) or plain


async def is_name_taken(cairn: Cairn, state: Tournament, name: str, *, besides: str | None) -> bool:
    """By an entrant, or by a sign-up that waits to become one."""
    words, wanted = await cairn.texts.read(state.id), same_name(name)

    def look() -> bool:
        others = (id for id in (*state.entrants, *state.applicants) if id != besides)
        return any(same_name(words.get(name_key(id), "")) == wanted for id in others)

    return await aside_if(len(words) > _MANY, look)
