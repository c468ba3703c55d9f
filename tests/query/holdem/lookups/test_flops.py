import subprocess
import sys
from fractions import Fraction
from itertools import combinations
from math import comb

import duckdb
import pytest
from hypothesis import given, settings, strategies as st

from oddsbook.query.holdem.lookups.flops import flop_showdown
from oddsbook.query.holdem.parsing.ranges import parse_range
from oddsbook.query.holdem.verify.brute_force import DECK, enumerate_deals
from oddsbook.query.parsing.cards import parse_cards
from oddsbook.query.storage.store import Store
from oddsbook.schemas.holdem.model.flops import canonical_suits, flop_name, with_suits

DEALS = 1_070_190
NUT_DRAW = 756_886, 8_679, 304_625
REFERENCE = [
    ("AhKh", "7h4h2c", NUT_DRAW, 0.7112993954),
    ("2c2d", "8c8d8h", (634_456, 78_486, 357_248), 0.6295134509),
]
ODDS = "SELECT wins, ties, losses FROM holdem_flop_equity(?, ?)"


def from_python(book, hero, flop):
    player = book.holdem.equity(hero, "random", board=flop).players[0]
    return player.wins, player.ties, player.losses


@pytest.fixture(scope="module")
def showdown(book_dir):
    store = Store(book_dir, build_missing=True)
    yield lambda *players: flop_showdown(
        store, [parse_range(player, list) for player in players], parse_cards("7h4h2c")
    )
    store.close()


@pytest.mark.slow
@pytest.mark.parametrize(("hand", "flop", "counts", "equity"), REFERENCE)
def test_reference_figures(book, hand, flop, counts, equity):
    rows = book.sql("FROM holdem_flop_equity(?, ?)", [hand, flop]).fetchall()
    assert rows == [(hand, flop, *counts, pytest.approx(equity, abs=1e-10))]
    assert from_python(book, hand, flop) == counts


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hand", "flop"),
    [("Ad 2d", "3d 4d 5d"), ("Qs 9c", "Kc Kd Tc"), ("8h 7h", "9h 9s 2c")],
    ids=["one suit", "pair in two suits", "pair in three suits"],
)
def test_dealing_every_opponent_turn_and_river_agrees(book, hand, flop):
    assert book.sql(ODDS, [hand, flop]).fetchall() == [enumerate_deals(hand, flop)]


@pytest.mark.slow
def test_each_canonical_flop_has_all_its_hands(book):
    real = combinations(range(52), 3)
    names = {flop_name(with_suits(flop, canonical_suits(flop))) for flop in real}
    rows = book.sql(
        "SELECT flop, count(*), count(DISTINCT hand) FROM holdem_flops "
        "WHERE is_canonical GROUP BY flop"
    )
    assert len(names) == 1755
    assert sorted(rows.fetchall()) == [(flop, 1176, 1176) for flop in sorted(names)]


def test_the_flops_add_up_to_the_odds_before_the_flop(book):
    summed = book.sql("""
        SELECT
            hand[1] || hand[3]
                || CASE WHEN hand[1] = hand[3] THEN '' WHEN hand[2] = hand[4] THEN 's' ELSE 'o' END,
            sum(flops * wins), sum(flops * ties), sum(flops * losses)
        FROM holdem_flops GROUP BY 1 ORDER BY 1
    """).fetchall()
    # Any three of a board's five cards can be its flop.
    ten_times = "SELECT hand, 10 * wins, 10 * ties, 10 * losses FROM holdem_starting_hands"
    assert summed == book.sql(f"{ten_times} ORDER BY 1").fetchall()


def test_on_every_flop_one_hands_win_is_anothers_loss(book):
    query = "SELECT DISTINCT sum(wins - losses) FROM holdem_flops GROUP BY flop"
    assert book.sql(query).fetchall() == [(0,)]


@pytest.mark.slow
@settings(max_examples=25)
@given(
    st.lists(st.sampled_from(DECK), min_size=5, max_size=5, unique=True), st.permutations("cdhs")
)
def test_neither_the_order_nor_the_names_of_suits_matter(book, cards, suits):
    renamed = [card[0] + suits["cdhs".index(card[1])] for card in reversed(cards)]
    rows = book.sql(ODDS, ["".join(renamed[3:]), "".join(renamed[:3])]).fetchall()
    assert rows == [from_python(book, cards[:2], cards[2:])]


