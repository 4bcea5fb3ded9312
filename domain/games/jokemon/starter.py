"""Jokemon's starter set, written for Cairn. Matches copy the cards that they use, so these may be retuned."""

from domain.games.battles.cards import (
    AnyCard,
    CardSet,
    ItemCard,
    JokemonCard,
    ReadyDeck,
    SkillCard,
    ToolCard,
    id_from,
    with_text,
)
from domain.games.battles.cards import CardMove as Move
from domain.games.battles.effects import CoinEffect as Coin
from domain.games.battles.effects import DamageDealtEffect as Dealt
from domain.games.battles.effects import DamageEffect as Damage
from domain.games.battles.effects import DamageTakenEffect as Taken
from domain.games.battles.effects import DiscardEffect as Discard
from domain.games.battles.effects import DrawEffect as Draw
from domain.games.battles.effects import Effect
from domain.games.battles.effects import HealEffect as Heal
from domain.games.battles.effects import MoreHpEffect as MoreHp
from domain.games.battles.effects import SlotsEffect as Slots
from domain.games.battles.effects import SwitchEffect as Switch


def _jokemon(name: str, hp: int, joke: str, *moves: Move) -> AnyCard:
    return with_text(JokemonCard(id=id_from(name), name=name, hp=hp, flavor=joke, moves=moves))


def _card(kind: type[ItemCard | SkillCard | ToolCard], name: str, joke: str, *effects: Effect) -> AnyCard:
    return with_text(kind(id=id_from(name), name=name, flavor=joke, effects=effects))


def _move(name: str, damage: int, *effects: Effect) -> Move:
    return Move(name, damage, effects=effects)


# fmt: off
_LUNCH_JOKEMON = (
    _jokemon("Sir Loin of Tuesday", 90, "Knighted for services to gravy. Nobody has ever seen him on a Wednesday.",
             _move("Gravy Train", 30), _move("Well Done", 50, Damage(20, "self"))),
    _jokemon("Escapea", 60, "The one that rolled off your fork in second grade. It has been training.",
             _move("Roll Away", 20, Switch()), _move("Peas and Quiet", 30, Taken(-10))),
    _jokemon("Spaghetti Yeti", 80, "Leaves enormous footprints, all of them in sauce.",
             _move("Meatball Avalanche", 20, Damage(10, "whole_bench")), _move("Noodle Arm", 30)),
    _jokemon("Count Broccula", 70, "He vants to be eaten before dessert.",
             _move("Small Bite", 20, Heal(20)), _move("Stalk", 30)),
    _jokemon("Waffle Witness", 60, "Cannot give a straight answer, only square ones.",
             _move("Um, Well", 20, Draw()), _move("Flip the Story", 20, Coin(heads=(Damage(30),)))),
    _jokemon("Moo-dy Carton", 70, "Says OPEN OTHER END on both ends.",
             _move("Sour Look", 20, Discard()), _move("Spill", 30, Damage(10, "bench"))),
    _jokemon("Tater Titan", 70, "Was a tot once. They grow up so fast.",
             _move("Ketch Up", 20, Dealt(20)), _move("Mash", 30)),
)
_LUNCH_OTHERS = (
    _card(ItemCard, "Second Helping", "The first helping was only a rehearsal.", Heal(40)),
    _card(ItemCard, "Lunch Swap", "One raisin for your entire sandwich. Final offer.", Discard(1, "own"), Draw(3)),
    _card(ItemCard, "Mystery Casserole", "The cook is as curious as you are.",
          Coin(heads=(Damage(30),), tails=(Damage(10, "self"),))),
    _card(ItemCard, "Saved Seat", "That jacket has been sitting there since September.", Switch()),
    _card(SkillCard, "Spork Mastery", "Bad at soup and bad at salad, but with great confidence.", Dealt(10)),
    _card(SkillCard, "Five-Second Rule", "One. Two. Three. Four. Four and a half.", Taken(-10)),
    _card(ToolCard, "Tray Armor", "Has a special compartment for courage.", MoreHp(20)),
    _card(ToolCard, "Bottomless Lunchbox", "There is a banana down there that remembers dinosaurs.",
          Slots("tool", 2), Draw()),
)
_CLASS_JOKEMON = (
    _jokemon("Homework Hound", 80, "He did eat it. He would like to discuss question four.",
             _move("Chew It Over", 20, Discard(what="attached")), _move("Ruff Draft", 30)),
    _jokemon("Sharpenosaurus", 90, "Goes in as a pencil. Comes out as a memory of one.",
             _move("Make a Point", 30), _move("Snap", 50, Damage(20, "self"))),
    _jokemon("Remainder", 50, "Left over from long division and still upset about it.",
             _move("Carry the One", 20, Dealt(20)), _move("Go Into Twice", 10, Coin((Damage(20),), times=2))),
    _jokemon("Glue Gnu", 80, "Read one book and could not put it down.",
             _move("Stick Around", 20, Switch("opponent")), _move("Paste", 30)),
    _jokemon("Silent K", 60, "Knows the answer. Knever says it.",
             _move("Knudge", 20, Damage(20, "bench")), _move("Knock Knock", 30, Draw())),
    _jokemon("Substitute Creature", 70, "Three raccoons in a cardigan. Best lesson all year.",
             _move("Put On a Video", 20, Heal(10, "team")), _move("Mispronounce", 30, Discard())),
    _jokemon("Ruler of the Desk", 70, "His kingdom is twelve inches long, and he will go to any length for it.",
             _move("Draw the Line", 20, Taken(-20)), _move("Twang", 30)),
)
_CLASS_OTHERS = (
    _card(ItemCard, "Wet Paper Towel", "The nurse's cure for bumps, hiccups and fractions.", Heal(40)),
    _card(ItemCard, "Library Fine", "The book was called How to Be on Time.", Draw(2)),
    _card(ItemCard, "Pop Quiz", "Contains no pop.", Switch("opponent"), Damage(10)),
    _card(ItemCard, "Paper Airplane", "Cleared for landing in the fish tank.", Coin(heads=(Damage(30),))),
    _card(SkillCard, "Showing Your Work", "Step one: guess. Step two: underline it twice.", Dealt(10)),
    _card(SkillCard, "Extra Credit", "Now giving 110 percent, to the math teacher's dismay.",
          Slots("skill", 2), Heal(20)),
    _card(ToolCard, "Backpack of Everything", "Holds all known objects except the permission slip.", MoreHp(20)),
    _card(ToolCard, "Laminated Hall Pass", "Valid in all halls, including ones not built yet.", Taken(-10)),
)
# fmt: on


def _deck(name: str, jokemon: tuple[AnyCard, ...], others: tuple[AnyCard, ...]) -> ReadyDeck:
    return ReadyDeck(name, tuple(card.id for card in jokemon + others for _ in range(2)))


STARTER = CardSet(
    "Jokemon starter set",
    "jokemon",
    (*_LUNCH_JOKEMON, *_LUNCH_OTHERS, *_CLASS_JOKEMON, *_CLASS_OTHERS),
    decks=(
        _deck("Lunchroom Legends", _LUNCH_JOKEMON, _LUNCH_OTHERS),
        _deck("Class Clowns", _CLASS_JOKEMON, _CLASS_OTHERS),
    ),
)
