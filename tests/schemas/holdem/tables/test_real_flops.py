"""`holdem_flops` lists real flops, so that the obvious query is a fair one."""

import pytest


@pytest.mark.parametrize(("hand", "its_class"), [("AsKs", "AKs"), ("7h2c", "72o"), ("QdQc", "QQ")])
def test_a_plain_mean_is_the_hand_s_equity(book, hand, its_class):
    query = "SELECT count(*), avg(equity) FROM holdem_flops WHERE hand = ?"
    due = book.holdem.opponent(its_class).equity
    assert book.sql(query, [hand]).fetchall() == [(19_600, pytest.approx(due, abs=1e-12))]


def test_a_row_is_that_of_the_macro(book):
    query = """
        SELECT count(*), count(*) FILTER (view.wins = macro.wins AND view.ties = macro.ties)
        FROM (FROM holdem_flops WHERE hand = 'Jh9d' AND high_card = 'T') view,
          holdem_flop_equity(view.hand, view.flop) macro"""
    [(rows, agreeing)] = book.sql(query).fetchall()
    assert rows == agreeing > 1000


def test_the_textures_have_their_known_counts(book):
    def counts(column):
        query = f"SELECT {column}, count(DISTINCT flop) FROM holdem_flops "
        some_hands = (
            "WHERE hand IN ('AsKs', 'QhJh', 'Td9d', '8c7c') GROUP BY 1"  # One fits any flop.
        )
        return dict(book.sql(query + some_hands).fetchall())

    assert counts("suits") == {"monotone": 1144, "two-tone": 12_168, "rainbow": 8788}
    assert counts("pairing") == {"trips": 52, "paired": 3744, "unpaired": 18_304}
    assert counts("straight_possible")[True] == 64 * 4**3  # 64 sets of ranks lie in a straight.
    assert counts("is_canonical")[True] == 1755
