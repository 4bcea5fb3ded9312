"""Notices as they are shown. Names and sentences are added here, so a correction or an erasure reaches old ones."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from domain.match.events import DisputeRaised, RulingMade, TimedOut
from domain.notices.facts import (
    DocketFacts,
    Facts,
    FinishFacts,
    HeatFacts,
    MatchCaseFacts,
    NoticeType,
    SeriesFacts,
    SignUpFacts,
    StartFacts,
)
from domain.notices.sentences import sentence, words_needed
from domain.tournament.contest import DecidedBy
from domain.tournament.heat import HeatResult
from domain.tournament.people import SignUpStatus
from domain.tournament.series import Outcome, SeriesResult
from domain.words import ERASED, NAME_PREFIX, external_id_key, name_key, sealed_key
from service.store.aside import FEW, aside_if
from service.store.notices import StoredNotice
from service.store.rosters import RosterEntry
from service.usecases.cairn import Cairn
from service.usecases.players.directory import present_entries

_Place = tuple[str, str]


class FeedEntrant(Struct, kw_only=True):
    id: str
    name: str
    # The entrant's own, or else their player's.
    external_id: str | None
    player: str | None


class FeedResult(Struct, kw_only=True, omit_defaults=True):
    """A series has `outcome` and `winner`, and a heat `ranks` and `absent`. Lists follow the order of `entrants`."""

    outcome: Outcome | None = None
    winner: str | None = None
    scores: list[float] | None = None
    ranks: list[int] | None = None
    absent: list[str] | None = None
    decided_by: DecidedBy | None = None


class FeedData(FeedResult, kw_only=True, omit_defaults=True):
    """What does not apply to an event is left out."""

    # Whom it is about.
    entrants: list[FeedEntrant]
    # The entry that it comes from: of `match` for a match's dispute or ruling, and else of the tournament.
    version: int
    tournament_name: str | None = None
    field_size: int | None = None
    champion: str | None = None
    # Of a sign-up.
    status: SignUpStatus | None = None
    series: str | None = None
    heat: str | None = None
    # The round's title.
    title: str | None = None
    stage: int | None = None
    round: int | None = None
    revision: int | None = None
    match: str | None = None
    # The station's name.
    station: str | None = None
    opens_at: datetime | None = None
    closes_at: datetime | None = None
    # The result that a correction replaced or took back.
    previous: FeedResult | None = None
    # The dispute that was raised, or that a ruling closes.
    dispute: str | None = None
    raised_by: str | None = None
    claim: str | None = None
    appeal: bool | None = None
    # The ruling's type. The clock's is `timeout`.
    ruling: str | None = None
    rule: str | None = None
    reason: str | None = None
    # The official's name.
    official: str | None = None


class FeedEvent(Struct, kw_only=True):
    id: str
    # Only a webhook's test is a `webhook.test`.
    type: NoticeType | Literal["webhook.test"]
    at: datetime
    # Null for a match that belongs to none.
    tournament: str | None
    data: FeedData
    text: str
    # A page that shows it.
    url: str


async def feed_events(cairn: Cairn, organizer: str, notices: Sequence[StoredNotice]) -> list[FeedEvent]:
    places = {place for notice in notices for place in _places(notice)}
    texts = await cairn.texts.across(list(places)) if places else {}
    entered = {(each.tournament, id) for each in notices if each.tournament for id in each.facts.entrants}
    links = await cairn.rosters.players_of(entered)
    roster = await present_entries(cairn, set(links.values()))
    players = {place: roster[id] for place, id in links.items() if id in roster}
    has_rulings = any(each.type == "ruling.made" for each in notices)
    key_names = await cairn.keys.names_of(organizer) if has_rulings else {}

    def show(notice: StoredNotice) -> FeedEvent:
        words = key_names | {
            key: texts[stream, key] for stream, key in _places(notice) if (stream, key) in texts
        }
        return _event(notice, words, players, cairn.config.public_url)

    return await aside_if(len(notices) > FEW, lambda: list(map(show, notices)))


def _places(notice: StoredNotice) -> list[_Place]:
    """A tournament keeps the names for its matches, and each stream its own claims and reasons."""
    named_in = notice.tournament or notice.stream
    return [
        *(
            (named_in if key.startswith(NAME_PREFIX) else notice.stream, key)
            for key in words_needed(notice.facts)
        ),
        *((named_in, external_id_key(id)) for id in notice.facts.entrants),
        (named_in, name_key(named_in)),
    ]


def _event(
    notice: StoredNotice, words: Mapping[str, str], players: Mapping[_Place, RosterEntry], public_url: str
) -> FeedEvent:
    facts, tournament = notice.facts, notice.tournament
    name = words.get(name_key(tournament), ERASED) if tournament else None
    entrants = [_entrant(id, words, players.get((tournament or "", id))) for id in facts.entrants]
    page = f"{'audit' if isinstance(facts, DocketFacts) else 't'}/{tournament}"
    if isinstance(facts, MatchCaseFacts):
        page = f"m/{facts.match}"
    return FeedEvent(
        id=notice.id,
        type=notice.type,
        at=notice.at,
        tournament=tournament,
        data=FeedData(
            entrants=entrants, version=notice.version, tournament_name=name, **_details(facts, words)
        ),
        text=sentence(notice.type, facts, name, words, at=notice.at),
        url=f"{public_url}/{page}",
    )


def _entrant(id: str, words: Mapping[str, str], player: RosterEntry | None) -> FeedEntrant:
    name = words.get(name_key(id))
    if name is None:
        # Their player may not be erased, and would give them away.
        return FeedEntrant(id=id, name=ERASED, external_id=None, player=None)
    external_id = words.get(external_id_key(id)) or (player.external_id if player else None)
    return FeedEntrant(id=id, name=name, external_id=external_id, player=player.id if player else None)


def _details(facts: Facts, words: Mapping[str, str]) -> dict[str, Any]:
    match facts:
        case StartFacts():
            return {"field_size": facts.field_size}
        case FinishFacts():
            return {"champion": facts.entrants[0] if len(facts.entrants) == 1 else None}
        case SignUpFacts():
            return {"status": facts.status}
        case SeriesFacts() | HeatFacts():
            as_stored = ("title", "stage", "round", "revision", "match", "opens_at", "closes_at")
            return {
                "heat" if isinstance(facts, HeatFacts) else "series": facts.id,
                "station": facts.station and words.get(name_key(facts.station), ERASED),
                "previous": facts.previous and FeedResult(**_result(facts.previous)),
                **{name: getattr(facts, name) for name in as_stored},
                **(_result(facts.result) if facts.result else {}),
            }
        case MatchCaseFacts():
            return {"match": facts.match, **_case(facts, words)}
        case DocketFacts():
            return {
                **({facts.about: facts.contest} if facts.contest else {}),
                "dispute": facts.dispute,
                "raised_by": facts.raised_by,
                "appeal": facts.appeal,
                "ruling": facts.act,
                "official": facts.by and words.get(name_key(facts.by.signatory), ERASED),
                "reason" if facts.act else "claim": facts.seal and words.get(sealed_key(facts.seal), ERASED),
            }


def _result(result: SeriesResult | HeatResult) -> dict[str, Any]:
    common = {"scores": result.scores and list(result.scores), "decided_by": result.by}
    if isinstance(result, HeatResult):
        return common | {"ranks": list(result.ranks), "absent": list(result.absent)}
    return common | {"outcome": result.outcome, "winner": result.winner}


def _case(facts: MatchCaseFacts, words: Mapping[str, str]) -> dict[str, Any]:
    match event := facts.event:
        case DisputeRaised():
            return {
                "dispute": event.id,
                "raised_by": facts.entrants[event.seat],
                "claim": words.get(sealed_key(event.claim), ERASED),
                "appeal": event.appeal,
                "rule": event.rule,
            }
        case RulingMade(by, ruling):
            return {
                "dispute": ruling.dispute,
                "ruling": ruling.__struct_config__.tag,
                "rule": ruling.rule,
                "reason": words.get(sealed_key(ruling.reason), ERASED),
                "official": words.get(name_key(by.signatory), ERASED),
            }
        case TimedOut():
            return {"ruling": "timeout"}
