"""A new tournament that is set up like an earlier one. Its log does not say which."""

from datetime import datetime

from msgspec.structs import replace

from domain.stream import Record
from domain.tournament.commands import Newcomer
from domain.tournament.options import Options
from domain.tournament.state import Tournament
from domain.words import DESCRIPTION_KEY, name_key
from service.store.commands import Terms
from service.store.texts import Text
from service.usecases.access import Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import NOUN
from service.usecases.signing import random_id
from service.usecases.tournaments.commanding import load_if_visible
from service.usecases.tournaments.organizing import NewTournament, TournamentResult, create_with
from service.usecases.tournaments.views import Words, external_id_key, settings_in_words
from service.usecases.words import Name


class NewCopy(Record, frozen=True):
    name: Name
    # With the same field, seeded as it was.
    entrants: bool = False


async def copy_tournament(
    cairn: Cairn, caller: Caller, tournament_id: str, request: NewCopy, terms: Terms
) -> TournamentResult:
    original = (await load_if_visible(cairn, caller, tournament_id)).state
    as_organizer(caller, original, NOUN)
    setup, words, now = original.setup, await cairn.texts.read(tournament_id), cairn.database.clock.now()
    new = NewTournament(
        name=request.name,
        game=setup.game,
        format=setup.format,
        settings=settings_in_words(original, words),
        options=_without_past(setup.options, now),
        visibility=setup.visibility,
        stages=tuple(replace(stage, options=_without_past(stage.options, now)) for stage in setup.stages),
        description=words.get(DESCRIPTION_KEY),
    )
    stations = {random_id("s_"): words[name_key(id)] for id in original.stations}
    entrants, texts = _field_of(original, words) if request.entrants else ((), [])
    texts += [Text(name_key(id), name) for id, name in stations.items()]
    result = await create_with(
        cairn, caller, new, terms, stations=tuple(stations), entrants=entrants, texts=texts
    )

    if (new.options, new.stages) != (setup.options, setup.stages):
        result.warnings.append(
            "A `schedule` that has begun is not copied. Give the copy its own before it starts."
        )
    if setup.starts_at:
        result.warnings.append("`starts_at` is not copied.")
    if request.entrants and (erased := len(original.entrants) - len(entrants)):
        result.warnings.append(f"Entrants whose names were erased are left out: {erased:,}.")
    return result


def _without_past(options: Options, now: datetime) -> Options:
    has_begun = options.schedule is not None and options.schedule.first_round_at <= now
    return replace(options, schedule=None) if has_begun else options


def _field_of(original: Tournament, words: Words) -> tuple[tuple[Newcomer, ...], list[Text]]:
    """Under new ids, so that no token of the original plays in the copy."""
    entrants, texts = [], []
    for old in original.in_order_of_entry():
        if name_key(old.id) in words:
            new = Newcomer(random_id("e_"), old.seed, old.rating)
            if link := original.links.get(old.id):
                # At 0 the copy would make the player, which is the original's to do.
                new = replace(new, player=link.player, heard=max(1, link.heard))
            entrants.append(new)
            keys = (key for key in (name_key, external_id_key) if key(old.id) in words)
            texts += [Text(key(new.id), words[key(old.id)]) for key in keys]
    return tuple(entrants), texts
