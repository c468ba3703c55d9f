import duckdb
import polars as pl
import pytest
from hypothesis import given, settings

from oddsbook.query import open_book

from ....query.video_poker.strategies import deals

JACKS = "jacks-or-better-9-6"


@pytest.mark.slow
@settings(max_examples=25)
@given(deals())
def test_macros_agree_with_python(book, deal):
    game, hand = deal[0], " ".join(deal[1])
    holds = [
        (" ".join(hold.hold), hold.ev, hold.best, hold.draws, hold.outcomes)
        for hold in book.video_poker(game).holds(hand)
    ]
    rows = book.sql("FROM vp_holds(?, ?)", [hand, game]).fetchall()
    assert book.sql("FROM vp_best(?, ?)", [hand, game]).fetchall() == [holds[0][:2]]
    assert rows[0] == holds[0]
    assert sorted(rows, key=str) == sorted(holds, key=str)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["deuces-wild-full-pay", "double-joker-9-5-4"])
def test_the_stored_strategy_breaks_ties_as_python_does(book, game):
    query = "SELECT hand, hold, ties, ev FROM vp_strategy WHERE game = ? AND len(ties) > 0"
    rows = book.sql(f"{query} ORDER BY hash(hand) LIMIT 300", [game]).fetchall()
    assert rows
    for hand, hold, ties, ev in rows:
        first, *others = [h for h in book.video_poker(game).holds(hand) if h.best]
        assert (" ".join(first.hold), first.ev) == (hold, ev)
        assert sorted(" ".join(other.hold) for other in others) == sorted(ties)


@pytest.mark.parametrize(
    "hand", ["2s3hTsJsQs", "2S, 3H, 10S, JS, QS", " 2♠ 3♥\ufe0f 10♠\ufe0f J♤\u00a0Q♠ "]
)
def test_ordinary_spellings(book, hand):
    assert book.sql("SELECT hold FROM vp_best(?, ?)", [hand, JACKS]).fetchall() == [("Ts Js Qs",)]


def test_a_table_keeps_its_columns_and_its_order(book):
    hands = ["Qs Js Ts 3h 2s", "2c 4d 6h 8s 9s", "Qs Js Ts 3h 2s", "ah,ad,4c,5c,9s"] * 3000
    book.register("log", pl.DataFrame({"who": "me", "hand": hands, "n": range(len(hands))}))
    answer = book.sql(f"FROM vp_best_all('log', '{JACKS}')").pl()
    assert answer.columns == ["who", "hand", "n", "hold", "ev"]
    assert answer["n"].to_list() == list(range(len(hands)))
    assert answer["hold"].to_list() == ["Qs Js Ts", "", "Qs Js Ts", "Ah Ad"] * 3000


@pytest.mark.slow
@pytest.mark.parametrize("macro", ["vp_best", "vp_holds"])
def test_arguments_may_be_columns_called_hand_and_game(book, macro):
    query = f"""
        SELECT game, max(ev) FROM (VALUES
            ('2c 2d 2h 2s 9s', '{JACKS}'), ('2c 2d 2h 2s 9s', 'deuces-wild-nsud')
        ) asked(hand, game), {macro}(hand, game) GROUP BY game ORDER BY game"""
    assert book.sql(query).fetchall() == [("deuces-wild-nsud", 200), (JACKS, 25)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        "vp_best($hand, $game)",
        "vp_holds($hand, $game)",
        "(WITH t AS (SELECT $hand AS hand) FROM vp_best_all('t', $game))",
    ],
)
@pytest.mark.parametrize(
    ("hand", "game", "message"),
    [
        ("Ah Kh Qh Jh", JACKS, "not five cards"),
        ("Ah Kh Qh Jh Th 9h", JACKS, "not five cards"),
        ("Ah Kh Qh Jh 1h", JACKS, "not five cards"),
        ("Ah Kh Qh Jh Ah", JACKS, "appears twice"),
        ("As As Qh Jh Th", "joker-poker-kings-20-7", "appears twice"),
        ("Ah Kh Qh Jh Jk", JACKS, "jokers"),
        ("Ah Kh Jk Jk Jk", "double-joker-9-5-4", "jokers"),
        ("Ah Kh Qh Jh Th", "jacks", 'no game "jacks"'),
    ],
)
def test_bad_arguments_raise_even_if_no_column_is_read(book, source, hand, game, message):
    with pytest.raises(duckdb.Error, match=message):
        book.sql(f"SELECT count(*) FROM {source}", {"hand": hand, "game": game}).fetchall()


def test_frequencies_add_up_to_the_returns(book):
    query = """
        SELECT count(*), max(abs(total_return - paid)) FROM vp_returns
        JOIN (SELECT game, sum(contribution) AS paid FROM vp_frequencies GROUP BY game)
        USING (game)"""
    [(games, worst)] = book.sql(query).fetchall()
    assert games == len(book.video_poker_games())
    assert worst < 1e-14


def test_one_session_asks_with_and_without_a_bet_in_any_order(book_dir):
    asked = "SELECT hold FROM vp_best('2s 3h Ts Js Qs', {})"
    with open_book(book_dir) as book:
        usual = book.sql(asked.format("'jacks-or-better-9-6'"))
        short = book.sql(asked.format("'jacks-or-better-9-6', coins := 1"))
        later = [book.sql(asked.format(game)) for game in ("'jacks-or-better-8-5'", "'JoB'")]
        holds = [each.fetchall()[0][0] for each in (usual, short, *later)]
    assert holds == ["Ts Js Qs", "2s Ts Js Qs", "Ts Js Qs", "Ts Js Qs"]


def test_a_query_in_a_string_is_not_held_to_an_earlier_lookup_s_game(book_dir):
    with open_book(book_dir) as book:
        book.sql(f"FROM vp_best('2s 3h Ts Js Qs', '{JACKS}')").fetchall()
        inner = "SELECT hold, vp_game_id('NSUD') FROM vp_best('2s 3h Ts Js Qs', 'JoB', coins := 1)"
        assert book.sql(f"FROM query($${inner}$$)").fetchall() == [
            ("2s Ts Js Qs", "deuces-wild-nsud")
        ]


@pytest.mark.parametrize("game", ["'FPDW'", "'jacks-or-better-9-6-sequential-royal'"])
@pytest.mark.parametrize("hand", ["'Ts Js 3d 3h As'", "'2c 2d 9h Ts Js'", "NULL"])
def test_leaving_out_the_bet_means_five_coins(book, hand, game):
    usual, five = (book.sql(f"FROM vp_best({hand}, {game}{bet})").fetchall() for bet in ("", ", 5"))
    assert usual == five
    assert len(usual) == (hand != "NULL")
