from collections import Counter
from itertools import permutations

from domain.dice import Dice

SECRET = "01" * 32


def chi_squared(counts, outcomes):
    expected = counts.total() / len(outcomes)
    assert set(counts) == set(outcomes)
    return sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)


def test_a_d20_is_fair_and_forgets_the_roll_before():
    rolls = [Dice(SECRET, ("a", "b"), step).roll(20) for step in range(40_000)]
    # The 99.9th percentiles for 19 and 399 degrees of freedom.
    assert chi_squared(Counter(rolls), range(1, 21)) < 43.8
    pairs = [(first, second) for first in range(1, 21) for second in range(1, 21)]
    assert chi_squared(Counter(zip(rolls[::2], rolls[1::2], strict=True)), pairs) < 492


def test_every_order_of_a_shuffle_is_as_likely():
    dice = Dice(SECRET)
    assert (
        chi_squared(Counter(dice.shuffled("abcd") for _ in range(12_000)), list(permutations("abcd"))) < 49.7
    )


def test_a_bound_that_does_not_divide_the_word_is_not_biased():
    dice, third = Dice(SECRET), 2**30
    # Without rejection the lowest third would come up half of the time.
    assert chi_squared(Counter(dice.below(3 * third) // third for _ in range(3_000)), range(3)) < 13.8


def test_each_input_changes_the_draws():
    inputs = [
        (SECRET, ("a", "b"), 0),
        ("02" * 32, ("a", "b"), 0),
        (SECRET, ("ab", ""), 0),
        (SECRET, ("a", "b"), 1),
    ]
    assert len({Dice(*one).shuffled(range(20)) for one in inputs}) == 4
