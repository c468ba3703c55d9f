"""The Hold'em pages, against the library's answers."""

import random

import pytest

from oddsbook.query.holdem.output.wording import show_range
from oddsbook.schemas.holdem.model.hands import Hand, hand_classes

from ..holdem.range_corpus import NOT_ONE_CLASS, ONE_CLASS, SPELLINGS

pytestmark = pytest.mark.browser

CLASSES = list(hand_classes())


def test_equities_agree(either_phone, own_book):
    choose, names = random.Random(8), [*CLASSES, "AK", "T9", "72"]
    pairs = [(choose.choice(names), choose.choice([*names, *["random"] * 20])) for _ in range(100)]
    either_phone.open("holdem.html")
    answers = either_phone.ask({"hero": hero, "villain": villain} for hero, villain in pairs)
    for (hero, villain), shown in zip(pairs, answers, strict=True):
        showdown = own_book.holdem.equity(hero, villain)
        one, other = (player.equity for player in showdown.players)
        assert shown.headlines == [f"{hero} {one:.2%} vs {villain} {other:.2%}"]
        assert f"exact over {showdown.total:,} deals" in shown.text
        assert {cell[:2] for cell in shown.lit} == {hero[:2]}


def test_the_grid_follows_the_opponent(phone, own_book):
    phone.open("holdem.html")
    phone.tap("villain", "Q Q")
    cells = phone.page.locator("#sheet tbody td").all_text_contents()
    equities = own_book.holdem.chart("QQ").equities
    assert sorted(cells) == sorted(f"{name}{100 * share:.1f}" for name, share in equities.items())
    assert "against QQ" in phone.page.text_content("#sheet header")
    phone.page.tap("#sheet td:has-text('72o')")
    assert phone.answer.startswith(f"72o {equities['72o']:.2%} vs QQ")
    assert phone.page.locator("output").bounding_box()["y"] >= 0
    assert phone.tap("hero", "K A s").startswith("AKs 46.05%")


def test_spellings_and_refusals(phone):
    phone.open("holdem.html")
    spellings = ["jts", "10Js", "J♥ 10♥", "jack ten suited"]
    answers = phone.ask({"hero": each, "villain": "any two"} for each in spellings)
    assert {each.headlines[0] for each in answers} == {"JTs 57.53% vs random 42.47%"}
    for shown in phone.ask({"hero": each} for each in ["QQ+", "QQs", "AhAh", "AKQ"]):
        assert "“" in shown.text
        assert not shown.headlines
    [twice] = phone.ask([{"hero": "AhKh", "villain": "AhQd"}])
    assert "A♥ is in both" in twice.text


def test_the_site_parses_the_corpus_as_python_and_sql_do(either_phone):
    either_phone.open("holdem.html")
    names = """texts => texts.map(text => {
        try { return parseClass(text)?.name ?? null; }
        catch (error) { if (error instanceof Refusal) return null; throw error; }
    })"""
    expected = ONE_CLASS | dict.fromkeys(NOT_ONE_CLASS)
    assert dict(zip(expected, either_phone.evaluate(names, [*expected]), strict=True)) == expected
    answers = either_phone.ask(
        {"hero": "JTs", "villain": v} for v in [*SPELLINGS["random"], "100%", ""]
    )
    assert {each.headlines[0] for each in answers} == {"JTs 57.53% vs random 42.47%"}


def test_two_exact_hands_are_answered_in_their_own_suits(phone, own_book):
    choose = random.Random(10)
    deals = [choose.sample(range(52), 4) for _ in range(15)]
    pairs = [(Hand.of(*cards[:2]).name, Hand.of(*cards[2:]).name) for cards in deals]
    pairs += [("AhKh", "QsQd"), ("AhKh", "QhQd"), ("AsAh", "AdAc"), ("3h2h", "Ah5h")]
    phone.open("holdem.html")
    answers = phone.ask({"hero": hero, "villain": villain} for hero, villain in pairs)
    for pair, shown in zip(pairs, answers, strict=True):
        players = own_book.holdem.equity(*pair).players
        shares = (f"{show_range(each.hand)} {each.equity:.2%}" for each in players)
        assert shown.headlines == [" vs ".join(shares)]
        counts = phone.page.evaluate("p => showdown(...p.map(h => h.match(/../g)))", pair)
        assert counts == [players[0].wins, players[0].ties, players[0].losses]
