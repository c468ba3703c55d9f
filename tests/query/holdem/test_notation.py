"""Python and SQL read the same ranges and refuse the same mistakes."""

import duckdb
import pytest
from hypothesis import given

from oddsbook.query import InputError

from .strategies import ranges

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
    *(f"QQ+, AK{size}" for size in (" (3%)", "(2.6%)", " 2.56%", ", 2.6%", " (34)", " [2.6%]")),
    *(f"QQ+, AK {size}" for size in ("(34 combos)", "34/1326", "(34 combos, 2.6%)", "= 2.6%")),
    "QQ+, AK [34]",
    *("2.6% (QQ+, AK)", "(2.6%) QQ+, AK", "{QQ+, AK} (2.6%, 34)"),
]
WEIGHTED = ["AA, 80%(AKs)", "AA, 0.8(AKs)", "AA AKs(80%)", "AA, AKs 80%", "AA, AKs (0.8)"]
MEANINGS = {
    "AK": "AKs AKo",
    "JJ+": "JJ QQ KK AA",
    "ATs+": "ATs AJs AQs AKs",
    "KTo+": "KTo KJo KQo",
    "QT+": "QTs QTo QJs QJo",
    "T9s+": "T9s",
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
    "AKs 50%, AQs 25% AJs 0.1 ATs(10%)": "AKs:0.5 AQs:0.25 AJs:0.1 ATs:0.1",
    "Ah Kh 50%, QQ": "AhKh:0.5 QQ",
    "AA, 50%(AKs, KK)": "AA AKs:0.5 KK:0.5",
    "(AKs, KK) 50%, (QQ)(25%), (JJ):0.1": "AKs:0.5 KK:0.5 QQ:0.25 JJ:0.1",
    "{AA, (KK, AKs(50%))}": "AA KK AKs:0.5",
    "QQ+, AK:0.5 (26)": "QQ+ AK:0.5",
    "QQ+, AK:0.5 (2%)": "QQ+ AK:0.5",
    "15% (200)": "15%",
    "72o, 2%": "72o AA KK QQ JJ",
    "KK+, AKs, QQ, 22": "AA KK QQ AKs 22",
    "(22)": "22",
    "Ax": "A2+",
    "QQ+, AXs": "QQ+ A2s+",
    "Kx+": "A2+ K2+",
    "Qxo+": "A2o+ K2o+ Q2o+",
    "Jxs-Qxs": "Q2s+ J2s+",
    "4x-": "43 42 32",
    "2x+": "random, !22+",
    **dict.fromkeys(["ATC", "any2", "Any 2 cards", "xx"], "random"),
    "any 22": "random",
    "55-": "55 44 33 22",
    "A4s-, 33-": "A4s A3s A2s 33 22",
    "44- A3s- 99": "44-22 A3s A2s 99",
    "JJ- 99": "JJ-99",
    "55- QQ+": "55-22,QQ+",
    "top 10%-20%": "10%-20%",
    **dict.fromkeys(["top 15%", "Top15 %", "best 15%", "0-15%"], "15%"),
    "72o top 1%": "72o AA KK",
    "QQ+, AK, top 3%": "3%, AK",
    **dict.fromkeys(["5%-15%", "5 - 15%", "15%, !5%"], "15%, 5%:0"),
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
    "AhAh": "A♥ appears twice",
    "Ah Jk": "has a joker",
    "AAs": "a pair is never suited",
    "22o+": "Write 22",
    "A5s-K2s": "not a run",
    "T9s-65o": "not a run",
    "AA-AKs": "not a run",
    "AKs:150": "no weight from 0 to 1",
    "AKs@": "no weight from 0 to 1",
    "QQ+, !KK:0.5": "exclusion takes no weight",
    "15%-5%": "not a share",
    "2x": "none is below a 2",
    "AA, !AA": "has no hands",
    "AKs:": "no weight from 0 to 1",
    "[150]AKs[/150]": "no weight from 0 to 1",
    "[25]AKs": "not closed",
    "AKs[/25]": "out of place",
    "[25]AKs[/50]": "out of place",
    "[25]AKs:0.5[/25]": "a weight of its own",
    "120%": "not a share",
    "QQ+, AK (43)": "43 is not the size of the range",
    "QQ+, AK, (10%)": "10% is not the size",
    "34 combos": "34 is not the size",
    "AKs(50)": "Write a weight as AKs:50%",
    "AKs(150%)": "no weight from 0 to 1",
    "AA, (KK": "not closed",
    "AA) KK": "not closed",
    "": "has no hands",
    "AA:0": "has no hands",
    **dict.fromkeys(
        ["A", "AKh", "AK♠", "A Ks", "AhK", "1h2h", "AKx", "Axs-Kxo", "QQ++", "QQ--", "AA, !"],
        "not a hand",
    ),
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
    with pytest.raises(duckdb.Error, match=r"is not a hand|weight in|not the size|No hands of"):
        book.sql("FROM holdem_equity('32o', ?)", [typed]).fetchall()


@pytest.mark.parametrize(
    ("typed", "size"),
    [("AKs", 4), ("QQ", 6), ("AKo", 12), ("22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo", 210), ("15%", 200)],
)
def test_sizes(book, typed, size):
    assert len(read(book, typed)) == size


@pytest.mark.slow
@given(ranges)
def test_a_range_s_name_reads_back_as_the_same_range(book, typed):
    assert read(book, typed) == read(book, book.holdem._range(typed).name)
    assert read(book, typed) == read(book, book.holdem.range(typed).written_out)


def test_what_tools_read_differently_gets_a_note(cli):
    assert "raises the kicker only" in cli("holdem equity T9s+ AA").err
    assert "by equity against a random hand" in cli("holdem equity 15% AA").err
    assert "Its own weight counts" in cli("holdem equity QQ+,KK:0.5 AA").err
    assert "added to the other terms" in cli("holdem equity JJ 'AA, 15%'").err
    assert "read as a label" in cli("holdem equity JJ 'QQ+, AK (3%)'").err
    assert "read as a weight" in cli("holdem equity JJ 'AA, AKs 50%'").err
    assert "only group" in cli("holdem equity JJ 'AA, (KK)'").err
    assert "Other tools order hands otherwise" in cli("holdem range top 15%").err
    assert "never a pair" in cli("holdem range Kx").err
    assert "as a fraction up to 1" in cli("holdem range AKs@1").err
    assert "as a fraction up to 1" in cli("holdem range AKs:50").err
    assert "takes nothing out" in cli("holdem range QQ+,!22").err
    assert cli("holdem equity A2s+,QQ+,KK,Ax,AKo@50 AA").err.count("\n") == 1  # For AKo's weight.


@pytest.mark.parametrize(
    ("line", "share"),
    [
        ("JJ 'QQ+, AK (3%)'", "JJ 36.19%"),
        ("JJ QQ+, AK '(34)'", "JJ 36.19%"),
        ("QQ 'AA, 80%(AKs)'", "QQ 30.80%"),
    ],
)
def test_a_pasted_range_has_the_meant_equity(cli, line, share):
    assert cli(f"holdem equity {line}").out.startswith(share)


def test_cards_may_come_as_a_list_but_only_as_text(book):
    assert book.holdem.equity(["Kh", "Ah"], "QQ").players[0].hand == "AhKh"
    with pytest.raises(InputError, match="as text"):
        book.holdem.equity(22, "QQ")
