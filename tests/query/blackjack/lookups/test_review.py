"""Logs of decisions, in Python, on the command line and in SQL."""

import random
from itertools import product

import duckdb
import pandas as pd
import polars as pl
import pytest

from oddsbook.query import InputError
from oddsbook.schemas.blackjack.model.rules import DEFAULTS
from oddsbook.schemas.blackjack.tables.layout import STORED
from oddsbook.schemas.sql import literal

from ....plain_client import ask, in_both_clients, near
from ..parsing.test_cards import MISTAKES

LOG = "My shoe\nCards;Dealer;Action;Hands;Bet\n10 6;K;stand;;5\n\nA,T;6;S;2;5\n8 8;9;Split;1;5\n"
COLUMNS = ["cards", "dealer", "action", "hands", "split_aces", *STORED]
ACTIONS = ["hit", "Stand", "double down", "P", "surrender", "fold", None, "Insure", "no insurance"]


def test_a_file_is_graded(book, cli, tmp_path):
    (tmp_path / "log.csv").write_text(LOG)
    outcome = cli("bj review --decks 2 --format json", tmp_path / "log.csv")
    evs = book.blackjack(decks=2).best_action("10 6", "K").ev
    assert (outcome.json["decisions"], outcome.json["right"]) == (3, 2)
    assert outcome.json["cost"] == evs["surrender"] - evs["stand"] > 0
    assert [(m["line"], m["best_action"]) for m in outcome.json["mistakes"]] == [(3, "surrender")]
    assert (outcome.json["unused_columns"], outcome.err) == (["Bet"], "")
    assert "2 of 3 decisions right" in cli("bj review", tmp_path / "log.csv").out


def test_rows_and_frames_read_alike(book):
    rows = [([10, 6], 10, "hit", None), ([8, 3], 6, "h", 2)]
    frame = pd.DataFrame(rows, columns=["cards", "dealer", "action", "hands"])
    review = book.blackjack().review(rows)
    assert [mistake.best_action for mistake in review.mistakes] == ["double", "surrender"]
    assert book.blackjack().review(frame) == review
    book.register("gaps", frame.assign(dealer=[10, None]))
    assert book.sql("SELECT best_action FROM bj_review('gaps')").fetchall() == [
        ("surrender",),
        (None,),
    ]
    assert book.blackjack().review(book.sql("FROM gaps LIMIT 1")).right == 0


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (("10 6", "K", "fold"), '"fold" is not an action'),
        (("10 6", "K", "split"), "do not let this hand split"),
        (("10 6", "K", "surrender", 2), "do not let this hand surrender"),
        (("10 6", "K", "hit", 9), "hands"),
        (("16", "K", "hit"), "total"),
        (("10 6 K", "5", "stand"), "bust at 26"),
        (("10 6", "K", "insurance"), "against an ace"),
        (("10 6", "K", "hit 2"), "not an action"),
        (("A 5", "6", "stand", 2), "depends on which pair was split"),
        ({"cards": "A A", "hands": 2, "split_aces": "no"}, "comes from split aces"),
        ({"h17": "yes", "s17": "yes"}, 's17 is "yes", but hit_soft_17 is true'),
        ({"das": "maybe"}, "yes or no"),
        ({"table": 12}, '"12" is not a named table'),
        ({"true_count": "high"}, "true_count is a number"),
        ({"running_count": 3}, "goes by its true count"),
        ({"Count": "+3"}, "--column true_count=Count"),
        ({"Hi-Lo RC": 3}, "goes by its true count"),
        ({"Hi-Lo TC": 3, "count": "zen"}, "no Zen count"),
        ({"Hi-Lo TC": 3, "Zen TC": 5}, "Choose one with --count"),
        ({"Hi-Lo TC": 3, "TC": 5}, "two different true counts"),
        ({"dealer": "A", "insurance": "no", "tc": 6}, "a row of its own"),
        ({"seen": "5 5"}, "cannot give the cards seen"),
    ],
)
def test_a_bad_row_is_named(book, row, cause):
    if isinstance(row, dict):
        row = {"cards": "10 6", "dealer": "K", "action": "stand"} | row
    with pytest.raises(InputError, match=f"Row 1: .*{cause}"):
        book.blackjack().review([row])


@pytest.mark.parametrize(
    ("column", "row", "right_with", "wrong_with"),
    [
        ("H17", "A 8,6,stand", "no", "yes"),
        ("s17", "A 8,6,stand", "yes", "no"),
        ("Dealer hits soft 17", "A 8,6,stand", "no", "yes"),
        ("Dealer stands on soft 17", "A 8,6,stand", "yes", "no"),
        ("Split", "10 6,T,hit", "yes", "no"),
        ("DAS", "4 4,5,split", "yes", "no"),
        ("no-surrender", "10 6,T,hit", "yes", "no"),
        ("No Hole Card", "6 5,T,hit", "yes", "no"),
        ("double", "5 4,5,hit", "10-11", "9-11"),
        ("Table", "6 5,T,hit", "European", "Vegas Strip"),
        ("hands,Split Aces", "A 5,6,stand,2", "yes", "no"),
    ],
)
def test_a_column_decides_the_grade(book, tmp_path, column, row, right_with, wrong_with):
    path = tmp_path / "log.csv"
    path.write_text(f"Hand,Upcard,Play,{column}\n{row},{right_with}\n{row},{wrong_with}\n")
    [mistake] = book.blackjack().review(path).mistakes
    assert mistake.line == 3
    costs = book.sql("SELECT cost FROM bj_review(?)", [str(path)]).fetchall()
    assert costs == [(0,), (pytest.approx(mistake.cost),)]


