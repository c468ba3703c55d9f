"""Python and SQL read the same ranges and refuse the same mistakes."""

from contextlib import suppress

import duckdb
import pytest
from hypothesis import assume, given, strategies as st

from oddsbook.query import InputError
from oddsbook.query.holdem.commands.grids import to_paste
from oddsbook.schemas.holdem.model.hands import all_hands
from oddsbook.schemas.sql import literal

from ...plain_client import ask, in_both_clients
from .strategies import gives_one_weight, ranges

SPELLINGS = {
    "AhKh": ["Ah Kh", "KhAh", "AH, KH", "A♥K♥", "A♥\ufe0f K♥\ufe0f", "a♡k♡", " [Ah\u00a0Kh] "],
    "AsKs": ["AsKs", "asks", "A♠K♠"],
    "Th9c": ["10h9c", "9C 10H"],
    "QsQd": ["QdQs"],
    "AKs": ["AKs", "aks", "KAs", " AKS, "],
    "ATo": ["A10o", "tao"],
    "TT": ["tt", "1010"],
    "random": ["Random"],
    "A5s-A2s": ["a2s-a5s", "A5s – A2s"],
    "QQ+,AsKs,AhKh": ["qq+ A♠K♠ A♥ K♥", "QQ +;\nAsKs | Ah, Kh", "{QQ+, AsKs, AhKh}"],
    "AKs:0.25,QQ:0.25": ["AKs:.25, QQ: 25%", "[25]AKs,QQ[/25]", "[25%]AKs[/25%] [25.0]QQ[/25.0]"],
}
LABELLED = [
    *(f"QQ+, AK{size}" for size in (" (3%)", " (2.6%)", " 2.56%", ", 2.6%", " (34)", " [2.6%]")),
    *(f"QQ+, AK {size}" for size in ("(34 combos)", "34/1326", "(34 combos, 2.6%)", "= 2.6%")),
    *(f"QQ+, AK{size}" for size in (" [34]", " 34", ", 34", "(34)", " 3%", "\n34 hands\n")),
    *("2.6%, QQ+ AK", "34 QQ+ AK"),
    *("2.6% (QQ+, AK)", "(2.6%) QQ+, AK", "{QQ+, AK} (2.6%, 34)"),
]
WEIGHTED = ["AA, 80%(AKs)", "AA, 0.8(AKs)", "AA AKs(80%)", "AA, AKs:8e-1", "AA, AKs (0.8)"]
MEANINGS = {
    "AK": "AKs AKo",
    "JJ+": "JJ QQ KK AA",
    "ATs+": "ATs AJs AQs AKs",
    "KTo+": "KTo KJo KQo",
    "QT+": "QTs QTo QJs QJo",
    "AKs+": "AKs",
    "32s-": "32s",
    "ATs+, KQs+": "ATs+ KQs",
    "JTs+, QTs+, KTs+, ATs+": "JTs QTs+ KTs+ ATs+",
    "KQ+, !AK": "KQ",
    "KQs+:0.5, AKs": "KQs:0.5 AKs",
    "89s-45s": "98s-54s",
    "27": "72",
    "AA 76": "AA 76s 76o",
    "T9s-65s": "T9s 98s 87s 76s 65s",
    "64o-J9o": "J9o T8o 97o 86o 75o 64o",
    "A5s-A2s": "A5s A4s A3s A2s",
    "99-66": "99 88 77 66",
    "QQ+, KK, AsAh": "QQ KK AA",
    "QQ+, KK:0": "QQ AA",
    "1%": "AA KK",
    "100%": "random",
    "any": "random",
    "Any two cards": "random",
    **dict.fromkeys(LABELLED, "QQ KK AA AK"),
    **dict.fromkeys(WEIGHTED, "AA AKs:0.8"),
    "AKs(50%), AQs:25% AJs(0.1) ATs(10%)": "AKs:0.5 AQs:0.25 AJs:0.1 ATs:0.1",
    "Ah Kh: 50%, QQ": "AhKh:0.5 QQ",
    "AA, 50%(AKs, KK)": "AA AKs:0.5 KK:0.5",
    "(AKs, KK)@50%, (QQ)(25%), (JJ):0.1": "AKs:0.5 KK:0.5 QQ:0.25 JJ:0.1",
    "{AA, (KK, AKs(50%))}": "AA KK AKs:0.5",
    "QQ+, AK:0.5 (26)": "QQ+ AK:0.5",
    "QQ+, AK:0.5 (2%)": "QQ+ AK:0.5",
    "15% (200)": "15%",
    "72o, top 2%": "72o AA KK QQ JJ",
    "72o, 1%:0.5": "72o AA:0.5 KK:0.5",
    "AA@100,KK@50,QQ@1": "AA KK:0.5 QQ:0.01",
    "AA, KK:50, QQ:0.5, JJ:20%": "AA KK:0.5 QQ:0.005 JJ:0.2",
    "AA:1, KK:0.5, QQ:20%, [40]JJ[/40]": "AA KK:0.5 QQ:0.2 JJ:0.4",
    "AA:1.00000001,KK:3e-8,QQ:2.5E-05,JJ:1e+00": "AA QQ:0.000025 JJ",
    "AA,\r\nKK:\n0.5\n\nJJ-\nAKs\n": "AA KK:0.5 JJ-22 AKs",
    "Ah Kh\nQs Qd": "AhKh QsQd",
    '{"AA": 1, "AKs": 0.5}': "AA AKs:0.5",
    '["AA", "AKs"]': "AA AKs",
    "QQ+, !22": "QQ+",
    "!AA (1320)": "!AA",
    "KK+, AKs, QQ, 22": "22 AA KK QQ AKs",
    "(22)": "22",
    "Ax": "A2+",
    "QQ+, AXs": "QQ+ A2s+",
    "Kx+": "A2+ K2+",
    "Qxo+": "A2o+ K2o+ Q2o+",
    "Jxs-Qxs": "Q2s+ J2s+",
    "4x-": "43, 42, 32",
    "2x+": "random, !22+",
    **dict.fromkeys(["ATC", "any2", "Any 2 cards", "xx"], "random"),
    "any 22": "random",
    "55-": "55 44 33 22",
    "A4s-, 33-": "A4s A3s A2s 33 22",
    "44- A3s- 99": "44-22 A3s A2s 99",
    "JJ - 99": "JJ-99",
    "55- 22": "55-22",
    "A5s- A2s": "A5s-A2s",
    "55- QQ+": "55-22,QQ+",
    "top 10%-20%": "10%-20%",
    **dict.fromkeys(["top 15%", "Top15 %", "best 15%", "0-15%"], "15%"),
    "72o top 1%": "72o AA KK",
    "QQ+, AK, top 3%": "top 3%, AK",
    **dict.fromkeys(["5%-15%", "5 - 15%", "15%, !5%"], "top 15%, 5%:0"),
    **dict.fromkeys(["AKs@50", "AKs @ 50%", "AKs:50", "AKs@0.5"], "AKs:0.5"),
    **dict.fromkeys(["QQ+, !KK", "!KK QQ+", "QQ+!KK", "JJ+ ! (JJ, KK)"], "AA QQ"),
    "!AA !KK": "random, KK+:0",
    "KK+, !AsAh (11)": "KK+ AsAh:0",
    "Big blind calls both: 99+": "99+",
    "13.1%, 22+ Axs KQs KJs QJs AJo+": "22+ A2s+ KJs+ QJs AJo+",
}
MISTAKES = {
    "Ah": "is one card",
    "AhKhQh": "is 3 cards",
    "Ah Kh Qs Qd": "is 4 cards",
    "AhAh": "A♥ appears twice",
    "Ah Jk": "has a joker",
    "AAs": "a pair is never suited",
    "22o+": "Write 22",
    **dict.fromkeys(["A5s-K2s", "T9s-65o", "AA-AKs"], "not a run"),
    **dict.fromkeys(["15%-5%", "120%"], "not a share"),
    "2x": "none is below a 2",
    **dict.fromkeys(["", "AA, !AA", "AA:0"], "has no hands"),
    "AA:3e-8": "no hands with a weight of 0.000001 or more",
    **dict.fromkeys(
        ["A", "AKh", "AK♠", "A Ks", "AhK", "1h2h", "AKx", "Axs-Kxo", "QQ++", "QQ--", "AA, !"],
        "not a hand",
    ),
}
WRONG_WEIGHTS = [
    *("AKs:150", "AKs@", "AKs:", "AKs:-1", "AKs:1e999", "AKs(150%)", "QQ+, !KK:0.5"),
    *("[150]AKs[/150]", "[25]AKs", "AKs[/25]", "[25]AKs[/50]", "[25]AKs:0.5[/25]"),
    *("AA, (KK", "AA) KK", "AA KK call: QQ"),
]
REFUSED_IN_THE_SAME_WORDS = {
    **dict.fromkeys(WRONG_WEIGHTS, "has a wrong weight or bracket"),
    "QQ+, AK 4%": "4% is not the size of the range, which is 34 hands or 2.56%",
    "QQ+, AK (4%)": "4% is not the size",
    "QQ+, AK 2.5%": "2.5% is not the size",
    "QQ+, AK 35": "35 is not the size",
    "QQ+, AK (43)": "43 is not the size",
    "QQ+, AK, (10%)": "10% is not the size",
    "16.0%, 33+ A7s+ A5s K9s+ Q9s+ J9s+ T9s ATo+ KJo+": "16.0% is not the size",
    "34 combos": "34 is not the size",
    "AKs 0%": "0% is not the size",
    "AKs 0.5": "0.5 is not the size",
    "AKs(50)": "a weight as AKs:50%",
    "AKs 50%": "a weight as AKs:50%",
    "AA, 15%": "the best hands as top 15%",
    "10%, 20%": "20% is not the size",
    "KK+ AKs QQ 22": "22 can be read two ways",
    "QQ+, AK(3%)": "3% can be read two ways",
    "2.6%(QQ+, AK)": "2.6% can be read two ways",
    "T9s+": 'Write "T9s" or "AKs-T9s"',
    "AA, 10J+": 'Write "(JT|10J)" or',
    "AKs, KQs+:0.5": 'Write "KQs" or "AKs-KQs"',
    "random, !KQo+": 'Write "KQo" or "AKo-KQo"',
    "T9s-": 'Write "T9s-T2s" or "T9s-32s"',
    "JJ- 99": 'Write "JJ-99" or "JJ-, 99"',
    "A9s- A5s": 'Write "A9s-A5s" or "A9s-, A5s"',
    "KK:0.5, QQ+": "gives K.K. two weights",
    "AhKh:0.5, AhKh:0.25": "gives AhKh two weights",
    "AA " * 5001: "limit of 5,000 terms",
}


