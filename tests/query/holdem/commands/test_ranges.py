"""Ranges as the commands take them: typed, pasted or from a file."""

import pytest

from oddsbook.query import InputError
from oddsbook.schemas.holdem.model.hands import all_hands

from ....schemas.holdem.tables.test_ranges import read


def test_a_note_only_explains_a_term(cli):
    assert "by equity against a random hand" in cli("holdem range top 15%").err
    assert "never a pair" in cli("holdem range Kx").err
    assert cli("holdem equity 'A2s+,QQ+,KK,Ax,AKo@50 (16%)' AA").err == ""


def test_a_range_from_a_file(book, cli, tmp_path):
    weights = {hand.name: at % 7 / 8 or 3e-8 for at, hand in enumerate(all_hands())}
    file = tmp_path / "button vs blind.txt"
    file.write_text(",\r\n".join(f"{hand}: {w}" for hand, w in weights.items()), "utf-16")
    equity = book.holdem.equity(weights, "QQ").players[0].equity
    assert book.holdem.equity(file, "QQ").players[0].equity == equity
    assert len(read(book, file.read_text("utf-16"))) == 1326 - 190

    def answer(line, *more):
        return cli(f"holdem {line} --format json", *more).json

    assert answer("equity", f"@{file}", "QQ")["players"][0]["equity"] == equity
    assert answer("equity", f"@{file}", "vs", "QQ")["players"][0]["equity"] == equity
    assert answer("range --against QQ", f"@{file}")["equity"] == pytest.approx(equity)
    assert answer("range QQ", f"--against=@{file}")["equity"] == pytest.approx(1 - equity)
    assert answer("chart", f"@{file}")["equities"]["QQ"] == pytest.approx(1 - equity)


def test_a_file_that_cannot_be_a_range(book, cli, tmp_path):
    (file := tmp_path / "long.txt").write_text("AA," * 200_000)
    assert "limit of 500,000 bytes" in cli("holdem range", f"@{file}").refusal
    assert "Cannot read" in cli("holdem range", f"@{tmp_path / 'none.txt'}").refusal
    with pytest.raises(InputError, match="wrong weight"):  # In Python, text never opens a file.
        book.holdem.range(f"@{file}")


@pytest.mark.parametrize(
    ("line", "share"),
    [
        ("JJ 'QQ+, AK (3%)'", "JJ 36.19%"),
        ("JJ QQ+, AK '(34)'", "JJ 36.19%"),
        ("JJ 'QQ+, AK 34'", "JJ 36.19%"),
        ("QQ 'AA, 80%(AKs)'", "QQ 30.80%"),
    ],
)
def test_a_pasted_range_has_the_meant_equity(cli, line, share):
    assert cli(f"holdem equity {line}").out.startswith(share)
