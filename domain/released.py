"""Released Python names that live elsewhere. Their old imports keep working through this one table."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

_T = "domain.tournament"
_U = "service.usecases"

# Modules whose names all moved together.
_MOVED_MODULES = {
    "domain.link": "domain.messages",
    f"{_U}.matches.kind": f"{_U}.kinds.matches",
    f"{_U}.tournaments.kind": f"{_U}.kinds.tournaments",
    f"{_U}.card_sets.kind": f"{_U}.kinds.card_sets",
    f"{_U}.tournaments.large": f"{_U}.large_tournaments",
}

# From the released name to today's.
_MOVED = {
    "domain.match.disputes:DISPUTES_PER_SEAT": "domain.appeals:DISPUTES_PER_PARTY",
    f"{_T}.advancement:follow_results": f"{_T}.progress:follow_results",
    f"{_T}.advancement:seat_qualifiers": f"{_T}.released:seat_qualifiers",
    f"{_T}.formats.layout:lay_out": f"{_T}.released:lay_out",
    f"{_T}.formats.swiss:check_ready_to_pair": f"{_T}.rounds:check_ready_to_pair",
    f"{_T}.formats.swiss:current_round": f"{_T}.rounds:current_round",
    f"{_T}.formats.swiss:pair": f"{_T}.rounds:pair",
    f"{_T}.formats.swiss:pairs_itself_now": f"{_T}.rounds:pairs_itself_now",
    f"{_T}.formats.swiss:take_back_round": f"{_T}.rounds:take_back_round",
    f"{_T}.formats.swiss:unpair": f"{_T}.rounds:unpair",
    f"{_T}.formats.swiss:unstarted_round_after": f"{_T}.rounds:unstarted_round_after",
    f"{_T}.options:TournamentSetup.capacity": f"{_T}.formats.registry:capacity",
    f"{_T}.options:TournamentSetup.has_losers_bracket": f"{_T}.released:has_losers_bracket",
    f"{_T}.options:TournamentSetup.tiebreaks": f"{_T}.released:tiebreaks",
    f"{_T}.results:take_report": f"{_T}.match_reports:take_report",
    f"{_T}.standings:DEPTH": f"{_T}.formats.elimination:DEPTH",
    f"{_T}.titles:LAST_ROUNDS": f"{_T}.formats.elimination:LAST_ROUNDS",
    f"{_U}.catalogue:KINDS": f"{_U}.kinds.registry:KINDS",
    f"{_U}.catalogue:kind_of": f"{_U}.kinds.registry:kind_of",
    f"{_U}.matches.link:Placement": f"{_U}.messages.to_match:MatchToOpen",
    f"{_U}.matches.link:conform": f"{_U}.messages.to_match:sync_match",
    f"{_U}.matches.link:report_of": f"{_U}.messages.to_tournament:report_of",
    f"{_U}.matches.reading:watched": f"{_U}.matches.reading:load_match_if_visible",
    f"{_U}.tournaments.commanding:give": f"{_U}.tournaments.commanding:send_command",
    f"{_U}.tournaments.commanding:hear_at_once": f"{_U}.tournaments.commanding:deliver_report_now",
    f"{_U}.tournaments.commanding:look_ahead": f"{_U}.messages.previews:collect_reports_before",
    f"{_U}.tournaments.commanding:watched": f"{_U}.tournaments.commanding:load_if_visible",
    f"{_U}.tournaments.corrections:look_before_ruling": f"{_U}.messages.previews:preview_ruling",
    f"{_U}.tournaments.link:MATCHES_AT_ONCE": f"{_U}.messages.to_match:MATCHES_AT_ONCE",
    f"{_U}.tournaments.link:catch_up": f"{_U}.messages.to_tournament:collect_reports",
    f"{_U}.tournaments.link:direct": f"{_U}.messages.to_match:sync_matches",
    f"{_U}.tournaments.link:direct_matches": f"{_U}.messages.to_match:send_directions",
    f"{_U}.tournaments.link:hear_from_match": f"{_U}.messages.to_tournament:send_report",
    f"{_U}.tournaments.views:SeriesView": f"{_U}.tournaments.series_views:SeriesView",
    f"{_U}.tournaments.views:StandingView": f"{_U}.tournaments.standing_views:StandingView",
    f"{_U}.tournaments.views:TiebreakValue": f"{_U}.tournaments.standing_views:TiebreakValue",
    f"{_U}.tournaments.views:series_views": f"{_U}.tournaments.series_views:series_views",
    f"{_U}.tournaments.views:standing_views": f"{_U}.tournaments.standing_views:standing_views",
}


def moved_from(module: str) -> Callable[[str], Any]:
    """A module's `__getattr__`. It imports only when it is asked, so an old name makes no import cycle."""

    def find(name: str) -> Any:
        if module in _MOVED_MODULES and not name.startswith("__"):
            return getattr(import_module(_MOVED_MODULES[module]), name)
        if f"{module}:{name}" not in _MOVED:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        home, _, attribute = _MOVED[f"{module}:{name}"].partition(":")
        return getattr(import_module(home), attribute)

    return find


def moved_property(module: str, name: str) -> property:
    """For a property that became a function of its object."""
    return property(lambda self: moved_from(module)(name)(self))
