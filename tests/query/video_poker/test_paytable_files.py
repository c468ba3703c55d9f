from fractions import Fraction

import pytest

from oddsbook.query import InputError, open_book
from oddsbook.query.video_poker.reading.paytable_file import (
    parse_paytable,
    paytable_text,
    read_paytable,
)
from oddsbook.schemas.video_poker.library import stock_ids, stock_paytable

JACKS = stock_paytable("jacks-or-better-9-6")
CLEAN = paytable_text(JACKS)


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
        CLEAN.replace("false", "False").replace('"flush"', "“flush”").encode(),
        f"```toml\n{CLEAN}```\n".replace(" = ", "\N{NO-BREAK SPACE}= ").encode(),
        CLEAN.replace("jokers = 0", 'jokers = "0"').replace("false", '"FALSE"').encode(),
    ],
)
def test_files_as_people_save_them(tmp_path, content):
    (tmp_path / "saved.toml").write_bytes(content)
    assert read_paytable(tmp_path / "saved.toml", JACKS.id) == JACKS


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
        ('{ hand = "flush", pays = 1e400 }', "is not a pay"),
        ('{ hand = "flush", pays = 6 ', "not valid TOML"),
        ("\n#" + "x" * 70_000, "larger than the limit"),
    ],
)
def test_an_error_names_the_file_and_the_entry(tmp_path, cli, entry, cause):
    path = tmp_path / "bad.toml"
    path.write_text(f'lines = [{{ hand = "straight", pays = 4 }}, {entry}\n]')
    refusal = cli("vp return --game", path).refusal
    assert str(path) in refusal
    assert cause in refusal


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


@pytest.mark.slow
def test_a_stem_that_is_a_stock_game_s_nickname_is_announced(tmp_path, caplog):
    (tmp_path / "fpdw.toml").write_text(CLEAN)
    with open_book(tmp_path / "book") as book:
        book.build(paytables=[tmp_path / "fpdw.toml"])
        assert "The stock one is deuces-wild-full-pay" in caplog.text
        assert [book.video_poker(name).id for name in ("fpdw", "FPDW")] == [
            "fpdw",
            "deuces-wild-full-pay",
        ]


@pytest.mark.parametrize(
    ("typed", "per_coin", "note"),
    [
        ("[250, 500, 750, 1.000, 4.000]", 800, "4.000 is read as 4000"),
        ('["250", "500", "750", "1.000", "4.000"]', 800, "4.000 is read as 4000"),
        ("[1.250, 2.500, 3.750, 5.000, 6.250]", 1.25, "read as a decimal"),
        ("1.500", 1.5, "read as a decimal"),
    ],
)
def test_a_point_before_three_digits(caplog, typed, per_coin, note):
    paytable = parse_paytable(f'lines = [{{ hand = "royal", pays = {typed} }}]', "mine")
    assert paytable.pays(5)[0] == per_coin
    assert note in caplog.text
