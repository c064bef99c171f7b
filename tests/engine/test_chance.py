import hashlib
from collections import Counter
from itertools import pairwise

from game.engine.chance import Lots, die


def chi_squared(counts, kinds):
    expected = counts.total() / kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_die_is_the_documented_hash():
    assert die(7, 12) == int(hashlib.sha256(b"7/dice/12").hexdigest(), 16) % 6 + 1


def test_the_dice_are_fair_and_do_not_depend_on_the_throw_before():
    faces = [die(1, index) for index in range(36_000)]
    assert set(faces) == {1, 2, 3, 4, 5, 6}
    # Fair dice pass these bounds 999 times in 1,000.
    assert chi_squared(Counter(faces), 6) < 20.5
    assert chi_squared(Counter(pairwise(faces)), 36) < 66.6


def test_every_order_of_a_shuffle_is_equally_likely():
    orders = Counter(tuple(Lots(seed).shuffled("abc")) for seed in range(6000))
    assert len(orders) == 6
    assert chi_squared(orders, 6) < 20.5
