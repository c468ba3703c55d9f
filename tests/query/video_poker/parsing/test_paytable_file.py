from fractions import Fraction
from functools import reduce
from pathlib import Path

import pytest

from oddsbook.query import InputError, open_book
from oddsbook.query.video_poker.parsing.paytable_file import (
    copy_text,
    parse_paytable,
    paytable_text,
    read_paytable,
)
from oddsbook.schemas.video_poker.model.stock_games import stock_ids, stock_paytable

JACKS = stock_paytable("jacks-or-better-9-6")
CLEAN = paytable_text(JACKS)
SAVED_BY_A_RELEASE = Path(__file__).parents[3] / "released" / "second-release" / "paytables"
"""What that release's `vp return --out` wrote, given --pay, --meter or a whole glass."""


@pytest.mark.slow
@pytest.mark.parametrize("game", stock_ids())
def test_stock_files_pass_as_a_user_s_and_survive_saving(game):
    assert parse_paytable(paytable_text(stock_paytable(game)), game) == stock_paytable(game)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\n\n").replace(" = ", "\t=\t").encode(),
        CLEAN.replace("hand", "Hand").replace("full_house", "Full House").encode(),
        ("# Café\n" + CLEAN.replace("4000", '"4,000"')).encode("cp1252"),
        CLEAN.replace("false", "False").encode(),
        CLEAN.replace("jokers = 0", 'jokers = "0"').replace("false", '"FALSE"').encode(),
    ],
)
def test_files_as_people_save_them(tmp_path, content):
    (tmp_path / f"{JACKS.id}.toml").write_bytes(content)
    assert read_paytable(tmp_path / f"{JACKS.id}.toml") == JACKS


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('{ hand = "flush", pay = 6 }', 'Entry 2 of lines: Unknown key "pay". Did you mean pays?'),
        ('{ hand = "flush", pays = -6 }', "Entry 2 of lines: flush has a negative pay"),
        ('{ hand = "Straight", pays = 6 }', "straight is there twice"),
        ('{ hand = "five_of_a_kind", pays = 6 }', "cannot make five_of_a_kind"),
        ('{ hand = "flush", pays = [1, 2] }', "Entry 2 of lines: pays lists 2 columns"),
        ('{ hand = "flush", pays = 6, reversible = true }', "flush is not reversible"),
        ('{ hand = "flush", pays = inf }', "pays must be a number"),
        ('{ hand = "flush", pays = 1e400 }', "limit of 1,000,000"),
        ('{ hand = "royal", pays = 4000 }', 'For just this one, write "4000/5"'),
        ('{ hand = "royal", pays = 2500 }', 'For just this one, write "2500/5"'),
        ('{ hand = "royal", pays = 1250 }', 'For just this one, write "1250/5"'),
        ("{ hand = “flush”, pays = 6 }", "Use straight quotes"),
        ('{ hand = "flush",\N{NO-BREAK SPACE}pays = 6 }', "plain spaces"),
        ("\n```", "leave out any ``` lines"),
        ('{ hand = "royal", pays = [250, 250, 250, 250, 800] }', "do not rise"),
        ('{ hand = "flush", pays = 6 ', "not valid TOML"),
        ("\n#" + "x" * 70_000, "larger than the limit"),
    ],
)
def test_an_error_names_the_file_and_the_entry(tmp_path, entry, cause):
    path = tmp_path / "bad.toml"
    path.write_text(f'lines = [{{ hand = "straight", pays = 4 }}, {entry}\n]', "utf-8")
    with pytest.raises(InputError) as refusal:
        read_paytable(path)
    assert str(path) in str(refusal.value)
    assert cause in str(refusal.value)
    assert "\n" not in str(refusal.value)


@pytest.mark.slow
def test_a_saved_game_is_a_start_and_never_overwrites_an_edit(tmp_path, cli):
    path = tmp_path / "my.toml"
    first = cli("vp return --pay royal=8666/5 --pay flush=16/3 --format json --out", path).json
    assert read_paytable(path).lines[4].pays[-1] == Fraction(16, 3)
    assert cli("vp return --format json --game", path).json["lines"] == first["lines"]
    assert "--force" in cli("vp return --out", path).refusal
    assert cli("vp return --force --out", path).code == 0
    assert path.read_text() == CLEAN
    assert "must end in .toml" in cli("vp return --out", tmp_path / "my.png").refusal


