import numpy as np
import pytest

from oddsbook.generator.video_poker.dealing import after_the_draw, shuffled_deals
from oddsbook.query.parsing.cards import parse_cards
from oddsbook.query.video_poker.lookups.autoplay import _PerfectPlayer
from oddsbook.schemas.cards import spell


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "coins"), [("FPDW", 5), ("double-joker-9-5-4", 1), ("reversible", 5)]
)
def test_results_lie_near_the_theory(book, game, coins):
    poker = book.video_poker(game, coins=coins)
    run = poker.autoplay(100_000, seed=1)
    assert run.expected_return == pytest.approx(poker.returns().total_return)
    assert (
        run.ev_possible == run.ev_achieved == pytest.approx(100_000 * run.expected_return, rel=0.04)
    )
    assert sum(line.count for line in run.lines) == run.hands == run.bet / coins
    assert all(abs(line.count - line.expected) < 4 * line.standard_error + 1 for line in run.lines)


@pytest.mark.slow
def test_the_seed_decides(cli):
    first, again, other = (
        cli(f"vp autoplay --hands 5e3 --seed {s} --format json").json for s in "778"
    )
    assert first == again
    assert first["lines"] != other["lines"]
    assert (first["hands"], first["errors"]) == (5000, {"minor": 0, "moderate": 0, "serious": 0})
    assert "1 to" in cli("vp autoplay --hands 0").refusal


def test_holds_are_those_of_best_hold_ties_included(book):
    poker, cards = book.video_poker("FPDW"), np.hstack(next(shuffled_deals(52, 600, 0, 4096)))
    assert all(len(set(row)) == 10 for row in cards.tolist())
    holds, _ = _PerfectPlayer(poker._machine, 5).holds(cards[:, :5])
    for hand, mask in zip(cards[:, :5].tolist(), holds.tolist(), strict=True):
        kept = tuple(spell(card) for at, card in enumerate(hand) if mask >> at & 1)
        assert kept == poker.best_hold(list(map(spell, hand))).hold


def test_a_draw_fills_the_gaps_in_order_and_can_make_a_sequence(book):
    dealt, stub = (np.array([parse_cards(text)]) for text in ("2c Js 3d Ks As", "Ts Qs 4h 5h 6h"))
    final = after_the_draw(dealt, np.array([0b11010]), stub)
    player = _PerfectPlayer(book.video_poker("sequential")._machine, 5)
    assert player.lines(np.vstack([final, final[:, ::-1]])).tolist() == [0, 1]
