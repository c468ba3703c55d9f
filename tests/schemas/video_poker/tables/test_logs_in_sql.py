"""SQL grades a log as Python does, row by row."""

import random

import duckdb
import polars as pl
import pytest

from oddsbook.query import InputError
from oddsbook.query.video_poker.verify.brute_force import deck_of
from oddsbook.schemas.sql import literal
from oddsbook.schemas.video_poker.model.stock_games import stock_ids, stock_paytable

from ....plain_client import ask, in_both_clients, near
from ....query.video_poker.game_names import SAID, UNSETTLED
from ....query.video_poker.strategies import ONE_GAME_PER_DECK

pytestmark = pytest.mark.slow

GAMES = [*ONE_GAME_PER_DECK, "FPDW", "9/6 JoB", "9/6 jacks reversible", "9/6 jacks sequential"]
ROYAL_OR_FLUSH = "2s 3h Ts Js Qs"
ODD_ROWS = [
    *((ROYAL_OR_FLUSH, held, None, None) for held in ["all", "-", "", None, "10 J Q", "qjt"]),
    *((ROYAL_OR_FLUSH, held, None, None) for held in ["Ks", "Ts Ts", "J K", "x", "Q♠,J♠ 10♠"]),
    *((ROYAL_OR_FLUSH, "Ts Js Qs", "", bet) for bet in ["1", "3.0", "", "0", "6", "2.5", "max"]),
    *((ROYAL_OR_FLUSH, "-", game, "5") for game in ["DDB", "keno", " nsud ", "'; --"]),
    *(("4s 4d Jc Kc 9c", held, None, None) for held in ["4", "44", "444", "JK", "4s 4"]),
    *(("Jk Jk Jc Kc 9c", held, "double-joker-9-5-4", "2") for held in ["Jk", "joker jk K", "J K"]),
    *(
        (hand, "-", None, None)
        for hand in [None, "", "Ah Kh Qh Jh", "Ah Ah Kh Qh Jh", "AhKhQhJhJk"]
    ),
    *((ROYAL_OR_FLUSH, held, None, "'5") for held in ["[]", "--", "()", "“Ts Js”"]),
    *(
        (ROYAL_OR_FLUSH, held, None, None)
        for held in ["--HHH", "10111", "d,d,h,h,h", "Discard all"]
    ),
    *((ROYAL_OR_FLUSH, held, None, None) for held in ["00000", "YNNYN", "H-H-", "H1-00", "HHHHH"]),
    ("Tc Td Jh Qh Ks", "Td Jh Qh Ks", None, None),
    ("Tc Td Jh Qh Ks", "Tc Jh Qh Ks", None, None),
]


@pytest.fixture(scope="module")
def rows(book):
    """Half the deals are of royal and wild cards, where the bet and the order matter."""
    rng, played = random.Random(13), []
    for game in GAMES * 120:
        machine = book.video_poker(game, coins=rng.choice([1, 2, 3, 4, 5, 5, 5]))
        deck = deck_of(stock_paytable(machine.id))
        if rng.random() < 0.5:
            deck = [card for card in deck if card[0] in "2TJQKA" and card[1] in "shk"]
        hand = rng.sample(deck, 5)
        held = rng.choice(machine.holds(hand)[: rng.choice([3, 32])]).hold
        played.append((" ".join(hand), " ".join(held[::-1]), game, str(machine.coins)))
    return played + ODD_ROWS


@pytest.fixture(scope="module")
def log(rows, tmp_path_factory):
    path = tmp_path_factory.mktemp("log") / "log.parquet"
    table = pl.DataFrame(rows, ["Hand", "Held", "Game Name", "Bet"], orient="row")
    table.with_row_index("n").write_parquet(path)
    return literal(str(path))


def graded_in_python(book, row):
    try:
        review = book.video_poker().review([(row[0], row[1], row[3], row[2])])
    except InputError:
        return [None] * 6
    best = book.video_poker(review.games[0].game, coins=review.bets[0]).best_hold(row[0])
    grade = review.mistakes[0].grade if review.mistakes else "right"
    evs = review.ev_possible, review.ev_achieved, review.ev_possible - review.ev_achieved
    return [" ".join(best.hold), *evs, review.cost_coins, grade]


@in_both_clients
def test_vp_review_agrees_with_python(book, rows, log, oldest):
    [answers] = ask(book.path, f"FROM vp_review({log})", oldest=oldest)
    for number, (row, answer) in enumerate(zip(rows, answers, strict=True)):
        *graded, problem = answer[5:]
        assert answer[:5] == [number, *row]
        assert graded == near(graded_in_python(book, row)), row
        assert (problem is None) == (graded[0] is not None), row
    assert {answer[-2] for answer in answers} == {"right", "minor", "moderate", "serious", None}


