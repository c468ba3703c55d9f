import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb, prod

import duckdb
import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from oddsbook.generator.holdem.runouts.showdown import count_or_sample
from oddsbook.query.holdem.lookups.three_way import three_way_showdown
from oddsbook.query.holdem.parsing.ranges import parse_range
from oddsbook.query.holdem.verify.brute_force import DECK, best_places, choices_of_five
from oddsbook.query.storage.store import Store
from oddsbook.schemas.holdem.model.hands import hand_classes
from oddsbook.schemas.holdem.tables.three_way import THREE_WAY_RECIPE

BOARDS = comb(46, 5)
CLASSES = list(hand_classes())
WINNER_SETS = "wins_1, wins_2, wins_3, ties_12, ties_13, ties_23, ties_123"
REFERENCE = [
    (
        ("AA", "KK", "QQ"),
        (197_872_740, 52_100_496, 44_784_900, 0, 0, 0, 1_324_728),
        (0.6697932914, 0.1774573215, 0.1527493871),
    ),
    (
        ("AKs", "JTs", "22"),
        (51_242_904, 42_800_364, 36_887_844, 0, 0, 0, 661_272),
        (0.3910813562, 0.3269246038, 0.28199404),
    ),
]


@pytest.fixture(scope="module")
def store(book_dir):
    opened = Store(book_dir, build_missing=True)
    opened.ensure([THREE_WAY_RECIPE])
    yield opened
    opened.close()


@pytest.fixture(scope="module")
def sql(store):
    with duckdb.connect() as connection:
        connection.execute((store.root / "views.sql").read_text(encoding="utf-8"))
        yield lambda query, *values: connection.execute(query, values).fetchall()


def ranges(*texts):
    return [parse_range(text, lambda: CLASSES) for text in texts]


def ask(sql, columns, *classes):
    [row] = sql(f"SELECT {columns} FROM holdem_three_way_equity(?, ?, ?)", *classes)
    return row


def count_deals(*classes):
    hands = product(*(hand_classes()[name] for name in classes))
    return sum(len({*a, *b, *c}) == 6 for a, b, c in hands)


@pytest.mark.parametrize(("classes", "counts", "equities"), REFERENCE)
def test_reference_figures(book, sql, classes, counts, equities):
    query = f"SELECT {WINNER_SETS} FROM holdem_three_way WHERE (hand_1, hand_2, hand_3) = (?, ?, ?)"
    assert sql(query, *classes) == [counts]
    assert ask(sql, "equity_1, equity_2, equity_3", *classes) == pytest.approx(equities, abs=1e-10)
    showdown = book.holdem.equity(*classes)
    assert showdown.total == sum(counts)
    assert tuple(player.wins for player in showdown.players) == counts[:3]


@pytest.mark.slow
def test_dealing_every_board_gives_the_same_counts(sql):
    # The 12 deals of these classes differ only in the names of the suits.
    hands = [("As", "5s"), ("Ad", "Ac"), ("Ah", "2h")]
    holes = np.int8([[DECK.index(card) for card in hand] for hand in hands])
    choices = choices_of_five()
    boards = np.setdiff1d(np.arange(52, dtype=np.int8), holes)[choices[choices[:, -1] < 46]]
    places = np.array([best_places(hole, boards) for hole in holes])
    by_mask = np.bincount([1, 2, 4] @ (places == places.max(axis=0)), minlength=8)
    assert ask(sql, WINNER_SETS, "A5s", "AA", "A2s") == tuple(12 * by_mask[[1, 2, 4, 3, 5, 6, 7]])


@pytest.mark.slow
@pytest.mark.parametrize(
    "texts",
    [
        ("AKo", "AKs", "AKo"),
        ("76s", "76s", "76s"),
        ("55", "A2o", "55"),
        ("T9s", "87o", "Q8s"),
        ("AhKh,QsQd:0.3", "AKs", "QQ"),
        ("KK+,AKs:0.25", "AA:0.000001,KK", "AKs:0.999999,KK:0.5"),
    ],
    ids=" ".join,
)
def test_the_solver_that_visits_every_deal_agrees(store, texts):
    players = ranges(*texts)
    assert three_way_showdown(store, players) == count_or_sample(players, (), (), samples=1, seed=0)


