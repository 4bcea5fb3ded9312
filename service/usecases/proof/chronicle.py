"""What a tournament's own entries add to its audit. It is kept, and extended as the tournament goes on."""

from collections.abc import Mapping
from datetime import datetime
from functools import partial

from cachetools import LRUCache
from msgspec import Struct

from domain.tournament.commands import AmendText
from domain.tournament.sentences import tell
from domain.tournament.standings import champion
from domain.tournament.state import Contest, Tournament
from domain.words import NAME_PREFIX, SEALED_PREFIX, capital_title, name_key
from service.store.aside import aside
from service.store.log import Head
from service.usecases.cairn import Cairn
from service.usecases.officials.persons import Person, person_of
from service.usecases.proof.outcomes import label_of
from service.usecases.proof.shifts import Shift, shift_in
from service.usecases.tournaments.changes import BracketChange, change_in
from service.usecases.tournaments.history import gather
from service.usecases.tournaments.reading import reason_in
from service.usecases.tournaments.views import Words, name_of

# Commands of officials that the tournament's audit lists beside its matches' rulings.
OFFICIAL_ACTS = (
    "enter_result",
    "reopen_series",
    "enter_ranks",
    "reopen_heat",
    "name_qualifiers",
    "move_window",
    "rule_on_dispute",
    "withdraw",
    "disqualify",
    "reinstate",
    "swap",
    "unpair_round",
    "pause",
    "resume",
    "cancel",
    "amend_text",
)

# In entries and words, of about a kilobyte each.
KEPT_SIZE = 50_000


class OfficialAct(Struct, gc=False):
    """What an official did in the tournament itself, such as a result by hand or a disqualification."""

    version: int
    type: str
    at: datetime
    by: Person
    reason: str | None
    text: str
    bracket: BracketChange | None


class Title(Struct, frozen=True, gc=False):
    """Who was champion from this entry on."""

    version: int
    at: datetime
    champion: str | None


class Chronicle(Struct, frozen=True, kw_only=True):
    # What it was made from. An erased word is None.
    version: int = 0
    hash: bytes = b""
    words: Mapping[str, str | None] = {}
    raced: object = None

    acts: list[OfficialAct] = []
    corrections: list[BracketChange] = []
    # What each match's reports did, oldest first.
    reports: Mapping[str, tuple[BracketChange, ...]] = {}
    erased: list[str] = []
    # The words that are not erased.
    readable: Mapping[str, str] = {}
    # By version, oldest first.
    shifts: Mapping[int, Shift] = {}
    titles: list[Title] = []

    def voiding(self, match_id: str) -> BracketChange | None:
        """The change that voided a match."""
        voids = (
            one for one in self.corrections if any(each.match == match_id for each in one.voided_matches)
        )
        return next(voids, None)

    def overriding(self, contest: Contest) -> Shift | None:
        """The entry by which a contest has another result than its matches give."""
        if contest.result is not None and contest.result.by != "matches":
            return self.shifts.get(contest.decided_in)
        for shift in reversed(list(self.shifts.values())):
            if shift.change.cause == "cancel" or (shift.is_kept and shift.change.series == contest.id):
                return shift
        return None

    def label_of(self, newest: Tournament, contest_id: str) -> str:
        if (contest := newest.get_contest(contest_id)) is not None:
            return label_of(newest, contest)
        labels = (
            one.contests[contest_id].label for one in self.shifts.values() if contest_id in one.contests
        )
        return next(labels, "A round that was unpaired")


class _Step(Struct, frozen=True):
    change: BracketChange | None
    act: OfficialAct | None
    shift: Shift | None
    title: Title | None


_kept: LRUCache[str, Chronicle] = LRUCache(
    KEPT_SIZE, lambda kept: min(kept.version + len(kept.words) + 100, KEPT_SIZE // 2)
)


async def chronicle_of(cairn: Cairn, head: Head[Tournament]) -> Chronicle:
    keys = await cairn.keys.names_of(head.state.owner)
    # Other words change only with an entry.
    key = (chronicle_of, head.hash, *keys.values())
    return await cairn.shared.once(key, partial(_up_to_date, cairn, head, keys))


async def _up_to_date(cairn: Cairn, head: Head[Tournament], keys: Mapping[str, str]) -> Chronicle:
    texts = {text.key: text.text for text in await cairn.texts.rows(head.stream)}
    texts |= keys
    kept = _kept.get(head.stream)
    if kept is None or not (kept.words.items() <= texts.items() and await _leads_to(cairn, kept, head)):
        kept = Chronicle()
    if kept.version < head.version:
        words = {key: text for key, text in texts.items() if text is not None}
        step = partial(_step, newest=head.state, words=words)
        steps = await gather(cairn, head.stream, kept.version, head.version, step)
        kept = _kept[head.stream] = await aside(partial(_extended, kept, steps, head, texts, words))
    return kept


async def _leads_to(cairn: Cairn, kept: Chronicle, head: Head[Tournament]) -> bool:
    is_earlier = kept.version <= head.version and kept.raced == head.state.raced
    return is_earlier and await cairn.log.holds(head.stream, kept.version, kept.hash)


def _step(before: Tournament | None, then: Head[Tournament], *, newest: Tournament, words: Words) -> _Step:
    change = change_in(before, then, newest=newest, words=words)
    shift = shift_in(before, then, change, words) if before and change else None
    title = None
    if (shift and shift.champions) or (before and before.status != then.state.status):
        title = Title(then.version, then.entry.at, champion(then.state))
    return _Step(change, _act(before, then, change, words), shift, title)


def _act(
    before: Tournament | None, then: Head[Tournament], change: BracketChange | None, words: Words
) -> OfficialAct | None:
    entry, actor = then.entry, then.entry.actor
    if not ((name := entry.command.__struct_config__.tag) in OFFICIAL_ACTS and actor.is_official):
        return None
    text = change.text if change else tell(before, then.state, entry.events, partial(name_of, words))
    if isinstance(entry.command, AmendText) and entry.command.key == name_key(then.stream):
        text = f"{capital_title(actor, words)} renames the tournament."
    return OfficialAct(
        version=then.version,
        type=name,
        at=entry.at,
        by=person_of(actor, words),
        reason=reason_in(entry, words),
        text=text,
        bracket=change,
    )


def _extended(
    kept: Chronicle, steps: list[_Step], head: Head[Tournament], texts: Mapping[str, str | None], words: Words
) -> Chronicle:
    changes, reports = [step.change for step in steps if step.change], dict(kept.reports)
    for change in changes:
        if change.match is not None:
            reports[change.match] = (*reports.get(change.match, ()), change)
    erased = []
    for key, text in texts.items():
        if text is None and key.startswith(NAME_PREFIX):
            erased.append(f"The name of {key.removeprefix(NAME_PREFIX)} was erased.")
        elif text is None and key.startswith(SEALED_PREFIX):
            erased.append(f"A reason in the log of {head.stream} was erased.")
    return Chronicle(
        version=head.version,
        hash=head.hash,
        words=texts,
        raced=head.state.raced,
        acts=kept.acts + [step.act for step in steps if step.act],
        corrections=kept.corrections + [one for one in changes if one.correction or one.voided_matches],
        reports=reports,
        erased=erased,
        readable=words,
        shifts={**kept.shifts, **{step.shift.change.version: step.shift for step in steps if step.shift}},
        titles=kept.titles + [step.title for step in steps if step.title],
    )
