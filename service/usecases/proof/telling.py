"""An audit's story: its cases, how each ended, and where the bracket differs from its matches."""

import re
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from domain.games.interface import Names
from domain.match.stand_ins import StandIns
from domain.messages import Slot
from domain.stream import Actor
from domain.tournament.contest import SeriesMatch
from domain.tournament.heat import Heat, tally_heat
from domain.tournament.series import tally
from domain.tournament.standings import champion, entrants_of
from domain.tournament.state import Contest, Tournament
from domain.words import official_title
from service.usecases.officials.persons import person_of
from service.usecases.proof.cases import Casework, Topic, lone_match_steps, matches_of, topic_of_slot
from service.usecases.proof.chronicle import Chronicle
from service.usecases.proof.match_audit import Dossier
from service.usecases.proof.match_story import MatchStory
from service.usecases.proof.outcomes import (
    contest_in_words,
    matches_in_words,
    reported_in_words,
    title_of_case,
)
from service.usecases.proof.story import Case, CaseStep, Difference, StoodIn, Story, StoryLine

_STATUSES = {
    "registration": "The tournament has not started.",
    "running": "The tournament is still being played.",
    "paused": "The tournament is paused.",
    "finished": "The tournament is finished, with no sole champion.",
    "cancelled": "The tournament is cancelled.",
}


def is_set_aside(state: Tournament, slot: Slot) -> bool:
    """Whether the tournament has voided this match, or counts a result that did not come from its matches."""
    if slot in state.voided or (contest := state.get_contest(slot.series)) is None:
        return True
    return contest.result is not None and (contest.result.by != "matches" or _differs(contest))


def tell_lone_match(dossier: Dossier) -> Story:
    """Also a tournament's match, where the tournament has nothing to add or cannot be read."""
    if (story := dossier.story) is None:
        return Story()
    title = title_of_case("", story.names.seats)
    series = story.slot.series if story.slot else None
    return Story(
        cases=[Case(title=title, series=series, steps=lone_match_steps(story), ending=[])]
        if story.steps
        else [],
        stand_ins=_stood_in_match(story),
        ending=[StoryLine(f"The match: {story.now}.")],
    )


def tell_match(state: Tournament, chronicle: Chronicle, own: Dossier, others: Iterable[Dossier]) -> Story:
    """With its series' case, and the one that voided it. `others` has the match in which that one began."""
    story = own.story
    if story is None or story.slot is None:
        return Story()
    topic, voiding = topic_of_slot(story.slot), chronicle.voiding(story.match)
    contest = state.get_contest(topic.id)
    differing = [contest] if contest and contest.pairing == topic.pairing and _differs(contest) else []
    always = [*(_deciding(chronicle, differing)), *([voiding.version] if voiding else [])]
    work = Casework(state, chronicle, [own, *others], always)
    ending, topics = [StoryLine(f"The match: {story.now}.")], {topic}
    if (was := state.voided.get(story.slot)) is not None:
        cause = _cause(work, voiding.version) if voiding else None
        topics |= {cause[0]} if cause else set()
        label, stood = chronicle.label_of(state, topic.id), reported_in_words(was, work.name)
        ending = [
            StoryLine(f"The tournament voided this match in {label}. Until then: {stood}."),
            *([cause[1]] if cause else []),
        ]
    differences = [one for contest in differing if (one := _difference(work, contest))]
    cases = _cases(work, [one for one in work.topics if one in topics], differences)
    return Story(
        cases=[_seen_from(story.match, topic.id, case) for case in cases],
        differences=differences,
        stand_ins=_stood_in_match(story),
        ending=ending,
    )


def tell_tournament(
    state: Tournament,
    chronicle: Chronicle,
    dossiers: Iterable[Dossier],
    stand_ins: Mapping[str, tuple[Slot, StandIns]],
) -> Story:
    differing = [contest for contest in state.all_contests() if _differs(contest)]
    work = Casework(state, chronicle, dossiers, _deciding(chronicle, differing))
    differences = [one for contest in differing if (one := _difference(work, contest))]
    return Story(
        cases=_cases(work, list(work.topics), differences),
        differences=differences,
        stand_ins=[told for id, found in stand_ins.items() if (told := _stood_in_slot(work, id, *found))],
        ending=[*_title(work), *_origin(state)],
    )


