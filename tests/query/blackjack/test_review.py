"""Logs of decisions, in Python, on the command line and in SQL."""

import random

import pandas as pd
import polars as pl
import pytest

from oddsbook.query import InputError
from oddsbook.schemas.blackjack.layout import STORED
from oddsbook.schemas.sql import literal

from ...plain_client import ask, in_both_clients, near
from .test_notation import MISTAKES

LOG = "My shoe\nCards;Dealer;Action;Hands;Bet\n10 6;K;stand;;5\n\nA,T;6;S;2;5\n8 8;9;Split;1;5\n"
COLUMNS = ["cards", "dealer", "action", "hands", *STORED]
ACTIONS = ["hit", "Stand", "double down", "P", "surrender", "fold", None]


def test_a_file_is_graded(book, cli, tmp_path):
    (tmp_path / "log.csv").write_text(LOG)
    outcome = cli("bj review --decks 2 --format json", tmp_path / "log.csv")
    evs = book.blackjack(decks=2).best_action("10 6", "K").ev
    assert (outcome.json["decisions"], outcome.json["right"]) == (3, 2)
    assert outcome.json["cost"] == evs["surrender"] - evs["stand"] > 0
    assert [(m["line"], m["best_action"]) for m in outcome.json["mistakes"]] == [(3, "surrender")]
    assert 'not used: "Bet"' in outcome.err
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
    ],
)
def test_a_bad_row_is_named(book, row, cause):
    with pytest.raises(InputError, match=f"Row 1: .*{cause}"):
        book.blackjack().review([row])


def test_a_split_ace_and_ten_is_no_natural(book):
    query = "SELECT ev FROM bj_best('A T', 6, hands := {})"
    dealt, split = (book.sql(query.format(hands)).fetchall()[0][0] for hands in (1, 2))
    assert dealt == 1.5
    assert split == pytest.approx(book.blackjack().best_action("A T", 6, hands=2).ev["stand"])
    assert split < 1


def graded_in_python(book, cards, dealer, action, hands, *rules):
    game = book.blackjack(**dict(zip(STORED, rules, strict=True)))
    row = dict(zip(COLUMNS, (cards, dealer, action, hands, *rules), strict=True))
    try:
        cost = book.blackjack().review([row]).cost
    except InputError:
        return [None] * 4
    best = game.best_action(cards, dealer, hands=hands or 1)
    return [best.action, best.ev[best.action], best.ev[best.action] - cost, cost]


@pytest.mark.slow
@in_both_clients
def test_bj_review_agrees_with_python(book, tmp_path, oldest):
    rng, rows = random.Random(13), []
    for _ in range(1500):
        cards = rng.choices("A23456789TK", k=rng.choice([2, 2, 3]))
        cards[1] = rng.choice([cards[0], cards[1], cards[1]])
        played = rng.choice("A23456789T"), rng.choice(ACTIONS), rng.choice([None, 1, 2, 3, 4, 5])
        rows.append((" ".join(cards), *played, *map(rng.choice, STORED.values())))
    odd = [(cards, dealer) for cards, dealer, _ in MISTAKES if isinstance(cards, str)]
    rows += [(*deal, "hit", 1, 1, *rows[0][5:]) for deal in [*odd, (None, "5"), ("10 6", None)]]
    pl.DataFrame(rows, COLUMNS, orient="row").write_parquet(tmp_path / "log.parquet")
    query = f"FROM bj_review({literal(str(tmp_path / 'log.parquet'))})"
    [answers] = ask(book.path, query, oldest=oldest)
    for row, (*answer, problem) in zip(rows, answers, strict=True):
        assert answer == near([*row, *graded_in_python(book, *row)])
        assert (problem is None) == (answer[-1] is not None)
    assert len({answer[len(COLUMNS)] for answer in answers}) == 6
