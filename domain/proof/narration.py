"""An export as text."""

from collections.abc import Iterator

from domain.games.interface import Viewer
from domain.match.aggregate import MATCH
from domain.match.commands import GiveLink
from domain.match.joint import only_waits
from domain.match.outbound import entry_view, names_in
from domain.match.stand_ins import stand_in_note
from domain.proof.export import Export
from domain.stream import Actor
from domain.words import ERASED, name_key


def narrate(export: Export) -> Iterator[str]:
    """A line for each entry or joint roll. A season's or a tournament's own come first, then all that it holds."""
    if export.tournaments is not None:
        yield from _season(export)
        return
    if export.matches is None:
        yield from _match(export)
        return
    yield from _tournament(export)
    for match in export.matches:
        yield ""
        yield from _match(match)


def _match(export: Export) -> Iterator[str]:
    head = MATCH.fold(entry.body.encode() for entry in export.entries)
    words = {name_key(id): name for id, name in export.names.items() if name is not None}
    words |= {key: stored.text for key, stored in export.texts.items() if stored.text is not None}
    names, struck = names_in(head, words), head.struck()
    scores: list[int] | None = None
    yield f"{head.game.name}: {' v '.join(names.seats)} ({head.id})"
    note: str | None = None
    for version, (stored, play) in enumerate(zip(export.entries, head.history, strict=True), 1):
        entry = MATCH.decode(head if version > 1 else None, stored.body.encode())
        # That of a move which waits for joint dice goes with the link that completes it.
        note = stand_in_note(entry, head.game) or (note if isinstance(entry.command, GiveLink) else None)
        if only_waits(entry):
            continue
        text = entry_view(version, b"", entry, Viewer(sees="all"), names).text
        before, scores = scores, list(play.stated_scores or head.game.scores(play.state))
        if before not in (None, scores):
            text += f" [{'–'.join(map(str, scores))}]"
        text += (f" {note}" if note else "") + _by(export, entry.actor)
        yield f"{version:>5}  {entry.at:%H:%M:%S}  {'(struck) ' if version in struck else ''}{text}"


def _tournament(export: Export) -> Iterator[str]:
    from domain.tournament.aggregate import TOURNAMENT
    from domain.tournament.sentences import tell

    def name(id: str) -> str:
        return export.names.get(id) or ERASED

    state = None
    for version, stored in enumerate(export.entries, 1):
        entry = TOURNAMENT.decode(state, stored.body.encode())
        before, state = state, TOURNAMENT.apply(state, entry)
        if before is None:
            yield f"{name(state.id)} ({state.id})"
        yield f"{version:>5}  {entry.at:%H:%M:%S}  {tell(before, state, entry.events, name)}{_by(export, entry.actor)}"


def _by(export: Export, actor: Actor) -> str:
    return f" (by {export.names.get(actor.key) or ERASED})" if actor.key else ""


def _season(export: Export) -> Iterator[str]:
    from domain.season.sentences import tell
    from domain.season.stream import SEASON

    tournaments, season = export.tournaments or [], export.manifest.heads[0].stream
    titles = {(id := each.manifest.heads[0].stream): each.names.get(id) or ERASED for each in tournaments}
    yield f"{export.names.get(season) or ERASED} ({season})"
    for version, stored in enumerate(export.entries, 1):
        entry = SEASON.decode(None, stored.body.encode())
        text = tell(entry.events, lambda id: titles.get(id, id))
        yield f"{version:>5}  {entry.at:%Y-%m-%d %H:%M:%S}  {text}{_by(export, entry.actor)}"
    for tournament in tournaments:
        yield ""
        yield from narrate(tournament)
    yield ""
    for row in export.table or ():
        name = export.names.get(row.player) or ERASED
        yield f"{row.rank:>5}  {name}: {row.points:.15g} points, rated {row.mu:.1f} with a deviation of {row.sigma:.1f}"
