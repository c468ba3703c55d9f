"""`bj_best_all`, and the views that give its EVs to a program without macros."""

import pyarrow as pa
import pytest


def best_all(book, arguments="", **columns):
    book.register("hands", pa.table(columns))
    return book.sql(f"SELECT action, ev, problem FROM bj_best_all('hands'{arguments})").fetchall()


def test_each_row_has_the_answer_of_bj_best_under_its_own_rules(book):
    cards, dealers, decks = ["8 8", "A 7", "5 3 3", "A K"], ["A", "2", "6", "T"], [1, None, 2, 8]
    best = "SELECT *, NULL FROM bj_best(?, ?, ?, peek := false)"
    asked = zip(cards, dealers, decks, strict=True)
    due = [book.sql(best, [hand, up, shoe or 4]).fetchall()[0] for hand, up, shoe in asked]
    assert best_all(book, ", 4, peek := false", cards=cards, dealer=dealers, decks=decks) == due


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({"cards": "10 6 K"}, "bust at 26"),
        ({"cards": "16"}, "a total"),
        ({"dealer": None}, "missing"),
        ({"tc": "3"}, "no EVs at a count"),
        ({"decks": "3"}, "decks is 1, 2, 4, 6 or 8, not 3"),
        ({"cards": "A 5", "hands": "2"}, "which pair was split"),
    ],
)
def test_a_row_without_a_best_action_has_a_problem(book, columns, cause):
    row = {"cards": "10 6", "dealer": "6", **columns}
    [(action, ev, problem)] = best_all(
        book, **{n: pa.array([c], pa.string()) for n, c in row.items()}
    )
    assert (action, ev) == (None, None)
    assert cause in problem


@pytest.mark.slow
def test_the_plain_views_have_the_evs_of_bj_actions(book):
    hands = """
        SELECT count(*), max(abs(ev - CASE action
          WHEN 'stand' THEN stand_ev WHEN 'hit' THEN hit_ev WHEN 'double' THEN double_ev
          ELSE surrender_ev END)),
          count(*) FILTER (action = 'double') - count(DISTINCT v) FILTER (double_ev IS NOT NULL)
        FROM (FROM bj_action_evs WHERE decks = 2 AND len(cards) < 4) v,
          bj_actions(cards, dealer, decks, hit_soft_17, max_hands := 1, peek := peek)"""
    splits = """
        SELECT count(*), max(abs(ev - split_ev)), 0
        FROM (FROM bj_split_evs WHERE decks = 1 AND max_hands = 3),
          bj_actions(cards, dealer, decks, hit_soft_17, double_after_split, double_on, max_hands,
            resplit_aces, hit_split_aces, peek := peek)
        WHERE action = 'split'"""
    for query in hands, splits:
        [(count, largest_gap, doubles_amiss)] = book.sql(query).fetchall()
        assert (count > 10_000, largest_gap < 1e-12, doubles_amiss) == (True, True, 0)
