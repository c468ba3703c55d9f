import duckdb
import polars as pl
import pytest
from hypothesis import Phase, given, settings, strategies as st

from oddsbook.schemas.blackjack.model.charts import UPCARDS
from oddsbook.schemas.blackjack.tables.layout import STORED

from ....query.blackjack.parsing.test_cards import MISTAKES, SPELLINGS
from ....query.blackjack.situations import SITUATIONS, actions_in_python, actions_in_sql
from ....query.blackjack.strategies import cards, grid_rules, hands

pytestmark = pytest.mark.slow

SAME_RULES = " AND ".join(f"{name} = ${name}" for name in STORED)
PASSED_RULES = ", ".join(f"{name} := {name}" for name in STORED)


@settings(max_examples=4, phases=[Phase.generate])
@given(st.lists(st.tuples(grid_rules, hands, cards), min_size=40, max_size=40))
def test_macros_agree_with_python_over_columns_named_like_their_arguments(book, deals):
    rows = [{"cards": hand, "dealer": upcard, **rules} for rules, hand, upcard in deals]
    book.register("deals", pl.DataFrame(rows).with_row_index())
    query = "SELECT index, action, ev FROM deals, {}(cards, dealer, " + PASSED_RULES + ")"
    best, actions = (book.sql(query.format(name)).fetchall() for name in ("bj_best", "bj_actions"))
    decisions = [book.blackjack(**rules).best_action(hand, upcard) for rules, hand, upcard in deals]
    assert sorted(best) == [
        (index, decision.action, pytest.approx(decision.ev[decision.action], abs=1e-14))
        for index, decision in enumerate(decisions)
    ]
    for index, decision in enumerate(decisions):
        evs = {action: ev for row, action, ev in actions if row == index}
        assert evs == pytest.approx(decision.ev, abs=1e-14)


@settings(max_examples=10)
@given(grid_rules)
def test_views_agree_with_python(book, rules):
    game = book.blackjack(**rules)
    edges = book.sql(f"SELECT ev, chart_ev FROM bj_edges WHERE {SAME_RULES}", rules).fetchall()
    assert edges == [pytest.approx((game.edge().ev, game.edge().chart_ev), abs=1e-15)]
    cells = book.sql(f"SELECT hand, dealer, action FROM bj_charts WHERE {SAME_RULES}", rules)
    assert sorted(cells.fetchall()) == sorted(
        (row, upcard, code)
        for row, codes in game.chart().rows.items()
        for upcard, code in zip(UPCARDS, codes, strict=True)
    )


@pytest.mark.parametrize(("typed", "cards"), SPELLINGS)
def test_spellings_under_the_default_rules(book, typed, cards):
    evs = dict(book.sql("FROM bj_actions(?, 'kd')", [typed]).fetchall())
    assert evs == pytest.approx(book.blackjack().best_action(cards, 10).ev)


@pytest.mark.parametrize(("cards", "dealer", "message"), MISTAKES)
def test_mistaken_cards_raise_even_if_no_column_is_read(book, cards, dealer, message):
    with pytest.raises(duckdb.Error, match=message):
        book.sql("SELECT count(*) FROM bj_best(?, ?, decks := 1)", [cards, dealer]).fetchall()


@pytest.mark.parametrize(
    "rule",
    ["decks := 3", "decks := 6.4", "double_on := '8-11'", "blackjack_pays := 2"],
)
def test_rules_off_the_grid_raise(book, rule):
    with pytest.raises(duckdb.Error, match=f"In SQL, {rule.split()[0]} is"):
        book.sql(f"FROM bj_best('10 6', 10, {rule})").fetchall()


def test_python_and_sql_allow_the_same_actions(book):
    """The site's tests put the same corpus to the page too, if there is a browser."""
    for *question, allowed in SITUATIONS:
        assert actions_in_python(book, *question) == allowed, question
        assert actions_in_sql(book, *question) == allowed, question


def test_a_split_hand_with_an_ace_is_refused_where_the_pair_matters(book):
    def ask(call):
        return book.sql(f"SELECT action FROM {call}").fetchall()

    for call in "bj_best('A 5', '6', hands := 2)", "bj_actions('A T', '6', hands := 2)":
        with pytest.raises(duckdb.Error, match="Add split_aces := true or false"):
            ask(call)
    assert ask("bj_best('A 5', '6', hands := 2, split_aces := false)") == [("double",)]
    assert ask("bj_best('A 5', '6', hands := 2, split_aces := true)") == [("stand",)]
    assert ask("bj_best('A T', '6', hands := 2)") == [("stand",)]
