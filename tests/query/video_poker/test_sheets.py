"""What the sheet of a strategy card says."""

import re
from itertools import combinations

import pytest
from PIL import ImageColor

from oddsbook.query.output.sheets.sheet import content_of
from oddsbook.query.video_poker.output.sheets import _TAGS
from oddsbook.schemas.video_poker.model.stock_games import stock_ids

GROUPS = {
    "Three aces with one 2, 3 or 4 as kicker (keep those 4)": "made hand",
    "Pair of aces": "pair",
    "Suited J-10": "royal draw",
    "2 suited high cards": "royal draw",
    "3 to a straight flush, at most 1 gap": "straight flush draw",
    "3 to a flush, 2+ high cards": "flush draw",
    "4 high cards": "straight draw",
    "One ace": "high cards",
    "Nothing (draw five)": "other",
}


def test_lines_are_grouped_by_what_they_hold(book):
    game = book.video_poker("9/7 TDB")
    lines = game.strategy().rules
    assert {line.text: line.group for line in lines if line.text in GROUPS} == GROUPS
    [numbers] = (it.text for it in content_of(game.sheet()).finder if it.term == "Str. flush")
    runs = [list(map(int, run.split("–"))) for run in numbers.split(", ")]
    draws = [line.number for line in lines if "to a straight flush" in line.text]
    assert [number for run in runs for number in range(run[0], run[-1] + 1)] == draws


def test_the_tags_read_in_greyscale():
    greys = {tag.text: ImageColor.getcolor(tag.fill, "L") for tag in _TAGS.values()}
    assert min(greys.values()) > 150
    draws = [greys[name] for name in ("Royal", "Str. flush", "Flush", "Straight")]
    assert all(abs(one - other) >= 6 for one, other in combinations(draws, 2))


@pytest.mark.parametrize(
    ("coins", "rows"),
    [(5, "| Hand | Per coin | 5 coins |*| Royal flush | 800 | 4,000 |"), (1, "| 1 coin |*| 250 |")],
)
def test_the_pays_are_those_on_the_glass(book, coins, rows):
    text = book.video_poker(coins=coins).sheet().render("md").decode()
    assert all(row in text for row in rows.split("*"))


def test_shorthand_has_no_dash_and_no_3k(book):
    texts = " | ".join(
        line.text
        for game in stock_ids()
        for line in book.video_poker(game).strategy(notation="short").rules
    )
    assert not re.search(r"-|\dK\b", texts)
    assert all(words in texts for words in ("Trips", "Quints", "222 to 444", "≤"))


def test_a_comparison_is_a_sheet(book):
    comparison = book.video_poker("9/6 DDB").compare("9/6 jacks")
    text = comparison.sheet().render("md").decode()
    assert "Pair of aces. Not: Two pair" in text
    assert all(f"Costs {each.cost:.4%}" in text for each in comparison.differences)
    same = book.video_poker().compare("9/6 jacks").sheet()
    assert "nothing to learn" in same.render("html").decode()
    assert same.render("pdf", paper="wallet").startswith(b"%PDF")
