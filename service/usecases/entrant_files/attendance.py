"""Rows of a ticket list or a form that say that someone is not coming."""

import re

from service.usecases.entrant_files.headings import key_of, words_of

_STATUS_WORDS = {"status", "rsvp", "statut", "estado", "stato", "anmeldestatus", "teilnahmestatus"}
# Whole headings, so that "Attending the dinner?" is none of them.
_ASKS_IF_COMING = re.compile(
    r"(?:(?:are|will|can) you )?(?:still )?(?:be )?"
    r"(?:attending|attend|attendance|coming|come|going|playing|play|participating|rsvp|teilnahme|zusage)"
    r"(?: (?:in )?(?:the|this) (?:event|tournament))?"
)
_NO = {"no", "n", "false", "0", "nein", "non", "nee", "nao"}
_YES = {"yes", "y", "true", "1", "x", "ja", "oui", "si", "sim"}
_WAYS_TO_SAY_NOT_COMING = """not attending, not going, not coming, not playing, not participating, won't attend,
    will not attend, can't go, can't come, can't attend, cannot attend, can't make it, declined, rejected,
    cancelled, canceled, refunded, fully refunded, deleted, void, voided, transferred, withdrawn, withdrew, dropped,
    dropped out, no show, absent, unregistered, waitlist, waitlisted, waiting list, on waitlist, abgesagt,
    abgemeldet, storniert, nimmt nicht teil, warteliste, annulé, annulée, remboursé, ne participe pas,
    liste d'attente, cancelado, cancelada, no asistirá, lista de espera, annullato, geannuleerd, afgemeld"""
_NOT_COMING = set(map(key_of, _WAYS_TO_SAY_NOT_COMING.split(",")))


def tells_attendance(heading: str) -> bool:
    return bool(_STATUS_WORDS.intersection(words_of(heading))) or _asks_if_coming(heading) or _is_off(heading)


def is_not_coming(heading: str, cell: str) -> bool:
    """A bare yes or no counts only under a heading that asks this: "Paid: no" leaves nobody out."""
    answer = (words_of(cell) or [""])[0]
    if _is_off(heading):
        return answer in _YES or _is_off(cell)
    return _is_off(cell) or (_asks_if_coming(heading) and answer in _NO and key_of(cell) != "noresponse")


def _asks_if_coming(heading: str) -> bool:
    return bool(_ASKS_IF_COMING.fullmatch(" ".join(words_of(heading))))


def _is_off(text: str) -> bool:
    """Also with a remark, as in "Cancelled (ill)"."""
    return key_of(text) in _NOT_COMING or key_of(re.split(r"[(:,/]| [-–—] | by ", text)[0]) in _NOT_COMING