COUNTED = (
    "cards,dealer,action,TC\n10 6,T,stand,+1.5\nK Q,5,split,7\n9 3,2,stand,4\n10 9,A,insure,5\n"
)


def test_rows_are_graded_at_their_count(book, cli, tmp_path):
    (path := tmp_path / "log.csv").write_text(COUNTED)
    shown = cli("bj review --no-surrender", path).out
    assert ("4 of 4 decisions right" in shown, "approximate" in shown) == (True, True)
    assert (
        cli("bj review --no-surrender --column true_count= --format json", path).json["right"] == 0
    )
    path.write_text(COUNTED.replace("split,7", "split,-1"))
    [mistake] = book.blackjack(surrender="none").review(path).mistakes
    evs = book.blackjack(surrender="none").best_action("K Q", 5, true_count=-1).ev
    assert (mistake.count, mistake.cost) == (-1, evs["stand"] - evs["split"])
    answers = book.sql("SELECT cost, problem FROM bj_review(?)", [str(path)]).fetchall()
    assert {(cost, "at a count" in problem) for cost, problem in answers} == {(None, True)}


def test_the_count_is_that_of_the_row_or_of_the_option(book):
    row = {"cards": "10 6", "dealer": 10, "action": "hit", "running_count": 10}
    game = book.blackjack(surrender="none")
    evs = game.best_action("10 6", 10, count="ko", running_count=10).ev
    assert game.review([row], count="ko").cost == evs["stand"] - evs["hit"] > 0
    assert game.review([row | {"count": "KO"}]).cost == evs["stand"] - evs["hit"]


def test_insurance_costs_half_a_bet_at_the_odds_of_the_shoe(book):
    review = book.blackjack(decks=1).review(
        [("9 7", "A", "insurance"), ("9 7", "A", "no insurance")]
    )
    assert (review.right, review.cost) == (1, pytest.approx((1 - 3 * 16 / 49) / 2))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--count zen", "No row of the log was graded by the Zen"),
        ("--decks 2", "than 2 decks"),
        ("--decks 6", "than 6 decks"),
    ],
)
def test_an_option_that_serves_no_row_is_refused(cli, tmp_path, options, cause):
    (tmp_path / "log.csv").write_text("cards,dealer,action,decks\n10 6,K,hit,8\n")
    assert cause in cli(f"bj review {options}", tmp_path / "log.csv").refusal
    assert cli("bj review --format json", tmp_path / "log.csv").json["rules"]["decks"] == 8


def test_an_argument_that_serves_no_row_is_a_problem_in_sql(book, tmp_path):
    def problems(arguments, tables):
        rows = "".join(f"10 6,K,hit,{table}\n" for table in tables)
        (path := tmp_path / "log.csv").write_text(f"cards,dealer,action,table\n{rows}")
        found = book.sql(f"SELECT problem FROM bj_review(?, {arguments})", [str(path)]).fetchall()
        return {problem for (problem,) in found}

    [problem] = problems("decks := 2", ["european", "european"])
    assert "another decks than 2" in problem
    assert problems("decks := 2", ["european", ""]) == {None}
    assert problems("decks := 2", ["european", "downtown"]) == {None}
    assert problems("double_on := '9-11', blackjack_pays := '3:2'", ["european"]) == {None}


@pytest.mark.parametrize(
    ("columns", "row", "cause"),
    [
        ("insurance", "10 9,A,stand,yes", "a row of its own"),
        ("insurance", "10 9,A,stand,12.50", "a row of its own"),
        ("insurance", "10 9,A,insurance,no", "a row of its own"),
        ("split", "8 8,6,split,yes", "in a column hands"),
        ("split", "A 5,6,stand,yes", "which pair"),
        ("split", "10 6,6,stand,twice", "yes or no"),
        ("split,hands", "10 6,6,stand,yes,1", "disagree"),
        ("split,hands", "10 6,6,stand,no,2", "disagree"),
        ("Hi-Lo TC", "10 6,6,stand,high", "count"),
    ],
)
def test_a_column_that_cannot_be_graded_is_refused(book, tmp_path, columns, row, cause):
    (path := tmp_path / "log.csv").write_text(f"cards,dealer,action,{columns}\n{row}\n")
    with pytest.raises(InputError, match=cause):
        book.blackjack().review(path)
    [(problem,)] = book.sql("SELECT problem FROM bj_review(?)", [str(path)]).fetchall()
    assert cause in problem


