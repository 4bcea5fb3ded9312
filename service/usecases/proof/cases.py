"""Gathering what the matches and the tournament did into cases, so that each thing is told once."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from domain.messages import Slot
from domain.tournament.series import Series
from domain.tournament.state import Contest, Tournament
from service.usecases.proof.chronicle import Chronicle
from service.usecases.proof.docket_story import TOLD_BY_DOCKET, act_step, as_filed, claim_step
from service.usecases.proof.match_audit import Dossier
from service.usecases.proof.match_story import MatchStep, MatchStory
from service.usecases.proof.outcomes import contest_in_words, title_of_case
from service.usecases.proof.shifts import ContestShift, Shift
from service.usecases.proof.story import CaseStep, StoryLine
from service.usecases.tournaments.views import name_of

# These make a case even where they changed no result.
_GRAVE = ("disqualify", "reinstate", "name_qualifiers", "cancel")
# These are told only where they make one.
_ROUTINE = ("take_report", "report_result")


class Topic(NamedTuple):
    """What a case is about. A contest that is seated anew is another topic."""

    kind: str
    id: str
    pairing: int = 0


class Happening(NamedTuple):
    """A step before it is told what the reader does not know yet."""

    step: CaseStep
    in_match: tuple[MatchStory, MatchStep] | None = None
    shift: Shift | None = None


def topic_of_slot(slot: Slot) -> Topic:
    return Topic("contest", slot.series, slot.pairing)


def topic_of_shift(shift: Shift) -> Topic:
    change = shift.change
    if (one := shift.contests.get(change.series or "")) and (contest := one.before or one.after):
        return Topic("contest", contest.id, contest.pairing)
    if change.entrant is not None:
        return Topic("entrant", change.entrant)
    return Topic("stage", str(shift.stage)) if shift.stage else Topic("entry", str(change.version))


def lone_match_steps(story: MatchStory) -> list[CaseStep]:
    told: dict[str, str] = {}
    return [_match_step(story, one, "The match", told) for one in story.steps]


class Casework:
    """`always` has the versions of tournament entries that must be told, however small."""

    def __init__(
        self, state: Tournament, chronicle: Chronicle, dossiers: Iterable[Dossier], always: Iterable[int]
    ) -> None:
        self.state, self.chronicle = state, chronicle
        self.name = partial(name_of, chronicle.readable)
        self.topics: dict[Topic, list[Happening]] = defaultdict(list)
        for dossier in dossiers:
            self._add_match(dossier)
        self._add_dockets()
        self._add_shifts(set(always))
        # Only for those with a case: a large event has tens of thousands of others.
        self._contests: dict[str, list[Shift]] = {topic.id: [] for topic in self.topics}
        for shift in chronicle.shifts.values():
            for id in shift.contests:
                if id in self._contests:
                    self._contests[id].append(shift)
        for happenings in self.topics.values():
            happenings.sort(key=lambda one: (one.step.at, one.step.version))
        # By the tournament's entry: the case and the step that tell of it.
        self.told_in = {
            one.shift.change.version: (topic, one.step)
            for topic, happenings in self.topics.items()
            for one in happenings
            if one.shift is not None
        }

    def title(self, topic: Topic) -> str:
        first = self.topics[topic][0]
        if topic.kind == "entrant":
            return f"The place of {self.name(topic.id)} in the tournament"
        if topic.kind == "stage":
            return f"Who goes on from stage {topic.id}"
        if topic.kind == "entry":
            return "The tournament as a whole"
        label, contest = self.seated(topic)
        players = first.in_match[0].names.seats if first.in_match else ()
        return title_of_case(label, list(map(self.name, contest.entrants)) if contest else players)

    def seated(self, topic: Topic) -> tuple[str, Contest | None]:
        """The contest's label, and the contest as it last was with that topic's players."""
        label = self.chronicle.label_of(self.state, topic.id)
        if (now := self.state.get_contest(topic.id)) is not None and now.pairing == topic.pairing:
            return label, now
        if (shift := self.unseating(topic)) is None:
            return label, None
        return shift.contests[topic.id].label, shift.contests[topic.id].before

    def unseating(self, topic: Topic) -> Shift | None:
        """What undid a pairing that is no more."""
        for shift in reversed(self._contests.get(topic.id, [])):
            if (was := shift.contests[topic.id].before) is not None and was.pairing == topic.pairing:
                return shift
        return None

    def steps(self, topic: Topic) -> Iterator[CaseStep]:
        # What the reader has last been told of each match, of the bracket and of the title.
        told: dict[str, str] = {}
        contest = self.seated(topic)[1] if topic.kind == "contest" else None
        for step, in_match, shift in self.topics[topic]:
            if in_match is not None:
                step = self._in_its_series(*in_match, contest, told)
            stood = [self._bracket_before(topic, step, shift, told), self._title_before(step, told)]
            step = replace(step, before=[*step.before, *filter(None, stood)])
            if shift is not None:
                own = shift.contests.get(topic.id)
                echo = topic.id if in_match and own and _follows_one_match(own) else None
                effects = [*step.effects, *shift.effects(self.name, but=echo)]
                step = replace(step, effects=effects, voided=list(shift.voided.values()))
                if own is not None and own.after is not None:
                    told["bracket"] = contest_in_words(own.after, self.name)
                if shift.champions is not None:
                    told["title"] = shift.champions[1] or ""
            elif step.kind == "change" and (after := self._after(topic, step.version)):
                # A docket's step, whose own sentence gives the result.
                told["bracket"] = contest_in_words(after, self.name)
                step = replace(step, text=step.text + self._who_reported(after, step.version))
            yield step

    def _who_reported(self, contest: Contest, version: int) -> str:
        if contest.result is None or contest.result.by != "reports":
            return ""
        shift = self.chronicle.shifts[version]
        before = shift.contests[contest.id].before
        if shift.change.cause == "report_result" or not isinstance(before, Series):
            return " Both players reported it."
        return f" Only {self.name(before.reports[0].entrant)} reported it, and it was not answered in time."

    def _after(self, topic: Topic, version: int) -> Contest | None:
        shift = self.chronicle.shifts.get(version)
        return shift.contests[topic.id].after if shift and topic.id in shift.contests else None

    def _add_match(self, dossier: Dossier) -> None:
        if (story := dossier.story) is None or story.slot is None:
            return
        # Reports can merge, so several rulings may share a change. It is told with the last.
        changes = {ruling.bracket.version: ruling.version for ruling in dossier.rulings if ruling.bracket}
        shifts = {ruling: self.chronicle.shifts.get(version) for version, ruling in changes.items()}
        for one in story.steps:
            happening = Happening(
                one.step, (story, one), shifts.get(one.step.version) if one.step.kind == "ruling" else None
            )
            self.topics[topic_of_slot(story.slot)].append(happening)

    def _add_dockets(self) -> None:
        words = self.chronicle.readable
        for subject in self.state.ruled_on:
            docket = self.state.dockets[subject]
            acts = (
                act_step(self.state, docket, one, words) for one in docket.acts if one.type in TOLD_BY_DOCKET
            )
            steps = [as_filed(step, docket, words) for step in acts]
            steps += (claim_step(docket, one, words) for one in docket.disputes)
            kind = {"entrant": "entrant", "qualifiers": "stage"}.get(subject.kind, "contest")
            self.topics[Topic(kind, subject.id, subject.pairing)] += map(Happening, steps)

    def _add_shifts(self, always: set[int]) -> None:
        told = {one.shift.change.version for each in self.topics.values() for one in each if one.shift}
        rest = [one for version, one in self.chronicle.shifts.items() if version not in told]
        cases = set(self.topics) | {topic_of_shift(one) for one in rest if _makes_a_case(one, always)}
        for shift in rest:
            topic = topic_of_shift(shift)
            if topic in cases and (shift.change.cause not in _ROUTINE or _makes_a_case(shift, always)):
                subjects = self.state.acted_on.get(shift.change.version, ())
                docket = next((self.state.dockets[one] for one in subjects if one.id == topic.id), None)
                step = as_filed(_step_of(shift), docket, self.chronicle.readable)
                self.topics[topic].append(Happening(step, shift=shift))

    def _in_its_series(
        self, story: MatchStory, one: MatchStep, contest: Contest | None, told: dict[str, str]
    ) -> CaseStep:
        number = story.slot.number if story.slot else 1
        if number == 1 and (contest is None or contest.matches_opened <= 1):
            return _match_step(story, one, "The match", told)
        step = _match_step(story, one, f"Match {number}", told)
        return replace(step, place=step.place.replace("match entry", f"match {number}, entry"))

    def _bracket_before(
        self, topic: Topic, step: CaseStep, shift: Shift | None, told: dict[str, str]
    ) -> StoryLine | None:
        if shift is not None and topic.id in shift.contests:
            contest = shift.contests[topic.id].before
        else:
            shifts = self._contests.get(topic.id, [])
            count = _count_before([(one.change.version, one.change.at) for one in shifts], step)
            contest = shifts[count - 1].contests[topic.id].after if count else self._unplayed(topic)
        if contest is None or contest.pairing != topic.pairing:
            return None
        text, known = contest_in_words(contest, self.name), told.get("bracket")
        told["bracket"] = text
        if text == known or (step.match is not None and _is_one_match(contest)):
            return None
        if step.match is not None and contest.result is None:
            return None
        return StoryLine(f"In the bracket: {text}.", () if step.match else matches_of(self.state, contest))

    def _unplayed(self, topic: Topic) -> Contest | None:
        contest = self.seated(topic)[1] if topic.kind == "contest" else None
        return contest and replace(contest, result=None, matches=())

    def _title_before(self, step: CaseStep, told: dict[str, str]) -> StoryLine | None:
        titles = self.chronicle.titles
        count = _count_before([(one.version, one.at) for one in titles], step)
        holder, known = (titles[count - 1].champion or "") if count else "", told.get("title", "")
        told["title"] = holder
        if holder == known:
            return None
        if not holder:
            return StoryLine("Nobody was champion any more.")
        return StoryLine(f"The tournament had been played to its end, and {self.name(holder)} was champion.")


def matches_of(state: Tournament, contest: Contest) -> tuple[str, ...]:
    """Those that count, and in which something was played or decided."""
    return tuple(state.match_id(match.slot) for match in contest.matches if match.has_begun)


def _count_before(entries: list[tuple[int, datetime]], step: CaseStep) -> int:
    """How many of these tournament entries came before the step. Two streams share only the time."""
    if step.match is None:
        return bisect_left([version for version, _ in entries], step.version)
    return sum(at < step.at for _, at in entries)


def _match_step(story: MatchStory, one: MatchStep, noun: str, told: dict[str, str]) -> CaseStep:
    is_news = told.get(story.match) != one.before
    told[story.match] = one.after
    effect = f"{noun}{' goes back to how it had stood' if one.goes_back else ''}: {one.after}."
    return replace(
        one.step,
        before=[StoryLine(f"{noun}: {one.before}.")] if is_news else [],
        effects=[effect] if one.after != one.before else [],
    )


def _is_one_match(contest: Contest | None) -> bool:
    """Whether the bracket has nothing to say of it but what its one match says."""
    if contest is None:
        return True
    is_single = not isinstance(contest, Series) or contest.best_of == 1
    return is_single and (contest.result is None or contest.result.by == "matches")


def _follows_one_match(shifted: ContestShift) -> bool:
    return _is_one_match(shifted.before) and _is_one_match(shifted.after)


def _makes_a_case(shift: Shift, always: set[int]) -> bool:
    change = shift.change
    is_correction = change.correction and any(one.series == change.series for one in change.changed)
    return bool(is_correction or shift.voided or change.cause in _GRAVE or change.version in always)


def _step_of(shift: Shift) -> CaseStep:
    change = shift.change
    return CaseStep(
        kind="act" if change.actor.is_official else "change",
        at=change.at,
        by=shift.by,
        version=change.version,
        place=f"tournament entry {change.version}",
        text=shift.deed,
        words=change.reason,
    )
