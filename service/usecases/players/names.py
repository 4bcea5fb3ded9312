"""When two names count as the same."""

import unicodedata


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
