"""What a match's tournament adds to its dossier: what each ruling did to the bracket, and who voided the match."""

from functools import partial

from msgspec.structs import replace

from domain.match.outbound import Onlooker
from domain.tournament.state import Tournament
from domain.words import official_title
from service.store.aside import aside
from service.store.log import Head
from service.usecases.cairn import Cairn
from service.usecases.officials.persons import person_of
from service.usecases.proof.chronicle import Chronicle, chronicle_of
from service.usecases.proof.dice_audit import ThrownAway
from service.usecases.proof.findings import readable_dossier
from service.usecases.proof.match_audit import (
    AuditedRuling,
    Dossier,
)
from service.usecases.proof.story import Story
from service.usecases.proof.telling import is_set_aside, tell_match


async def told_in_bracket(
    cairn: Cairn, dossier: Dossier, head: Head[Tournament]
) -> tuple[Dossier, Story | None]:
    """A match's dossier with what its tournament adds, and no story where that is nothing."""
    own = dossier.story
    if own is None or own.slot is None or not (own.steps or is_set_aside(head.state, own.slot)):
        return dossier, None
    chronicle, others = await chronicle_of(cairn, head), []
    voiding = await aside(partial(chronicle.voiding, own.match))
    if voiding is not None and voiding.match not in (None, own.match):
        others.append(await readable_dossier(cairn, voiding.match or "", Onlooker()))

    def tell() -> tuple[Dossier, Story]:
        placed, *rest = (with_consequences(one, chronicle) for one in (dossier, *others))
        return placed, tell_match(head.state, chronicle, placed, rest)

    return await aside(tell)


def with_consequences(dossier: Dossier, chronicle: Chronicle) -> Dossier:
    return replace(
        dossier,
        rulings=[_with_bracket(ruling, chronicle) for ruling in dossier.rulings],
        thrown_away=[_with_voider(one, chronicle) for one in dossier.thrown_away],
    )


def _with_voider(draw: ThrownAway, chronicle: Chronicle) -> ThrownAway:
    """A match knows only that its tournament voided it, and not whose act that was."""
    change = chronicle.voiding(draw.match) if draw.cause == "tournament" else None
    if change is None:
        return draw
    cause = f"The cause was tournament entry {change.version}"
    if change.actor.is_official:
        cause += f", by {official_title(change.actor, chronicle.readable)}"
    return replace(draw, by=person_of(change.actor, chronicle.readable), text=f"{draw.text} {cause}.")


def _with_bracket(ruling: AuditedRuling, chronicle: Chronicle) -> AuditedRuling:
    """Reports can merge, so a ruling took effect in its match's first change from that version on."""
    before, after = ruling.before, ruling.after
    if (before.result, before.scores) != (after.result, after.scores) and (before.result or after.result):
        for change in chronicle.reports.get(ruling.match, ()):
            if (change.match_version or 0) >= ruling.version:
                affected = list(dict.fromkeys(ruling.affected + change.affected))
                return replace(ruling, bracket=change, affected=affected)
    return ruling
