"""A season's entries in words."""

from collections.abc import Callable, Sequence

from domain.season import stream as s


def tell(events: Sequence[s.SeasonEvent], name: Callable[[str], str]) -> str:
    return " ".join(_sentence(event, name) for event in events)


def _sentence(event: s.SeasonEvent, name: Callable[[str], str]) -> str:
    match event:
        case s.SeasonCreated(setup=setup):
            return f"The season is created. {_terms(setup)}"
        case s.SeasonConfigured(setup):
            return f"The set-up changes. {_terms(setup)}"
        case s.SeasonRenamed(erased):
            return f"The season's name is {'erased' if erased else 'changed'}."
        case s.TournamentAdded(id):
            return f"Added: {name(id)}."
        case s.TournamentRemoved(id):
            return f"Removed: {name(id)}."


def _terms(setup: s.SeasonSetup) -> str:
    points = ", ".join(f"{each:.15g}" for each in setup.points_by_rank)
    counted = {None: "every event counts", 1: "a player's best event counts"}.get(
        setup.best, f"a player's best {setup.best} events count"
    )
    return f"Places score {points}; {counted}; it is {setup.visibility}."