@in_both_clients
def test_lookups_take_the_game_and_the_bet_from_columns(book, rows, log, oldest):
    call = f'(FROM {log} LIMIT 400), {{}}(hand, "game name", coins := bet)'
    best, holds = ask(
        book.path,
        f"SELECT hold, ev FROM {call.format('vp_best')} ORDER BY n",
        f"SELECT list(ev ORDER BY ev DESC) FROM {call.format('vp_holds')} GROUP BY n ORDER BY n",
        oldest=oldest,
    )
    for (hand, _, game, bet), first, [evs] in zip(rows[:400], best, holds, strict=True):
        expected = book.video_poker(game, coins=int(bet)).holds(hand)
        assert first == near([" ".join(expected[0].hold), expected[0].ev]), (hand, game, bet)
        assert evs == near(hold.ev for hold in expected)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("NULL, '-', 'job', 5", "hand is missing"),
        ("'Ah Kh', '-', 'job', 5", "not five cards"),
        ("'AhKhQhJhTh', '2s', 'job', 5", "not a hold"),
        ("'AhKhQhJhTh', '-', 'keno', 5", 'no game "keno"'),
        ("'AhKhQhJhTh', '-', 'job', 9", "1 to 5 coins"),
    ],
)
def test_a_bad_row_says_why(book, row, cause):
    query = (
        f"WITH t(hand, held, game, coins) AS (VALUES ({row})) SELECT problem FROM vp_review('t')"
    )
    assert cause in book.sql(query).fetchall()[0][0]


def test_a_table_without_games_takes_the_arguments(book):
    book.register("short", pl.DataFrame({"hand": [ROYAL_OR_FLUSH], "held": ["2s Ts Js Qs"]}))
    query = "SELECT grade FROM vp_review('short'{})"
    calls = ["", ", coins := 1", ", game := 'FPDW'"]
    grades = [book.sql(query.format(call)).fetchall()[0][0] for call in calls]
    assert grades == ["moderate", "right", "right"]


@in_both_clients
def test_vp_best_all_takes_each_row_s_own_game_and_bet(book, rows, log, oldest):
    plain = f"WITH t AS (SELECT '{ROYAL_OR_FLUSH}' AS dealt) SELECT hold FROM vp_best_all('t'{{}})"
    mixed, *by_arguments = ask(
        book.path,
        f"WITH t AS (FROM {log} WHERE n % 3 = 0 AND n < 900) "
        "SELECT hold, ev FROM vp_best_all('t', 'FPDW')",
        *map(plain.format, ["", ", coins := 1", ", 'FPDW'"]),
        oldest=oldest,
    )
    for (hand, _, game, bet), answer in zip(rows[:900:3], mixed, strict=True):
        best = book.video_poker(game, coins=int(bet)).best_hold(hand)
        assert answer == near([" ".join(best.hold), best.ev]), (hand, game, bet)
    assert by_arguments == [[["Ts Js Qs"]], [["2s Ts Js Qs"]], [["2s Ts Js Qs"]]]


@pytest.mark.parametrize(
    ("more", "arguments", "cause"),
    [
        (", 'keno' AS game", "", 'no game "keno"'),
        (", 9 AS coins", "", "1 to 5 coins"),
        (", 995 AS Credits", "", "not the bet, rename it"),
        (", 'keno' AS Machine", "", 'no game "keno"'),
        (", 2 AS multiplier", "", "cannot count multipliers"),
        ("", ", 'keno'", 'no game "keno"'),
        ("", ", NULL", "game is missing"),
        ("", ", coins := NULL", "1 to 5 coins"),
    ],
)
def test_vp_best_all_refuses_a_bad_game_or_bet(book, more, arguments, cause):
    table = f"WITH t AS (SELECT '{ROYAL_OR_FLUSH}' AS hand{more})"
    with pytest.raises(duckdb.Error, match=cause):
        book.sql(f"{table} SELECT count(*) FROM vp_best_all('t'{arguments})").fetchall()


@in_both_clients
def test_a_table_s_own_hold_does_not_hide_the_answer(book, oldest):
    table = f"WITH t(hand, hold, ev) AS (VALUES ('{ROYAL_OR_FLUSH}', 'mine', 0), (NULL, 'x', 1))"
    query = f"{table} SELECT hold, hold_1, ev_1 > 1 FROM vp_best_all('t', 'job')"
    [answers] = ask(book.path, query, oldest=oldest)
    assert answers == [["mine", "Ts Js Qs", True], ["x", None, None]]


@in_both_clients
def test_games_go_by_the_names_that_python_takes(book, oldest):
    games = list(map(stock_paytable, stock_ids()))
    names = dict(SAID) | dict.fromkeys(text for text, _ in UNSETTLED)
    names |= {text: game.id for game in games for text in (game.name, game.id.upper())}
    names |= dict.fromkeys(["9/6.4 jacks", "8/5 double bonus"])  # These are not stored.
    texts = ", ".join(map(literal, names))
    [found] = ask(book.path, f"SELECT x, vp_game_id(x) FROM unnest([{texts}]) _(x)", oldest=oldest)
    assert dict(found) == names


@pytest.mark.parametrize(
    ("column", "cell", "grade", "cause"),
    [
        ("Credits", "1", "right", None),
        ("Machine", "FPDW", "right", None),
        ("multiplier", "", "moderate", None),
        ("Credits", "995", None, "If that column is not the bet"),
        ("Machine", "Bar top", None, 'no game "Bar top"'),
        ("Multiplier", "4", None, "cannot count multipliers"),
    ],
)
def test_a_column_that_can_change_the_grade_is_used_or_refused(book, column, cell, grade, cause):
    row = {"hand": ROYAL_OR_FLUSH, "held": "2s Ts Js Qs", column: cell}
    book.register("one_row", pl.DataFrame([row]))
    [(in_sql, problem)] = book.sql("SELECT grade, problem FROM vp_review('one_row')").fetchall()
    assert in_sql == grade
    if cause:
        assert cause in problem
        with pytest.raises(InputError, match=f"{cause}.*--column"):
            book.video_poker().review([row])
    else:
        review = book.video_poker().review([row])
        assert (review.right, review.unused_columns) == (grade == "right", ())
