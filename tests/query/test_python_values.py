"""numpy's and pandas' values count as plain ones, and any other wrong type is an `InputError`."""

import numpy as np
import pandas as pd
import pytest

from oddsbook.query import InputError, open_book, recommended_action

HAND = "2s 3h Ts Js Qs"
WRONG = [object(), 2.5, b"x", [[]], {1: 2}, np.array([1.5, 2.5]), pd.DataFrame({"Ah": [1]}), pd.NA]
"""None of these is right for any argument below."""
CALLS = {
    "path": lambda book, x: open_book(x),
    "build_missing": lambda book, x: open_book(book.path, build_missing=x),
    "game": lambda book, x: book.video_poker(x),
    "coins": lambda book, x: book.video_poker(coins=x),
    "pay_list": lambda book, x: book.video_poker(pay_list=x),
    "pays": lambda book, x: book.video_poker(pays=x),
    "min_pair": lambda book, x: book.video_poker(min_pair=x),
    "matching": lambda book, x: book.video_poker_games(x),
    "games' pays": lambda book, x: book.video_poker_games(pays=x),
    "decks": lambda book, x: book.blackjack(decks=x),
    "peek": lambda book, x: book.blackjack(peek=x),
    "double_on": lambda book, x: book.blackjack(double_on=x),
    "query": lambda book, x: book.sql(x),
    "name": lambda book, x: book.register(x, pd.DataFrame({"a": [1]})),
    "part": lambda book, x: book.build(x),
    "paytables": lambda book, x: book.build(paytables=x),
    "jobs": lambda book, x: book.build(jobs=x),
    "force": lambda book, x: book.build(force=x),
    "scheduler": lambda book, x: book.build(scheduler=x),
    "deep": lambda book, x: book.verify(deep=x),
    "verify's seed": lambda book, x: book.verify(seed=x),
    "folder": lambda book, x: book.publish(x),
    "game_id": lambda book, x: book.remove_paytable(x),
    "at": lambda book, x: book.video_poker().at(x),
    "cards": lambda book, x: book.video_poker().best_hold(x),
    "strategy_of": lambda book, x: book.video_poker().returns(strategy_of=x),
    "max_lines": lambda book, x: book.video_poker().strategy(max_lines=x),
    "exceptions": lambda book, x: book.video_poker().strategy(exceptions=x),
    "line": lambda book, x: book.video_poker().progressive(x),
    "session": lambda book, x: book.video_poker().bankroll(x),
    "risk": lambda book, x: book.video_poker().bankroll(10, risk=x),
    "log": lambda book, x: book.video_poker().review(x),
    "top": lambda book, x: book.video_poker().review([(HAND, "")], top=x),
    "sweep": lambda book, x: book.video_poker().sweep(x),
    "autoplay": lambda book, x: book.video_poker().autoplay(x),
    "seed": lambda book, x: book.video_poker().autoplay(1, seed=x),
    "save": lambda book, x: book.video_poker().save(x),
    "replace": lambda book, x: book.video_poker().save("x.toml", replace=x),
    "kind": lambda book, x: book.video_poker().sheet().render(x),
    "sheet's file": lambda book, x: book.video_poker().sheet().save(x),
    "range": lambda book, x: book.holdem.equity(x, "QQ"),
    "board": lambda book, x: book.holdem.equity("AA", "QQ", board=x),
    "samples": lambda book, x: book.holdem.equity("AA", "QQ", samples=x),
    "opponent": lambda book, x: book.holdem.opponent(x),
    "ante": lambda book, x: book.holdem.push_fold(2, ante=x),
    "hand": lambda book, x: book.blackjack().best_action(x, 6),
    "dealer": lambda book, x: book.blackjack().best_action("A 5", x),
    "level": lambda book, x: book.blackjack().best_action("A 5", 6, level=x),
    "hands": lambda book, x: book.blackjack().best_action("A 5", 6, hands=x),
    "split_aces": lambda book, x: book.blackjack().best_action("A 5", 6, split_aces=x),
    "insurance": lambda book, x: book.blackjack().best_action("A 5", 1, insurance_offered=x),
    "indices": lambda book, x: book.blackjack().sheet(indices=x),
    "seen": lambda book, x: book.blackjack().after_seeing(x),
    "hand_count": lambda book, x: recommended_action([8, 8], 6, x, book=book),
    "checked": lambda book, x: recommended_action([8, 8], 6, 1, x, book=book),
    "options": lambda book, x: recommended_action([8, 8], 6, 1, True, x, book=book),
    "option": lambda book, x: recommended_action([8, 8], 6, 1, True, {"hitSoft17": x}, book=book),
    "double": lambda book, x: recommended_action([8, 8], 6, options={"double": x}, book=book),
    "totals": lambda book, x: recommended_action([8, 8], 6, options={"doubleRange": x}, book=book),
    "count": lambda book, x: recommended_action([8, 8], 6, options={"count": x}, book=book),
    "book": lambda book, x: recommended_action([8, 8], 6, book=x),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_wrong_type_is_an_input_error(book, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for value in WRONG:
        with pytest.raises(InputError):
            CALLS[name](book, value)


@pytest.mark.parametrize("name", ["split_aces", "insurance", "force", "deep", "replace", "peek"])
def test_no_does_not_pass_for_true(book, name):
    with pytest.raises(InputError, match="True or False"):
        CALLS[name](book, "no")


def test_numbers_may_be_numpy_s_or_whole_floats(book):
    game = book.video_poker(coins=np.int64(3))
    assert (game.coins, type(game.coins)) == (3, int)
    assert game.autoplay(1e3, seed=np.uint8(7)) == game.autoplay(1000, seed=7)
    assert game.bankroll(np.int64(9), bankroll=np.float32(20)) == game.bankroll(9, bankroll=20)
    assert book.holdem.equity("AA", "KK", samples=1e6).exact
    decide = book.blackjack().best_action
    assert decide(np.array([8.0, 8.0]), np.int8(6), hands=np.int64(4)).action == "stand"
    assert recommended_action(np.array([8, 8]), np.int64(6), np.int64(1), np.True_) == "split"


def test_lists_may_be_arrays_or_series(book):
    pays = np.array([800, 50, 25, 8, 5, 4, 3, 2, 1])
    assert book.video_poker(pay_list=pays).name.endswith("full_house=8, flush=5")
    assert book.video_poker().best_hold(pd.Series(HAND.split())).hold == ("Ts", "Js", "Qs")
    board = np.array(["7h", "4h", "2c"])
    assert book.holdem.equity("AhKh", "random", board=board).board == ("7h", "4h", "2c")


def test_a_log_may_be_a_pandas_frame_or_an_array(book):
    rows = [(HAND, "Ts Js Qs", 1), ("2c 4d 6h 8s 9d", None, None)]
    review = book.video_poker().review
    assert review(pd.DataFrame(rows, columns=["hand", "held", "coins"])) == review(rows)
    assert review(np.array(rows, object)) == review(rows)


def test_each_item_of_a_range_is_a_term_of_its_own(book):
    def share(villain):
        return book.holdem.equity("JJ", villain).players[0].equity

    assert share(["AA", "top 15%"]) == share("15%")
    assert share(["Ah", "Kh"]) == share("AhKh")
    assert share({"AA, KK": 0.5, "22": 1}) == share("AA:0.5, KK:0.5, 22")
