"""The stored answers against Python's ranking of holds, which reads other tables."""

import random

import pyarrow as pa
import pytest

from oddsbook.schemas.cards import DECK_SIZE, spell

JACKS = "jacks-or-better-9-6"
GAMES = {JACKS: 0, f"{JACKS}-reversible-royal": 0, "double-joker-9-5-4": 2, "deuces-wild-nsud": 0}


@pytest.mark.slow
@pytest.mark.parametrize("coins", [1, 5])
@pytest.mark.parametrize("game", GAMES)
def test_one_hand_a_table_and_python_agree(book, game, coins):
    shuffler, deck = random.Random(game), list(map(spell, range(DECK_SIZE)))
    decks = [
        cards + ["Jk"] * GAMES[game] for cards in (deck, [c for c in deck if c[0] in "2TJQKA"])
    ]
    hands = [" ".join(shuffler.sample(decks[at % 2], 5)) for at in range(1500)]
    book.register("dealt", pa.table({"hand": hands, "n": range(len(hands))}))
    arguments = f"'{game}', coins := {coins}"
    in_a_table = book.sql(f"SELECT hold, ev FROM vp_best_all('dealt', {arguments})").fetchall()
    one_by_one = book.sql(f"SELECT hold, ev FROM dealt, vp_best(hand, {arguments}) ORDER BY n")
    due = map(book.video_poker(game, coins=coins).best_hold, hands)
    assert one_by_one.fetchall() == in_a_table
    assert in_a_table == [(" ".join(each.hold), pytest.approx(each.ev)) for each in due]


@pytest.mark.slow
@pytest.mark.parametrize("game", [JACKS, "double-joker-9-5-4"])
def test_the_strategy_at_each_bet_adds_up_to_its_return(book, game):
    query = """
        SELECT sum(weight * ev) / sum(weight), any_value(total_return)
        FROM vp_strategy_by_coins JOIN vp_returns_by_coins USING (game, coins)
        WHERE game = ? GROUP BY coins"""
    rows = book.sql(query, [game]).fetchall()
    assert [mean for mean, _ in rows] == pytest.approx([due for _, due in rows], abs=1e-12)
    assert len(rows) == 5


@pytest.mark.slow
def test_the_short_coin_holds_are_just_those_that_change(book):
    changes = f"""
        SELECT hand, one.weight, one.hold, one.ev, five.hold
        FROM vp_strategy_by_coins one JOIN vp_strategy five USING (game, hand)
        WHERE game = '{JACKS}' AND coins = 1
          AND NOT list_contains(list_append(one.ties, one.hold), five.hold) ORDER BY hand"""
    listed = f"""
        SELECT * EXCLUDE (game, coins) FROM vp_short_coin_holds
        WHERE game = '{JACKS}' AND coins = 1 ORDER BY hand"""
    rows = book.sql(listed).fetchall()
    assert rows == book.sql(changes).fetchall()
    assert ("2s Ts Js Qs", "Ts Js Qs") in [(row[2], row[4]) for row in rows]