def _seen_from(match_id: str, series: str, case: Case) -> Case:
    """In a match's own audit, so that no other log's numbers are taken for its own."""
    steps = [step if step.match in (None, match_id) else _of_another_match(step) for step in case.steps]
    title = case.title if case.series == series else f"What voided this match. {case.title}"
    return replace(case, title=title, steps=steps)


def _of_another_match(step: CaseStep) -> CaseStep:
    place, text = (
        re.sub(r"\bmatch (entry \d+)", r"\1 of that match", words) for words in (step.place, step.text)
    )
    return replace(step, place=place, text=text)


def _cases(work: Casework, topics: list[Topic], differences: list[Difference]) -> list[Case]:
    topics = sorted(topics, key=lambda topic: work.topics[topic][0].step.at)
    differing = {one.series: one for one in differences}
    # What became of a voided contest is told by the last case that voided it, unless it has a case of its own.
    voider = {
        id: topic for topic in topics for one in work.topics[topic] if one.shift for id in one.shift.voided
    }
    with_own_case = {topic.id: topic for topic in topics if _present(work.state, topic)}
    replays: dict[Topic, list[StoryLine]] = {topic: [] for topic in topics}
    for id, topic in voider.items():
        if id not in with_own_case:
            replays[topic].append(_replay(work, id))
        elif (own := with_own_case[id]) != topic:
            label = work.chronicle.label_of(work.state, id)
            replays[topic].append(
                StoryLine(f"{label} had to be decided again: see the case “{work.title(own)}”.")
            )
    return [
        Case(
            title=work.title(topic),
            series=topic.id if topic.kind == "contest" else None,
            steps=list(work.steps(topic)),
            ending=[
                *_ending(work, topic, differing.get(topic.id), was_voided=topic.id in voider),
                *replays[topic],
            ],
        )
        for topic in topics
    ]


def _present(state: Tournament, topic: Topic) -> Contest | None:
    contest = state.get_contest(topic.id)
    return contest if contest is not None and contest.pairing == topic.pairing else None


def _ending(
    work: Casework, topic: Topic, difference: Difference | None, *, was_voided: bool
) -> Iterator[StoryLine]:
    state, name = work.state, work.name
    if topic.kind == "entrant" and (entrant := state.entrants.get(topic.id)) is not None:
        status = {"disqualified": "is disqualified", "withdrawn": "has withdrawn"}
        yield StoryLine(f"{name(topic.id)} {status.get(entrant.status, 'keeps a place in the tournament')}.")
    elif topic.kind == "stage" and int(topic.id) < state.stage_number:
        through = ", ".join(map(name, entrants_of(state, state.stages[int(topic.id)])))
        yield StoryLine(f"Gone on from stage {topic.id}: {through or 'nobody'}.")
    elif topic.kind == "contest":
        if (contest := _present(state, topic)) is None:
            shift = work.unseating(topic)
            other, _ = work.told_in.get(shift.change.version if shift else 0, (topic, None))
            cause = "" if other == topic else f" through the case “{work.title(other)}”"
            yield StoryLine(f"This pairing was undone{cause}, so nothing of it counts in the bracket.")
        elif difference is not None:
            yield StoryLine(difference.text, difference.matches)
        elif was_voided:
            yield _replay(work, topic.id)
        else:
            yield StoryLine(f"In the bracket: {contest_in_words(contest, name)}.", matches_of(state, contest))


def _replay(work: Casework, id: str) -> StoryLine:
    label = work.chronicle.label_of(work.state, id)
    if (contest := work.state.get_contest(id)) is None:
        return StoryLine(f"{label} has been taken back.")
    if contest.result is None:
        fate = "has yet to be decided again"
    else:
        fate = "was played again" if contest.result.by == "matches" else "was decided again"
    return StoryLine(
        f"{label} {fate}: {contest_in_words(contest, work.name)}.", matches_of(work.state, contest)
    )


def _cause(work: Casework, version: int) -> tuple[Topic, StoryLine] | None:
    if version not in work.told_in:
        return None
    topic, step = work.told_in[version]
    what = {"ruling": "a ruling", "act": "an official's decision"}.get(step.kind, "a change")
    text = f"The cause was {what} in the case “{work.title(topic)}”."
    return topic, StoryLine(text, (step.match,) if step.match else ())


