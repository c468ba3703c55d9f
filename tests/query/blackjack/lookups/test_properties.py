"""What must hold across the whole grid of rules."""

import numpy as np
import pytest
from hypothesis import given

from oddsbook.generator.blackjack.charts import ChartSolver
from oddsbook.generator.blackjack.openings import RuleSets
from oddsbook.generator.blackjack.upcard import Upcard
from oddsbook.query import Rules
from oddsbook.schemas.blackjack.model.cards import full_shoe
from oddsbook.schemas.blackjack.model.charts import ALL_ROWS
from oddsbook.schemas.blackjack.tables.layout import STORED

from ..strategies import cards, grid_rules, hands


def test_the_chart_trails_perfect_play_by_a_little(book):
    query = "SELECT count(*), min(ev - chart_ev), max(ev - chart_ev) FROM bj_edges"
    [(rows, least, most)] = book.sql(query).fetchall()
    assert rows == 2 * 7680
    assert 0 < least < most < 0.0006


# A third or fourth hand is not here: a pair is split again even where that loses.
@pytest.mark.parametrize(
    ("rule", "strict", "liberal"),
    [
        ("hit_soft_17", True, False),
        ("double_after_split", False, True),
        ("double_on", "none", "10or11"),
        ("double_on", "10or11", "9or10or11"),
        ("double_on", "9or10or11", "any"),
        ("max_hands", 1, 2),
        ("resplit_aces", False, True),
        ("hit_split_aces", False, True),
        ("surrender", "none", "late"),
        ("surrender", "late", "early"),
        ("peek", False, True),
        ("blackjack_pays", 1.2, 1.5),
    ],
)
def test_a_more_liberal_rule_never_costs(book, rule, strict, liberal):
    others = ", ".join(name for name in STORED if name != rule)
    query = f"""
        SELECT min(b.ev - a.ev), max(b.ev - a.ev)
        FROM bj_edges a JOIN bj_edges b USING ({others}) WHERE a.{rule} = ? AND b.{rule} = ?
    """
    [(least, most)] = book.sql(query, [strict, liberal]).fetchall()
    assert least > -1e-15
    assert most > 1e-4


@pytest.mark.slow
def test_charts_advise_only_what_is_allowed(book):
    query = """
        SELECT count(*) FROM bj_charts WHERE blackjack_pays = 1.5 AND (
          action IN ('R', 'r', 'p') AND surrender = 'none'
          OR action IN ('P', 'p') AND (max_hands = 1 OR hand[1] != 'P')
          OR action IN ('D', 'd') AND double_on = 'none'
          OR action IN ('D', 'd') AND double_on = '10or11' AND hand NOT IN ('H10', 'H11', 'P5')
          OR action IN ('D', 'd') AND double_on = '9or10or11'
            AND hand NOT IN ('H9', 'H10', 'H11', 'P5'))
    """
    assert book.sql(query).fetchall() == [(0,)]


@given(grid_rules)
def test_a_pair_that_may_not_be_split_plays_its_total(book, rules):
    rows = book.blackjack(**rules | {"max_hands": 1}).chart().rows
    assert [rows[f"P{card}"] for card in "3456789T"] == [rows[f"H{n}"] for n in range(6, 21, 2)]


@pytest.mark.parametrize(("decks", "upcard"), [(1, 10), (2, 1), (6, 4)])
def test_no_change_from_hit_to_stand_or_back_improves_a_chart(decks, upcard):
    rules = [Rules(decks=decks, hit_soft_17=False, surrender="none", max_hands=n) for n in (1, 4)]
    solver = ChartSolver(RuleSets(rules))
    against = Upcard(np.array(full_shoe(decks), float), upcard, rules[0])
    codes = solver.best_column(against)
    gains = []
    for row in range(len(ALL_ROWS)):
        changed = codes.copy()
        changed[:, row] = [code.translate(str.maketrans("HSDd", "SHdD")) for code in codes[:, row]]
        gains.append(solver.base_ev(against, changed) - solver.base_ev(against, codes))
    assert np.max(gains) <= 0
    assert np.min(gains) < -1e-3


@given(grid_rules, hands, cards)
def test_the_order_of_the_cards_changes_nothing(book, rules, hand, upcard):
    game = book.blackjack(**rules)
    assert game.best_action(hand, upcard).ev == game.best_action(hand[::-1], upcard).ev


@pytest.mark.slow
def test_rules_off_the_grid_are_solved_and_not_stored(book):
    edges = [book.blackjack(decks=decks).edge().ev for decks in (2, 3, 4)]
    assert edges == sorted(edges, reverse=True)
    assert not list(book.path.glob("tables/*/family=3-*"))


@pytest.mark.slow
def test_a_what_if_agrees_with_the_book(book):
    """Nobody doubles a total of 4, so this range is as good as any two cards."""
    what_if, stored = book.blackjack(double_on="5-21"), book.blackjack()
    assert what_if.chart() == stored.chart()
    assert what_if.edge().ev == pytest.approx(stored.edge().ev, abs=1e-14)
    assert "double" not in what_if.best_action([2, 2], 6).ev