def test_a_column_of_hand_numbers_is_not_taken_for_the_cards(book, tmp_path):
    log = "Hand,Player Cards,Upcard,Decision,Insurance\n23,10 9,A,stand,no\n24,A7,9,hit,\n"
    (path := tmp_path / "log.csv").write_text(log + "25,king six,7,hit,\n26,5h6d,6,double,\n")
    assert book.blackjack().review(path).right == 4
    assert book.sql("SELECT cost FROM bj_review(?)", [str(path)]).fetchall() == [(0,)] * 4
    path.write_text(log + "25,88,6,split,\n")
    with pytest.raises(InputError, match="--column 'cards=Player Cards'"):
        book.blackjack().review(path)
    assert book.blackjack().review(path, columns={"cards": "Player Cards"}).right == 3


@pytest.mark.parametrize(
    ("counts", "options", "graded_at"),
    [
        ({"Running Count": 12, "True Count": 3}, {}, 3),
        ({"Running Count": 12, "True Count": 3}, {"count": "ko"}, 12),
        ({"Hi-Lo TC": 3, "Hi-Lo RC": 12}, {}, 3),
        ({"KO RC": 12}, {}, 12),
        ({"Hi-Lo TC": 3, "KO running count": 12}, {"count": "ko"}, 12),
        ({"Count": 3}, {"columns": {"true_count": "Count"}}, 3),
    ],
)
def test_the_system_decides_which_count_applies(book, counts, options, graded_at):
    row = {"cards": "10 6", "dealer": 10, "action": "hit"} | counts
    [mistake] = book.blackjack().review([row], **options).mistakes
    assert mistake.count == graded_at


def test_the_lookups_take_split_aces(book):
    query = "FROM bj_actions('A 5', 6, split_aces := true)"
    evs = book.blackjack().best_action("A 5", 6, split_aces=True).ev
    assert dict(book.sql(query).fetchall()) == pytest.approx(evs)
    with pytest.raises(duckdb.Error, match="has an ace"):
        book.sql(query.replace("A 5", "9 5")).fetchall()


def test_a_split_ace_and_ten_is_no_natural(book):
    query = "SELECT ev FROM bj_best('A T', 6, hands := {})"
    dealt, split = (book.sql(query.format(hands)).fetchall()[0][0] for hands in (1, 2))
    assert dealt == 1.5
    assert split == pytest.approx(
        book.blackjack().best_action("A T", 6, split_aces=True).ev["stand"]
    )
    assert split < 1


def graded_in_python(book, cards, dealer, action, hands, split_aces, *rules):
    game = book.blackjack(**dict(zip(STORED, rules, strict=True)))
    row = dict(zip(COLUMNS, (cards, dealer, action, hands, split_aces, *rules), strict=True))
    try:
        review = book.blackjack().review([row])
    except InputError:
        return [None] * 4
    if split_aces is None and cards != "A A":  # The review found that it makes no difference.
        split_aces = False
    best = game.best_action(cards, dealer, hands=hands or 1, split_aces=split_aces)
    evs = best.ev
    if "insur" in action.lower():
        evs = {"noinsurance": 0, "insurance": best.insurance_ev / 2}
    best_ev = max(evs.values())
    return [max(evs, key=evs.get), best_ev, best_ev - review.cost, review.cost]


@pytest.mark.slow
@in_both_clients
def test_bj_review_agrees_with_python(book, tmp_path, oldest):
    rng, rows = random.Random(13), []
    for _ in range(1500):
        cards = rng.choices("AAAA23456789TK", k=rng.choice([2, 2, 3]))
        cards[1] = rng.choice([cards[0], cards[1], cards[1]])
        played = rng.choice("AA23456789T"), rng.choice(ACTIONS), rng.choice([None, 1, 2, 3, 4, 5])
        played += (rng.choice([None, None, None, True, False]),)
        rows.append((" ".join(cards), *played, *map(rng.choice, STORED.values())))
    for second, action, hit_aces in product("2579", ["hit", "stand", "double"], [False, True]):
        rules = dict(DEFAULTS, hit_split_aces=hit_aces)
        rows.append((f"A {second}", "6", action, 2, None, *map(rules.get, STORED)))
    odd = [(cards, dealer) for cards, dealer, _ in MISTAKES if isinstance(cards, str)]
    rows += [
        (*deal, "hit", 1, None, 1, *rows[0][6:]) for deal in [*odd, (None, "5"), ("10 6", None)]
    ]
    pl.DataFrame(rows, COLUMNS, orient="row").write_parquet(tmp_path / "log.parquet")
    query = f"FROM bj_review({literal(str(tmp_path / 'log.parquet'))})"
    [answers] = ask(book.path, query, oldest=oldest)
    for row, (*answer, problem) in zip(rows, answers, strict=True):
        assert answer == near([*row, *graded_in_python(book, *row)])
        assert (problem is None) == (answer[-1] is not None)
    assert len({answer[len(COLUMNS)] for answer in answers}) == 7
    assert sum("which pair" in (answer[-1] or "") for answer in answers) > 5