def _title(work: Casework) -> Iterator[StoryLine]:
    state = work.state
    holder = champion(state)
    yield StoryLine(f"{work.name(holder)} is champion." if holder else _STATUSES[state.status])
    if former := [id for id in dict.fromkeys(state.former_champions) if id != holder]:
        names = Names(list(map(work.name, former))).listed(range(len(former)))
        yield StoryLine(f"{names} had been champion earlier, and lost the title.")


def _origin(state: Tournament) -> Iterator[StoryLine]:
    if (source := state.setup.imported_from) is None:
        return
    count = sum(each.result is not None and each.result.by == "import" for each in state.all_contests())
    yield StoryLine(
        f"{count:,} {'result was' if count == 1 else 'results were'} imported from {source.capitalize()} on "
        f"{state.created_at:%Y-%m-%d}, and stand{'s' * (count == 1)} as the organizer’s file gave "
        f"{'it' if count == 1 else 'them'}. Cairn saw none of that play."
        if count
        else f"The tournament was imported from {source.capitalize()}, and no result rests on that."
    )


def _ended_matches(contest: Contest) -> list[SeriesMatch]:
    return [match for match in contest.standing_matches if match.verdict is not None]


def _differs(contest: Contest) -> bool:
    if contest.result is None or not (contest.result.by == "matches" or _ended_matches(contest)):
        return False
    if isinstance(contest, Heat):
        ranked, _ = tally_heat(contest)
        return ranked is None or contest.result is None or ranked.ranks != contest.result.ranks
    (played, _), counted = tally(contest), contest.result
    if played is None or (played.winner, played.outcome == "draw") != (
        counted.winner,
        counted.outcome == "draw",
    ):
        return True
    return counted.scores not in (None, played.scores)


def _deciding(chronicle: Chronicle, differing: Iterable[Contest]) -> list[int]:
    return [shift.change.version for one in differing if (shift := chronicle.overriding(one))]


def _difference(work: Casework, contest: Contest) -> Difference | None:
    if (shift := work.chronicle.overriding(contest)) is None:
        return None
    ended, change, by = _ended_matches(contest) or contest.matches, shift.change, shift.by
    played = matches_in_words(contest, ended, work.name)
    if change.actor.is_official:
        who = f"decided by {official_title(change.actor, work.chronicle.readable)}"
    elif shift.is_kept:
        by = person_of(Actor("organizer", work.state.owner), work.chronicle.readable)
        who = "kept, so as not to undo what the organizer had made final,"
    else:
        who = "the consequence of what happened"
    return Difference(
        series=contest.id,
        matches=tuple(work.state.match_id(match.slot) for match in ended),
        by=by,
        version=change.version,
        at=change.at,
        text=f"Match and bracket differ. As played: {played}. What counts in the bracket: "
        f"{contest_in_words(contest, work.name)}. That was {who} in tournament entry {change.version}.",
    )


def _stood_in_match(story: MatchStory) -> list[StoodIn]:
    if story.stand_ins is None:
        return []
    return [_stood_in(story.match, "", story.stand_ins, story.names)]


def _stood_in_slot(work: Casework, id: str, slot: Slot, stand_ins: StandIns) -> StoodIn | None:
    state = work.state
    contest = state.get_contest(slot.series)
    if (match := state.voided.get(slot) or (contest.match_in(slot) if contest else None)) is None:
        return None
    label = work.chronicle.label_of(state, slot.series)
    label += f", match {slot.number}" if slot.number > 1 else ""
    label += ", voided" if slot in state.voided else ""
    return _stood_in(
        id, label, stand_ins, Names(list(map(work.name, match.entrants)), work.chronicle.readable)
    )


def _stood_in(match: str, label: str, stand_ins: StandIns, names: Names) -> StoodIn:
    return StoodIn(
        match=match,
        title=title_of_case(label, names.seats),
        moves_by_officials=stand_ins.moves,
        seats_without_nonce=stand_ins.seats_without_nonce,
        text=" ".join(stand_ins.sentences(names)),
    )