def read(book, typed):
    """A range's weights, after checking that SQL reads the same."""
    weights = {hand.name: float(w) for hand, w in book.holdem._range(typed).weights.items()}
    assert dict(book.sql("FROM holdem_range(?)", [typed]).fetchall()) == pytest.approx(weights)
    return weights


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "name"), [(typed, name) for name, each in SPELLINGS.items() for typed in each]
)
def test_spellings(book, typed, name):
    assert book.holdem.equity(typed, "32o").players[0].hand == name
    assert read(book, typed) == read(book, name)


@pytest.mark.slow
@pytest.mark.parametrize(("typed", "classes"), MEANINGS.items())
def test_meanings(book, typed, classes):
    assert read(book, typed) == read(book, classes)


@pytest.mark.slow
@pytest.mark.parametrize(("typed", "message"), MISTAKES.items())
def test_mistakes(book, typed, message):
    with pytest.raises(InputError, match=message):
        book.holdem.equity("32o", typed)
    with pytest.raises(duckdb.Error, match=r"is not a hand|No hands of"):
        book.sql("FROM holdem_equity('32o', ?)", [typed]).fetchall()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "message"), REFUSED_IN_THE_SAME_WORDS.items(), ids=lambda text: text[:30]
)
def test_a_doubtful_range_is_refused(book, typed, message):
    with pytest.raises(InputError, match=message):
        book.holdem.range(typed)
    with pytest.raises(duckdb.Error, match=message):
        book.sql("SELECT count(*) FROM holdem_range(?)", [typed]).fetchall()


