"""Where and whom an entrant plays next."""

from datetime import datetime
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from domain.tournament.act_sentences import act_in_words
from domain.tournament.byes import present_bye
from domain.tournament.directions import is_called
from domain.tournament.disputes import disputable
from domain.tournament.docket import ActType
from domain.tournament.formats.registry import format_of
from domain.tournament.heat import Heat
from domain.tournament.self_reports import open_to_reports
from domain.tournament.series import OwnReport, SeriesStatus
from domain.tournament.standings import champion
from domain.tournament.state import EntrantStatus, Tournament
from domain.tournament.titles import round_title
from domain.words import name_key, sealed_key
from service.usecases.cairn import Cairn
from service.usecases.tournaments.stage_views import stages_of
from service.usecases.tournaments.views import ByeView, bye_views, name_of


class Opponent(Struct):
    id: str
    name: str


class Disputable(Struct):
    """An act against which the entrant would be heard."""

    version: int
    type: ActType
    # Also a heat's id.
    series: str | None
    appeal: bool
    text: str
    # The official's. Null if none was given, and once erased.
    reason: str | None


class Reportable(Struct, kw_only=True):
    """A series whose result the entrant may report, with the one report that it may have already."""

    series: str
    title: str
    revision: int
    entrants: tuple[str, ...]
    opponent: Opponent
    best_of: int
    may_draw: bool
    reports: tuple[OwnReport, ...]
    stands_at: datetime | None


class Whereabouts(Struct, kw_only=True):
    """An entrant with nothing left to play has only `status`, `title_void`, their byes and their disputes."""

    status: EntrantStatus | None = None
    series: str | None = None
    series_status: SeriesStatus | None = None
    # The round's title.
    title: str | None = None
    opponent: Opponent | None = None
    match: str | None = None
    seat: int | None = None
    # The station's name.
    station: str | None = None
    # Whether it is time to play: the series is neither held nor waiting for a station or an earlier round.
    called: bool | None = None
    # In place of `series` and `opponent`. The other fields then tell of the heat.
    heat: str | None = None
    opponents: list[Opponent] = []
    stage: int | None = None
    stage_name: str | None = None
    # Its window on the calendar. It is overdue once that has closed, until it has a result.
    opens_at: datetime | None = None
    closes_at: datetime | None = None
    overdue: bool = False
    # The opponents in the entrant's other series and heats that are overdue.
    also_overdue: list[Opponent] = []
    # The entrant was champion, and is not any more.
    title_void: bool = False
    # In the newest round of a Swiss or of heats. Sitting it out is a zero bye.
    bye: ByeView | None = None
    # Those that are booked for rounds still to be paired.
    byes: list[ByeView] = []
    # Newest first.
    may_dispute: list[Disputable] = []
    # The ids of the entrant's open disputes about the tournament's own acts.
    disputes: list[str] = []
    # In a round robin these are more than the next series.
    reportable: list[Reportable] = []


async def whereabouts(cairn: Cairn, state: Tournament, entrant_id: str) -> Whereabouts:
    return replace(
        await _next_contest(cairn, state, entrant_id),
        reportable=await _reportable(cairn, state, entrant_id),
        may_dispute=await disputable_by(cairn, state, entrant_id),
        disputes=[one.id for one in state.open_disputes() if entrant_id in (one.entrant, *one.seats)],
    )


async def _reportable(cairn: Cairn, state: Tournament, entrant_id: str) -> list[Reportable]:
    found = [
        (each, id) for each in open_to_reports(state, entrant_id) for id in each.entrants if id != entrant_id
    ]
    words = await cairn.texts.read(state.id, [name_key(id) for _, id in found]) if found else {}
    return [
        Reportable(
            series=series.id,
            title=round_title(state, series),
            revision=series.revision,
            entrants=series.entrants,
            opponent=Opponent(opponent, name_of(words, opponent)),
            best_of=series.best_of,
            may_draw=not series.is_elimination,
            reports=series.reports,
            stands_at=series.report_stands_at,
        )
        for series, opponent in found
    ]


async def disputable_by(cairn: Cairn, state: Tournament, entrant_id: str) -> list[Disputable]:
    acts = sorted(disputable(state, entrant_id), key=lambda found: -found[1].version)
    named = {name_key(id) for _, act in acts for id in act.entrants}
    named |= {sealed_key(act.reason) for _, act in acts if act.reason}
    words = await cairn.texts.read(state.id, list(named)) if named else {}
    return [
        Disputable(
            version=act.version,
            type=act.type,
            series=subject.contest,
            appeal=act.is_ruling,
            text=act_in_words(state, subject, act, partial(name_of, words)),
            reason=words.get(sealed_key(act.reason or "")),
        )
        for subject, act in acts
    ]


async def _next_contest(cairn: Cairn, state: Tournament, entrant_id: str) -> Whereabouts:
    entrant = state.entrant(entrant_id)
    contest = state.next_contest_of(entrant_id) if entrant.is_active and state.status != "cancelled" else None
    title_void = entrant_id in state.former_champions and champion(state) != entrant_id
    byes = bye_views(state, entrant_id)
    if contest is None:
        bye = present_bye(state, entrant_id)
        shown = ByeView(bye.round, bye.kind) if bye else None
        return Whereabouts(status=entrant.status, title_void=title_void, bye=shown, byes=byes)
    others = [id for id in contest.entrants if id != entrant_id]
    match = next(iter(contest.open_matches), None)
    overdue = (each for each in state.contests_of(entrant_id) if each.is_overdue and each.id != contest.id)
    owed = list(dict.fromkeys(id for each in overdue for id in each.entrants if id != entrant_id))
    named = (*others, *owed, contest.station)
    words = await cairn.texts.read(state.id, [name_key(id) for id in named if id])
    opponents = [Opponent(id, name_of(words, id)) for id in others]
    may_play = contest.is_live and state.status == "running" and contest.id not in state.held
    is_heat, (stage, size) = isinstance(contest, Heat), stages_of(state)[contest.stage - 1]
    return Whereabouts(
        status=entrant.status,
        series=None if is_heat else contest.id,
        series_status=contest.status,
        title=round_title(state, contest),
        opponent=opponents[0] if opponents and not is_heat else None,
        match=state.match_id(match.slot) if match else None,
        seat=(match or contest).entrants.index(entrant_id) if match or is_heat else None,
        station=name_of(words, contest.station) if contest.station else None,
        called=may_play and is_called(state, contest),
        heat=contest.id if is_heat else None,
        opponents=opponents,
        stage=stage.number,
        opens_at=contest.window.opens_at if contest.window else None,
        closes_at=contest.window.closes_at if contest.window else None,
        overdue=contest.is_overdue,
        also_overdue=[Opponent(id, name_of(words, id)) for id in owed],
        stage_name=format_of(stage).name(stage, size),
        title_void=title_void,
        byes=byes,
    )
