"""All that a card can do. Effects are data with a bounded size: none repeats, jumps or calls another card."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from domain.stream import Tagged

MOST_EFFECTS = 20
DEEPEST_COINS = 3
# Flips and effects carried out for one card or move, on the longest run of luck.
MOST_STEPS = 100

Energy = Literal[
    "Grass", "Fire", "Water", "Lightning", "Psychic", "Fighting", "Darkness", "Metal", "Fairy", "Dragon",
    "Colorless",
]  # fmt: skip
Condition = Literal["poisoned", "burned", "asleep", "paralyzed", "confused"]
Whose = Literal["own", "opponent"]
Amount = Annotated[int, Meta(ge=1, le=1000)]
Change = Annotated[int, Meta(ge=-1000, le=1000)]
Count = Annotated[int, Meta(ge=1, le=10)]


class CardEffect(Tagged, frozen=True):
    def words(self) -> str:
        raise NotImplementedError


class DamageEffect(CardEffect, tag="damage", frozen=True):
    """Damage to the opposing active, to one or all of the opposing bench, or to the card's own fighter."""

    amount: Amount
    target: Literal["active", "bench", "whole_bench", "self"] = "active"

    def words(self) -> str:
        whom = {
            "active": "the opposing active",
            "bench": "one of the opposing bench",
            "whole_bench": "each of the opposing bench",
            "self": "your fighter",
        }
        return f"deal {self.amount} to {whom[self.target]}"


class HealEffect(CardEffect, tag="heal", frozen=True):
    """Takes damage off the card's own fighter or off its whole team. `cure` also ends conditions."""

    amount: Annotated[int, Meta(ge=0, le=1000)]
    target: Literal["self", "team"] = "self"
    cure: bool = False

    def words(self) -> str:
        whom = "your fighter" if self.target == "self" else "each of your fighters"
        if not self.amount and self.cure:
            return f"cure {whom}"
        return f"heal {self.amount} from {whom}{' and cure it' if self.cure else ''}"


class DrawEffect(CardEffect, tag="draw", frozen=True):
    """Jokemon only."""

    count: Count = 1

    def words(self) -> str:
        return f"draw {self.count}"


class DiscardEffect(CardEffect, tag="discard", frozen=True):
    """Random cards of a hand, or the newest of what is attached to a fighter: Skills, Tools or energy."""

    count: Count = 1
    whose: Whose = "opponent"
    what: Literal["hand", "attached"] = "hand"

    def words(self) -> str:
        own = self.whose == "own"
        if self.what == "hand":
            return f"discard {self.count} at random from {'your' if own else 'the opposing'} hand"
        return f"discard {self.count} attached to {'your fighter' if own else 'the opposing active'}"


class SwitchEffect(CardEffect, tag="switch", frozen=True):
    """An active changes places with one of its bench."""

    whose: Whose = "own"

    def words(self) -> str:
        return f"switch {'your' if self.whose == 'own' else 'the opposing'} active with one of its bench"


class CoinEffect(CardEffect, tag="coin", frozen=True):
    """The service flips `times` coins, and each flip brings about one branch."""

    heads: "tuple[Effect, ...]" = ()
    tails: "tuple[Effect, ...]" = ()
    times: Count = 1

    def words(self) -> str:
        each = "" if self.times == 1 else "each "
        branches = "; ".join(
            f"{each}{side}: {' and '.join(effect.words() for effect in branch)}"
            for side, branch in (("heads", self.heads), ("tails", self.tails))
            if branch
        )
        coins = "a coin" if self.times == 1 else f"{self.times} coins"
        return f"flip {coins} ({branches})" if branches else f"flip {coins}"


class StatusEffect(CardEffect, tag="status", frozen=True):
    """Pokémon only. A condition for the opposing active or for your own."""

    condition: Condition
    target: Literal["active", "self"] = "active"

    def words(self) -> str:
        return f"{'the opposing' if self.target == 'active' else 'your'} active is {self.condition}"


class ReviveEffect(CardEffect, tag="revive", frozen=True):
    """Pokémon only. One of your knocked-out Basics comes back to the bench, without damage."""

    def words(self) -> str:
        return "bring a knocked-out Basic back to your bench"


class Modifier(CardEffect, frozen=True, kw_only=True, omit_defaults=True):
    """Holds while its card is in play. From a card or move that does not stay, it holds for one attack."""

    # Pokémon only: it spares those of any other type.
    for_type: Energy | None = None

    def _limited(self, words: str) -> str:
        return f"{words} ({self.for_type} only)" if self.for_type else words