def test_a_file_cannot_replace_a_stock_game(tmp_path):
    path = tmp_path / "Jacks-or-Better-9-6.toml"
    path.write_text(CLEAN)
    with open_book(tmp_path / "book") as book, pytest.raises(InputError, match="stock game"):
        book.build(paytables=[path])


@pytest.mark.slow
def test_the_largest_and_finest_pays_do_not_overflow(book):
    pays = dict.fromkeys(stock_paytable("double-joker-9-5-4").line_names[:-1], 1_000_000)
    low = book.video_poker("double-joker-9-5-4", pays=dict.fromkeys(pays, 1))
    fine = {**pays, "royal_flush": Fraction(1_000_000) - Fraction(1, 60_000)}
    high = book.video_poker("double-joker-9-5-4", pays=fine)
    assert high.returns().total_return == pytest.approx(1e6 * low.returns().total_return, rel=1e-12)


def test_a_stem_that_is_a_stock_game_s_nickname_is_refused(tmp_path):
    (tmp_path / "fpdw.toml").write_text(CLEAN)
    with open_book(tmp_path / "book") as book, pytest.raises(InputError, match="wild-full-pay"):
        book.build(paytables=[tmp_path / "fpdw.toml"])


@pytest.mark.parametrize(
    "typed", ["[250, 500, 750, 1.000, 4.000]", '["250", "500", "750", "1.000", "4.000"]', "1.500"]
)
def test_a_point_that_may_group_thousands_is_refused(typed):
    with pytest.raises(InputError, match="can be read two ways"):
        parse_paytable(f'lines = [{{ hand = "royal", pays = {typed} }}]', "mine")


def test_a_point_on_a_line_that_pays_little_is_a_decimal_one():
    paytable = parse_paytable('lines = [{ hand = "flush", pays = 6.125 }]', "mine")
    assert paytable.glass() == "6.125"


@pytest.mark.parametrize("game", ["jacks-or-better-9-6", "deuces-wild-nsud", "two-pair-or-better"])
@pytest.mark.parametrize("royal_has_columns", [False, True])
def test_a_file_of_five_coin_pays_must_say_so(game, royal_has_columns):
    stock = stock_paytable(game)
    five_times = reduce(
        lambda made, line: made.with_pay(line.name, 5 * line.pays[-1]),
        stock.lines[royal_has_columns:],
        stock,
    )
    text = copy_text(five_times)
    with pytest.raises(InputError, match=r"pays_for_coins = 5 .* pays_for_coins = 1"):
        parse_paytable(text, game)
    assert parse_paytable(f"pays_for_coins = 5\n{text}", game).glass() == stock.glass()
    assert parse_paytable(f"pays_for_coins = 1\n{text}", game) == five_times


@pytest.mark.parametrize("royal", [4000, 2000, "1.125", "8666/5"])
def test_a_saved_game_is_read_without_a_question(royal):
    game = JACKS.with_pay("royal", royal)
    assert parse_paytable(paytable_text(game), game.id) == game


@pytest.mark.parametrize(
    ("stem", "glass"),
    [("pay", "4000-50-25-"), ("meter", "2000-50-25-"), ("glass", "800-50-2000-400-")],
)
def test_a_file_that_an_older_release_saved_keeps_its_meaning(stem, glass):
    assert read_paytable(SAVED_BY_A_RELEASE / f"{stem}.toml").glass().startswith(glass)


@pytest.mark.parametrize(
    "name",
    [
        "Jacks or Better 9/6",
        "Jacks or Better 9/6 with royal_flush=400",
        "Jacks or Better 9/6 with royal_flush=40000",
        "Jacks or Better 9/6 with royal flush at 4,000",
        "Jacks or Better 4000/50/25/9/6/4/3/2/1",
    ],
)
def test_a_name_that_does_not_state_the_pay_per_coin_settles_nothing(name):
    saved = (SAVED_BY_A_RELEASE / "pay.toml").read_text()
    with pytest.raises(InputError, match="pays_for_coins"):
        parse_paytable(saved.replace("Jacks or Better 9/6 with royal_flush=4000", name), "mine")
