"""The teams as one viewer sees them (OR-6)."""

from domain.games.interface import Viewer
from domain.games.orbs.events import OrbsAccount
from domain.games.orbs.orders import PRICES, OrbsPlan, OrbsPrices
from domain.games.orbs.state import State
from domain.stream import Record


class OrbsTeamSecrets(Record, frozen=True):
    hand: tuple[int, ...]
    bank: int
    lunch_boxes: int
    first_aid_kits: int
    # Whom the team may attack in this round.
    targets: tuple[int, ...]
    redrew: bool
    order: OrbsPlan | None
    last_round: OrbsAccount | None


class OrbsTeamView(Record, frozen=True):
    """`private` is null for a team whose affairs the viewer may not see."""

    ordered: bool
    left: bool
    private: OrbsTeamSecrets | None


class OrbsView(Record, frozen=True):
    # 0 until the deal.
    round: int
    rounds: int
    prices: OrbsPrices
    teams: tuple[OrbsTeamView, ...]


def teams_view(state: State, viewer: Viewer) -> OrbsView:
    teams = (
        OrbsTeamView(team.order is not None, team.left, _secrets(state, seat, viewer))
        for seat, team in enumerate(state.teams)
    )
    return OrbsView(state.round, state.settings.rounds, PRICES, tuple(teams))


def _secrets(state: State, seat: int, viewer: Viewer) -> OrbsTeamSecrets | None:
    if not viewer.knows(seat):
        return None
    team = state.teams[seat]
    return OrbsTeamSecrets(
        hand=team.hand,
        bank=team.bank,
        lunch_boxes=team.lunch_boxes,
        first_aid_kits=team.first_aid_kits,
        targets=state.targets(seat),
        redrew=team.redrew,
        order=team.order,
        last_round=team.last_round.seen_by(viewer) if team.last_round else None,
    )