class DamageDealtEffect(Modifier, tag="damage_dealt", frozen=True):
    """Attacks deal more, or with a negative `amount` less."""

    amount: Change

    def words(self) -> str:
        return self._limited(f"deal {_more_or_less(self.amount)} when attacking")


class DamageTakenEffect(Modifier, tag="damage_taken", frozen=True):
    """Opposing attacks hurt more, or with a negative `amount` less."""

    amount: Change

    def words(self) -> str:
        return self._limited(f"take {_more_or_less(self.amount)} when attacked")


class MoreHpEffect(Modifier, tag="more_hp", frozen=True):
    """Only on a card that stays in play."""

    amount: Amount

    def words(self) -> str:
        return self._limited(f"have {self.amount} more HP")


class SlotsEffect(Modifier, tag="slots", frozen=True):
    """Jokemon only, on a card that stays in play. Room for further Skills or Tools."""

    kind: Literal["skill", "tool"]
    count: Annotated[int, Meta(ge=1, le=5)] = 1

    def words(self) -> str:
        return f"hold {self.count} more {self.kind.title()}{'s' if self.count > 1 else ''}"


Effect = (
    DamageEffect | HealEffect | DrawEffect | DiscardEffect | SwitchEffect | CoinEffect | StatusEffect
    | ReviveEffect | DamageDealtEffect | DamageTakenEffect | MoreHpEffect | SlotsEffect
)  # fmt: skip
Effects = tuple[Effect, ...]

_FOREIGN = {"jokemon": (StatusEffect, ReviveEffect), "pokemon_tcg": (DrawEffect, SlotsEffect)}


class Fault(Exception):
    """What is wrong with a card or a deck, and in which of its fields."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(f"`{field}`: {cause}")
        self.field = field
        self.cause = cause

    @property
    def sentence(self) -> str:
        """For a player, whose page has no such fields."""
        return f"{self.cause[0].upper()}{self.cause[1:]}."


def check_effects(effects: Sequence[Effect], game: str, *, stays: bool, field: str = "effects") -> None:
    """`stays` is whether the effects are those of a card that stays in play."""
    for count, (path, depth, effect) in enumerate(_walk(effects, field, 0), 1):
        tag = effect.__struct_config__.tag
        if count > MOST_EFFECTS:
            raise Fault(field, f"there are more than {MOST_EFFECTS} effects, counting those under coins")
        if isinstance(effect, CoinEffect) and depth >= DEEPEST_COINS:
            raise Fault(path, f"coins are nested more than {DEEPEST_COINS} deep")
        if isinstance(effect, _FOREIGN[game]):
            raise Fault(path, f"{game} has no `{tag}` effect")
        if isinstance(effect, MoreHpEffect | SlotsEffect) and (depth or not stays):
            raise Fault(path, f"`{tag}` needs a card that stays in play, and cannot hang on a coin")
        if game == "jokemon" and isinstance(effect, Modifier) and effect.for_type:
            raise Fault(f"{path}.for_type", "a Jokemon has no type")
        if game == "jokemon" and isinstance(effect, HealEffect) and effect.cure:
            raise Fault(f"{path}.cure", "a Jokemon has no conditions")
    if (steps := _most_steps(effects)) > MOST_STEPS:
        raise Fault(field, f"these could take {steps} flips and effects, and the limit is {MOST_STEPS}")


def within(effects: Sequence[Effect]) -> Iterator[Effect]:
    """The effects and all those under their coins."""
    return (effect for _, _, effect in _walk(effects, "", 0))


def in_words(effects: Sequence[Effect]) -> str:
    return " ".join(f"{words[0].upper()}{words[1:]}." for words in (effect.words() for effect in effects))


def _walk(effects: Sequence[Effect], field: str, depth: int) -> Iterator[tuple[str, int, Effect]]:
    for index, effect in enumerate(effects):
        path = f"{field}[{index}]"
        yield path, depth, effect
        if isinstance(effect, CoinEffect):
            yield from _walk(effect.heads, f"{path}.heads", depth + 1)
            yield from _walk(effect.tails, f"{path}.tails", depth + 1)


def _most_steps(effects: Sequence[Effect]) -> int:
    return sum(
        effect.times * (1 + max(_most_steps(effect.heads), _most_steps(effect.tails)))
        if isinstance(effect, CoinEffect)
        else 1
        for effect in effects
    )


def _more_or_less(amount: int) -> str:
    return f"{abs(amount)} {'less' if amount < 0 else 'more'}"