@pytest.mark.slow
@in_both_clients
def test_a_plain_client_reads_every_spelling(book, oldest):
    corpus = [*MEANINGS, *(typed for each in SPELLINGS.values() for typed in each)]
    query = f"""SELECT typed, count(*), sum(weight)
        FROM unnest([{", ".join(map(literal, corpus))}]) _(typed), holdem_range(typed) GROUP BY 1"""
    [rows] = ask(book.path, query, oldest=oldest)
    weights = {typed: book.holdem._range(typed).weights.values() for typed in corpus}
    assert {typed: size for typed, *size in rows} == {
        typed: pytest.approx([len(each), float(sum(each))]) for typed, each in weights.items()
    }


FRAGMENTS = [
    *("AA", "22", "QQ+", "JJ-", "AK", "KQs+", "T9s-", "76", "Ah", "Kh", "any", "top", "34", "3%"),
    *(" ", " ", ", ", ", ", "\n", ":0.5", "@50", "(", ")", "[25]", "[/25]", "!", "-", "~", "#"),
]


@pytest.mark.slow
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=7).map("".join))
def test_sql_takes_just_what_python_takes(book, typed):
    try:
        read(book, typed)
    except InputError:
        with suppress(duckdb.Error):
            assert book.sql("FROM holdem_range(?)", [typed]).fetchall() == []


@pytest.mark.parametrize(
    ("typed", "size"),
    [("AKs", 4), ("QQ", 6), ("AKo", 12), ("22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo", 210), ("15%", 200)],
)
def test_sizes(book, typed, size):
    assert len(read(book, typed)) == size


@pytest.mark.slow
@given(ranges)
def test_a_range_s_name_reads_back_as_the_same_range(book, typed):
    assume(gives_one_weight(book, typed))
    assert read(book, typed) == read(book, book.holdem._range(typed).name)
    assert read(book, typed) == read(book, book.holdem.range(typed).written_out)


@pytest.mark.parametrize("typed", MEANINGS)
def test_what_is_printed_can_be_pasted(book, typed):
    held = book.holdem._range(typed)
    for printed in (held.name, book.holdem.range(typed).written_out):
        assert book.holdem._range(f"Range: {to_paste(printed)}").weights == held.weights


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


def test_cards_may_come_as_a_list_but_only_as_text(book):
    assert book.holdem.equity(["Kh", "Ah"], "QQ").players[0].hand == "AhKh"
    with pytest.raises(InputError, match="as text"):
        book.holdem.equity(22, "QQ")
