"""The arithmetic under a review: values of many hands at once, grades and tallies."""

import random
import statistics
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, strategies as st

from oddsbook.query.parsing.cards import parse_cards
from oddsbook.query.video_poker.lookups import hold_values
from oddsbook.query.video_poker.lookups.grading import Tally, grade
from oddsbook.schemas.cards import JOKER, rank_of, spell

from ..strategies import ONE_GAME_PER_DECK

SEQUENTIAL = "jacks-or-better-9-6-sequential-royal"
REVERSIBLE = "jacks-or-better-9-6-reversible-royal"
IN_PLACE = [
    "Ts Js Qs Ks As",
    "As Ks Qs Js Ts",
    "Th Js Qs 3c As",
    "2c 3d Qh 5s 7c",
    "Ah Kh 4c Js Ts",
]
AT_THE_LIMITS = {"sequential_royal": 1_000_000, "royal_flush": 999_999, "two_pair": "60001/60000"}


def deals(jokers, count=30):
    """Half come from the wild and royal cards."""
    rng, deck = random.Random(3), [*range(JOKER), *[JOKER] * jokers]
    rich = [card for card in deck if card == JOKER or rank_of(card) not in range(1, 8)]
    hands = [rng.sample(rng.choice([deck, rich]), 5) for _ in range(count)]
    return [*hands, *map(parse_cards, IN_PLACE), deck[-5:], [*deck[-2:], 0, 13, 26]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in [*ONE_GAME_PER_DECK, SEQUENTIAL, REVERSIBLE]),
        (REVERSIBLE, {"coins": 2}),
        ("double-joker-9-5-4", {"pays": AT_THE_LIMITS}),
    ],
)
def test_batch_values_are_those_of_single_lookups(book, monkeypatch, name, options):
    monkeypatch.setattr(hold_values, "CHUNK", 16)
    game = book.video_poker(name, **options)
    paytable = game._paytable
    pays = dict(zip(paytable.line_names, paytable.pays(game.coins), strict=True))
    valuer, hands = (
        game._machine.valuer(game.coins),
        deals(paytable.jokers),
    )
    values = np.concatenate(list(valuer.values(np.array(hands))))
    for hand, row in zip(hands, values.tolist(), strict=True):
        cards = list(map(spell, hand))
        exact = {
            tuple(sorted(hold.hold)): sum(pays[line] * n for line, n in hold.outcomes.items() if n)
            / hold.draws
            for hold in game.holds(cards)
        }
        for mask, value in enumerate(row):
            held = tuple(sorted(card for at, card in enumerate(cards) if mask >> at & 1))
            assert Fraction(value, valuer.denominator) == exact[held], (cards, held)
    masks = np.arange(len(hands)) % 32
    best, chosen = valuer.best_and_chosen(np.array(hands), masks)
    assert best.tolist() == values.max(axis=1).tolist()
    assert chosen.tolist() == [row[mask] for row, mask in zip(values, masks, strict=True)]
    assert ("pays" in options) == (int(best.max()) > 2**63)


@pytest.mark.parametrize("scale", [1, 10**17])
def test_a_border_belongs_to_the_milder_grade(scale):
    chosen = [100 * scale, 100 * scale - 1, 95 * scale, 95 * scale - 1, 80 * scale, 80 * scale - 1]
    grades = [grade(100 * scale, value) for value in chosen]
    assert grades == ["right", "minor", "minor", "moderate", "moderate", "serious"]
    assert grade(0, 0) == "right"


@given(st.lists(st.lists(st.integers(0, 2**64), min_size=2, max_size=2).map(sorted), min_size=2))
def test_a_tally_kept_hand_by_hand_equals_one_made_at_once(plays):
    running = Tally()
    for chosen, best in plays:
        running += Tally.of([best], [chosen], 47)
    chosen, best = zip(*plays, strict=True)
    assert running == Tally.of(best, chosen, 47)
    costs = [Fraction(most - got, 47) for got, most in plays]
    assert running.mean_cost == pytest.approx(statistics.mean(costs))
    error = statistics.stdev(costs) / len(costs) ** 0.5
    assert running.standard_error == (pytest.approx(error) if any(costs) else None)


def test_an_empty_tally_claims_nothing():
    assert (Tally().ev_ratio, Tally().standard_error) == (None, None)