@pytest.mark.slow
def test_only_triples_that_need_five_of_a_rank_are_left_out(sql):
    query = """
        SELECT count(*), count(DISTINCT list_sort([hand_1, hand_2, hand_3])),
          min(least(wins_1, wins_2, wins_3, ties_12, ties_13, ties_23, ties_123)), min(total)
        FROM holdem_three_way"""
    rows = comb(169 + 2, 3) - 13 - 13 * 24
    assert sql(query) == [(rows, rows, 0, count_deals("AA", "AKs", "AKs") * BOARDS)]


def test_every_row_shares_out_whole_sets_of_boards(sql):
    query = """
        FROM holdem_three_way
        WHERE total % ? <> 0 OR abs(equity_1 + equity_2 + equity_3 - 1) > 1e-12"""
    assert sql(query, BOARDS) == []


def test_equal_classes_fare_alike(sql):
    query = """
        FROM holdem_three_way
        WHERE hand_1 = hand_2 AND (wins_1, ties_13) <> (wins_2, ties_23)
          OR hand_2 = hand_3 AND (wins_2, ties_12) <> (wins_3, ties_13)"""
    assert sql(query) == []


@pytest.mark.slow
@pytest.mark.parametrize("weight", ["1", "0.999999"])
def test_three_random_hands_cover_every_deal_evenly(store, weight):
    counts = three_way_showdown(store, ranges(*[f"random:{weight}"] * 3))
    deals = prod(comb(cards, 2) for cards in (52, 50, 48)) * BOARDS * Fraction(weight) ** 3
    assert counts.total == deals
    assert counts.pots == (deals / 3,) * 3


@pytest.mark.slow
@settings(max_examples=25)
@given(st.tuples(*[st.sampled_from(CLASSES)] * 3).filter(lambda classes: count_deals(*classes)))
def test_sql_and_python_agree_on_any_classes(store, sql, classes):
    counts = three_way_showdown(store, ranges(*classes))
    assert counts.total == count_deals(*classes) * BOARDS
    columns = "total, wins_1, wins_2, wins_3, ties_1, ties_2, ties_3, equity_1, equity_2, equity_3"
    equities = (float(pots / counts.total) for pots in counts.pots)
    assert ask(sql, columns, *classes) == (counts.total, *counts.wins, *counts.ties, *equities)


def test_the_macro_answers_in_the_callers_order(sql):
    answers = []
    for classes in permutations(["AKo", "AQs", "KQo"]):
        sets = [frozenset(some) for size in (1, 2, 3) for some in combinations(classes, size)]
        answers.append(Counter(dict(zip(sets, ask(sql, WINNER_SETS, *classes), strict=True))))
        assert ask(sql, "hand_1, hand_2, hand_3", *classes) == classes
    assert len(set(answers[0].values())) == 7
    assert answers == answers[:1] * 6


def test_the_macro_takes_ordinary_spellings(sql):
    assert ask(sql, "*", " kaS", "J10s", 22) == ask(sql, "*", "AKs", "JTs", "22")


def test_the_macro_takes_columns_under_a_limit(sql):
    query = """
        SELECT odds.wins_3 = stored.wins_1
        FROM (FROM holdem_three_way LIMIT 50) stored,
          holdem_three_way_equity(hand_3, hand_2, hand_1) odds
        LIMIT 20"""
    assert sql(query) == [(True,)] * 20


@pytest.mark.parametrize("typed", ["AK", "AAs", "AhKh", "QQ+", "", "A1s", "'; --"])
def test_the_macro_refuses_what_is_not_one_class(sql, typed):
    with pytest.raises(duckdb.Error, match="is not one class") as refusal:
        ask(sql, "1", "AA", typed, "KK")
    assert f'"{typed}"' in str(refusal.value)


@pytest.mark.parametrize("classes", [("AA", "AA", "AA"), ("22", "72o", "22")])
def test_classes_that_cannot_be_dealt(store, sql, classes):
    with pytest.raises(duckdb.Error, match="cannot all be dealt"):
        ask(sql, "1", *classes)
    assert three_way_showdown(store, ranges(*classes)).total == 0


@pytest.mark.parametrize("texts", [("AhKh", "QsQd", "JJ"), ("AA", "KsKh", "QQ,QsQh:0.5")])
def test_a_second_range_that_names_suits_is_left_to_the_solver(store, texts):
    assert three_way_showdown(store, ranges(*texts)) is None


@pytest.mark.slow
def test_a_lookup_loads_no_array_library(store):
    script = """
import sys
from oddsbook.query import open_book
assert open_book(sys.argv[1]).holdem.equity("22+", "AK:0.5", "random").exact
print(*{"numpy", "numba", "polars", "pyarrow"} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", script, store.root]).strip() == b""
