"""The seven levels, the exceptions to a chart, and what rules are worth."""

import pytest
from hypothesis import given, strategies as st

from oddsbook.query.blackjack.verify.brute_force import without
from oddsbook.schemas.blackjack.model.cards import full_shoe
from oddsbook.schemas.blackjack.model.charts import UPCARDS
from oddsbook.schemas.blackjack.model.levels import CHART_LEVELS, LEVELS
from oddsbook.schemas.blackjack.tables.layout import STORED

from ....blackjack_recursion import ChartRecursion, upcard_share
from ..strategies import cards, grid_rules, hands

FIXED = ("bjc-supereasy", "easy", "bjc-simple", "bjc-great")
DOUBLE_DECK = {"decks": 2, "hit_soft_17": False, "surrender": "none"}


@pytest.mark.parametrize(
    ("rules", "percents"),
    [({}, [1.1045, 1.0129, 0.7699, 0.6597]), (DOUBLE_DECK, [0.6887, 0.5589, 0.3475, 0.2281])],
)
def test_fixed_levels_have_the_edges_of_the_module_s_own_answers(book, rules, percents):
    evs = book.blackjack(**rules).level_evs()
    assert [round(-100 * evs[level], 4) for level in FIXED] == percents


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "bjc-great", "simple"])
def test_a_level_s_edge_matches_playing_its_printed_chart_card_by_card(book, level):
    """From a shoe of high cards, where the recursion is short."""
    seen = [1, 1, *[2, 3, 4, 5] * 4, 6, 6]
    game = book.blackjack(decks=1, max_hands=2, surrender="early", blackjack_pays=1)
    shoe, rows = without(full_shoe(1), *seen), game.chart(level).rows
    played = 0
    for upcard in (card for card in range(1, 11) if shoe[card - 1]):
        at = UPCARDS.index("A23456789T"[upcard - 1])
        column = {"H4": "H", "S12": "H", **{row: codes[at] for row, codes in rows.items()}}
        played += upcard_share(ChartRecursion(game.rules, shoe, upcard, column), shoe)
    naturals = 2 * (2 * 16) / (32 * 31) * (1 - 2 * (1 * 15) / (30 * 29))
    assert game.after_seeing(seen).level_evs()[level] == pytest.approx(played + naturals, abs=1e-12)


@pytest.mark.slow
@given(grid_rules, hands, cards, st.sampled_from(LEVELS), st.integers(1, 4))
def test_every_level_gives_an_allowed_action_whatever_the_order(book, rules, hand, up, level, n):
    game, n = book.blackjack(**rules), min(n, rules["max_hands"])
    decision = game.best_action(hand, up, level=level, hands=n)
    assert decision.cost == max(decision.ev.values()) - decision.ev[decision.action]
    assert game.best_action(hand[::-1], up, level=level, hands=n).action == decision.action
    assert max(game.level_evs().values()) == pytest.approx(game.edge().ev, abs=1e-6)


def test_simple_drops_the_pair_oddities(book):
    game = book.blackjack(decks=1)
    simple, advanced = (game.chart(level).rows for level in ("simple", "advanced"))
    assert (advanced["P7"][-2:], simple["P7"][-2:]) == ("rR", "HH")
    assert (advanced["P9"][-1], simple["P9"][-1]) == ("P", "S")
    assert book.blackjack().chart("basic").rows["P8"] == "P" * 10


def test_fixed_levels_surrender_early_but_never_late(book):
    for level in FIXED:
        assert not set("Rrp") & set("".join(book.blackjack().chart(level).rows.values()))
        assert book.blackjack(surrender="early").chart(level).rows["H16"] == "SSSSSHHRRR"


@pytest.mark.slow
@pytest.mark.parametrize("level", [CHART_LEVELS[0], "advanced"])
@pytest.mark.parametrize("rules", [{"decks": 1}, {"peek": False, "surrender": "early"}])
def test_exceptions_add_up_to_the_gap_to_perfect_play(book, rules, level):
    game = book.blackjack(**rules, max_hands=1)
    worth = sum(each.worth for each in game.exceptions(level))
    assert worth == pytest.approx(game.edge().ev - game.level_evs()[level], abs=1e-13)


def test_the_famous_exception_is_listed(cli):
    found = cli("bj chart --s17 --exceptions --format json").json["exceptions"]
    ten_two = {"cards": [2, 10], "dealer": 4, "chart_action": "stand", "best_action": "hit"}
    assert any(ten_two.items() <= each.items() for each in found)
    assert [each["worth"] for each in found] == sorted((e["worth"] for e in found), reverse=True)


@pytest.mark.slow
def test_rule_changes_are_the_edges_of_those_games(book):
    game = book.blackjack(decks=3, blackjack_pays="7:5")
    changes = {(change.rule, change.value): change for change in game.rule_changes()}
    assert changes["decks", 2].ev == book.blackjack(decks=2, blackjack_pays=1.4).edge().ev
    assert changes["decks", 2].worth > 0 > changes["decks", 4].worth
    assert ("peek", True) not in changes


def test_levels_in_sql_and_at_the_command_line(book, cli):
    shown = {row["level"]: row["ev"] for row in cli("bj levels --format json").json["levels"]}
    rules = {name: vars(book.blackjack().rules)[name] for name in STORED}
    terms = " AND ".join(f"{name} = ${name}" for name in rules)
    rows = book.sql(f"SELECT level, ev FROM bj_levels WHERE {terms}", rules)
    assert dict(rows.fetchall()) == pytest.approx(shown)
    assert "costs 0.0347" in cli("bj hand 10 6 --dealer K --level easy").out
    assert "Did you mean bjc-great?" in cli("bj chart --level bjc-graet").refusal