@pytest.mark.parametrize(
    ("hand", "flop"),
    [
        ("10H ah", "2C, 7h, 4H"),
        ("A♥\ufe0f10♥\ufe0f", "7♡\u00a04♡\t2♧"),
        (" [Ah Th] ", "7h-4h/2c"),
        (["Th", "Ah"], ["2c", "4h", "7h"]),
    ],
)
def test_usual_spellings(book, hand, flop):
    assert book.sql(ODDS, [hand, flop]).fetchall() == [from_python(book, "AhTh", "7h4h2c")]


@pytest.mark.slow
@pytest.mark.parametrize("columns", ["*", "hand", "count(*)"])
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("'AKs', '7h4h2c'", '"AKs" is not two cards'),
        ("'AhKh!', '7h4h2c'", '"AhKh!" is not two cards'),
        ("'', '7h4h2c'", '"" is not two cards'),
        ("'Ah Jk', '7h4h2c'", '"Ah Jk" is not two cards'),
        ("'AhKh', '7h4h2c3c'", '"7h4h2c3c" is not three cards'),
        ("'AhKh', '7h4h1c'", '"7h4h1c" is not three cards'),
        ("'AhAH', '7h4h2c'", "appears twice"),
        ("'AhKh', '7h7h2c'", "appears twice"),
        ("'AhTh', '10♥4h2c'", "appears twice"),
    ],
)
def test_the_macro_raises_whatever_is_selected(book, columns, arguments, message):
    with pytest.raises(duckdb.Error, match=message):
        book.sql(f"SELECT {columns} FROM holdem_flop_equity({arguments})").fetchall()


@pytest.mark.parametrize("columns", ["hand, flop", "flop, hand", "wins, flops"])
@pytest.mark.parametrize("ending", ["ORDER BY id", "LIMIT 2"])
def test_the_macro_answers_for_each_row_whatever_its_columns_are_called(book, columns, ending):
    rows = book.sql(f"""
        SELECT id, odds.wins
        FROM (VALUES (1, 'AhKh', '7h4h2c'), (2, '2c2d', '8c8d8h')) AS questions(id, {columns}),
            holdem_flop_equity({columns}) AS odds
        {ending}
    """)
    assert sorted(rows.fetchall()) == [(1, 756_886), (2, 634_456)]


@pytest.mark.slow
def test_a_weighted_range_in_either_seat_loses_only_its_blocked_hands(showdown):
    wins, ties, losses = (
        Fraction(drawing, 4) + paired
        for drawing, paired in zip(NUT_DRAW, enumerate_deals("7s 7d", "7h 4h 2c"), strict=True)
    )
    held, pots = "AhKh:0.25, 7s7d, 7s7h", (wins + ties / 2, losses + ties / 2)
    total = Fraction(5, 4) * DEALS
    assert showdown(held, "random") == (total, (wins, losses), (ties, ties), pots, None)
    assert showdown("random", held) == (total, (losses, wins), (ties, ties), pots[::-1], None)


def test_two_random_hands_share_the_pot(showdown):
    assert showdown("random", "random").pots == (1176 * DEALS // 2,) * 2


@pytest.mark.parametrize("other", ["QQ", "random:0.5", "random, 32o:0"])
def test_the_table_declines_other_opponents(showdown, other):
    assert showdown("AhKh", other) is None


def test_a_turn_is_not_answered_from_the_table(book):
    assert sum(from_python(book, "AhKh", "7h4h2c9s")) == comb(46, 2) * 44


def test_three_players_are_not_answered_from_the_table(book):
    player = book.holdem.equity("AhKh", "random", "QsQd", board="7h4h2c").players[0]
    assert player.wins + player.ties + player.losses == comb(45, 2) * comb(43, 2)


def test_a_stored_answer_needs_no_numpy(book):
    assert from_python(book, "AhKh", "7h4h2c") == NUT_DRAW
    script = """
import sys
from oddsbook.query import open_book
with open_book(sys.argv[1]) as book:
    odds = book.holdem.equity("AhKh", "random", board="7h4h2c")
print(odds.players[0].wins, "numpy" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", script, book.path], text=True)
    assert output == f"{NUT_DRAW[0]} False\n"
