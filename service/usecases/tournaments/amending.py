"""Correcting or erasing names in a tournament, and erasing reasons."""

from msgspec.structs import asdict

from domain.refusal import invalid, not_found, wrong_state
from domain.tournament.commands import AmendText, seal_in
from domain.tournament.state import Tournament
from domain.words import name_key, sealed_key
from service.store.commands import Terms
from service.store.texts import Text
from service.usecases.access import Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import NOUN, TOURNAMENTS
from service.usecases.players.directory import present_entries
from service.usecases.tournaments.commanding import Accepted, accepted, load_if_visible, send_command
from service.usecases.tournaments.views import external_id_key
from service.usecases.words import Erasure, NewName, clean_name


class RenamedEntrant(Accepted, kw_only=True):
    warnings: list[str]


async def rename_entrant(
    cairn: Cairn, caller: Caller, tournament_id: str, entrant: str, new: NewName, terms: Terms
) -> RenamedEntrant:
    text = Text(name_key(entrant), new.name and clean_name(new.name))

    async def check(state: Tournament) -> None:
        words = await cairn.texts.read(tournament_id)
        # One who was removed before the start is no longer an entrant, but their name is still kept.
        if entrant not in state.entrants and not (entrant.startswith("e_") and text.key in words):
            raise not_found("This tournament has no such entrant.")
        others = {
            words.get(name_key(id), "").casefold()
            for id in (*state.entrants, *state.applicants)
            if id != entrant
        }
        if text.text is not None and text.text.casefold() in others:
            raise invalid(f'Another entrant is called "{text.text}".')

    texts = [text] if text.text else [text, Text(external_id_key(entrant), None)]
    command = AmendText(text.key, text.text is None)
    outcome = await send_command(cairn, caller, tournament_id, command, terms, texts=texts, check=check)
    warnings = []
    player = outcome.head.state.player_of(entrant)
    if (
        text.text is None
        and player
        and any(each.name for each in (await present_entries(cairn, [player])).values())
    ):
        warnings.append(f"Player {player} still has the name. Erase the player to erase it everywhere.")
    return RenamedEntrant(**asdict(accepted(cairn, outcome, terms)), warnings=warnings)


async def rename_referee(
    cairn: Cairn, caller: Caller, tournament_id: str, referee: str, new: NewName, terms: Terms
) -> Accepted:
    text = Text(name_key(referee), new.name and clean_name(new.name))

    async def check(state: Tournament) -> None:
        # A referee who has been removed is still named in their rulings.
        if not (referee.startswith("r_") and await cairn.texts.rows(tournament_id, [text.key])):
            raise not_found("This tournament has no such referee.")

    command = AmendText(text.key, text.text is None)
    return accepted(
        cairn,
        await send_command(cairn, caller, tournament_id, command, terms, texts=[text], check=check),
        terms,
    )


async def erase_reason(
    cairn: Cairn, caller: Caller, tournament_id: str, erasure: Erasure, terms: Terms
) -> Accepted:
    head = await load_if_visible(cairn, caller, tournament_id)
    as_organizer(caller, head.state, NOUN)
    seal = seal_in((await cairn.log.at(TOURNAMENTS, head, erasure.version)).entry.command)
    text = Text(sealed_key(seal or ""), None)

    # Refused as a command, so that a key that was used for another request is noticed first.
    async def check(_: Tournament) -> None:
        if seal is None:
            raise wrong_state(f"Entry {erasure.version} holds no reason and no claim.")

    outcome = await send_command(
        cairn, caller, tournament_id, AmendText(text.key, erased=True), terms, texts=[text], check=check
    )
    return accepted(cairn, outcome, terms)
