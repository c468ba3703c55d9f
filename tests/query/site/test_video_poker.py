"""A game's page, against the library's answers."""

import random
import re

import pytest

from oddsbook.query.output.answer import show_cards
from oddsbook.query.video_poker.game import paytable_of
from oddsbook.query.video_poker.parsing.hands import parse_hand
from oddsbook.query.video_poker.site.pages import file_stem, footnoted_card
from oddsbook.schemas.cards import JOKER, RANKS, SUITS, spell
from oddsbook.schemas.video_poker.tables.strategy import SITE_FOOTNOTES

from .conftest import OWN_ID, OWN_NAME

pytestmark = pytest.mark.browser

JACKS = "video-poker/jacks-or-better-9-6.html"
EVERY_KIND_OF_DECK = [
    "jacks-or-better-9-6",
    "triple-triple-bonus-9-6",
    "deuces-wild-double-double-bonus-20-10-8",
    "joker-poker-kings-20-7",
    "double-joker-9-5-4",
    "deuces-and-joker-royal-800",
    "jacks-or-better-9-6-sequential-royal",
    "jacks-or-better-9-6-reversible-royal",
    "royal-aces-bonus-9-6",
    OWN_ID,
]


def hands(game, count):
    """A third are from the whole deck. The others are rich in wild cards, royals and quads."""
    choose, jokers = random.Random(game.id), [spell(JOKER)] * paytable_of(game).jokers
    for at in range(count):
        ranks, suits = [
            (RANKS, SUITS),
            ("2TJQKA", choose.sample(SUITS, choose.choice([1, 2]))),
            (["2", *choose.sample(RANKS[1:], 2)], SUITS),
        ][at % 3]
        yield choose.sample([rank + suit for rank in ranks for suit in suits] + jokers, 5)


def rows_of(holds):
    """Holds as a page lists them."""
    costs = ("" if each.best else f"{holds[0].ev - each.ev:.4f}" for each in holds)
    rows = zip(holds, costs, strict=True)
    return [[show_cards(each.hold) or "(none)", f"{each.ev:.4f}", cost] for each, cost in rows]


def assert_agrees(phone, game, dealt):
    phone.open(f"video-poker/{file_stem(game.id)}.html")
    for hand, shown in zip(dealt, phone.ask({"hand": "".join(h)} for h in dealt), strict=True):
        holds = game.holds(hand)
        best, (line, allowed) = holds[0], game.card_line(hand)
        rows = rows_of(holds)
        costs = {hold.hold: cost for hold, (*_, cost) in zip(holds, rows, strict=True)}
        assert shown.rows == rows, (game.id, hand)
        assert shown.headlines == [f"Hold {rows[0][0]}" if best.hold else "Discard all five"]
        assert f"line {line.number}, {line.text}." in shown.text, (game.id, hand)
        assert f"{line.number}{line.text}" in shown.lit[0]
        assert ("That line alone" in shown.text) == any(map(costs.get, allowed)), (game.id, hand)


@pytest.mark.parametrize("name", EVERY_KIND_OF_DECK)
def test_all_holds_and_the_cards_line_agree(either_phone, own_book, name):
    game = own_book.video_poker(name)
    assert_agrees(either_phone, game, list(hands(game, 30)))


def test_every_line_of_a_card_is_found(phone, own_book):
    for summary in own_book.video_poker_games()[::9]:
        game = own_book.video_poker(summary.game)
        assert_agrees(phone, game, [line.example for line in game.strategy().rules if line.example])


def test_a_hand_is_tapped_in(either_phone):
    phone = either_phone
    phone.open(JACKS)
    assert "Now its suit" in phone.tap("hand", "K s 10 s 9 d 3 s 5 h undo 8 4")
    answer = phone.tap("hand", "h")
    assert answer.startswith("Hold K♠ 0.4598")
    assert "would hold K♠ 10♠, which costs 0.0015" in answer
    assert phone.open(phone.evaluate("() => location.href").partition("/site/")[2]) == answer
    assert "4 more to go" in phone.tap("hand", "A d")


def test_spellings_and_refusals(phone):
    phone.open(JACKS)
    spellings = ["K♠ 10♠ 9♦ 3♠ 4♥", "ks,ts,9D,3S,4h", "king of spades, 10 of spades 9d-3s-4h"]
    assert {each.headlines[0] for each in phone.ask({"hand": s} for s in spellings)} == {"Hold K♠"}
    causes = {
        "Ks Ks 9d 3s 4h": "K♠ appears twice",
        "Ks Ts 9d 3s 4h 5h": "this has 6",
        "Ks Ts 9d 3s Jk": "no joker",
        "Ks T 9d 3s 4h": "10 has no suit",
        "<b>": "“<b>” is not a card",
        "K" * 201: "over 200",
    }
    for cause, shown in zip(causes.values(), phone.ask({"hand": h} for h in causes), strict=True):
        assert cause in shown.text
        assert not shown.headlines


def test_practice_grades_as_the_library_does(phone, own_book):
    page, game, right = phone.page, own_book.video_poker(), 0
    phone.open(JACKS)
    page.tap("#practise")
    for played in range(1, 4):
        page.wait_for_selector("output button.card")
        cards = page.locator("output .card").all_text_contents()
        holds = game.holds(cards)
        chosen = holds[0 if played % 2 else -1]
        for card in show_cards(chosen.hold).split():
            page.tap(f"output .card:has-text('{card}')")
        page.tap("output :text-is('Draw')")
        right += chosen.best
        verdict = "is right" if chosen.best else f"costs {holds[0].ev - chosen.ev:.4f}"
        assert f"{verdict}. {right} of {played} right" in phone.answer
        page.tap(":text('Next hand')")


def test_the_page_has_the_cards_footnotes(phone, own_book):
    phone.open(JACKS)
    game = own_book.video_poker()
    card = footnoted_card(paytable_of(game), own_book._store).printed("words")
    text = phone.page.text_content("#sheet")
    assert len(card.exceptions) == SITE_FOOTNOTES
    assert f"{game.strategy(card=card).total_return:.4%} with its footnotes" in text
    answers = phone.ask({"hand": "".join(note.example)} for note in card.exceptions)
    for note, shown in zip(card.exceptions, answers, strict=True):
        assert note.text in text
        assert f"Note {note.number}: {note.text}" in shown.text
        assert re.search(r"\[notes? ", shown.lit[0])


@pytest.mark.parametrize("name", ["jacks-or-better-9-6", "joker-poker-kings-20-7"])
def test_an_answer_has_just_the_footnotes_that_fit_its_hand(phone, own_book, name):
    game, choose = own_book.video_poker(name), random.Random(3)
    solved = footnoted_card(paytable_of(game), own_book._store)
    notes, deck = solved.printed("words").exceptions, [r + s for r in RANKS for s in SUITS]
    dealt = []
    for example in [note.example for note in notes] * 30:  # Each with one card changed.
        kept = choose.sample(example, 4)
        dealt.append([*kept, choose.choice([card for card in deck if card not in kept])])
    phone.open(f"video-poker/{name}.html")
    left_out = 0
    for hand, shown in zip(dealt, phone.ask({"hand": "".join(h)} for h in dealt), strict=True):
        line, holds = solved.player.play(parse_hand(hand, paytable_of(game)))
        fitting = {place + 1 for place in holds.values() if place is not None}
        assert set(map(int, re.findall(r"Note (\d+):", shown.text))) == fitting, hand
        left_out += any(note.line == line + 1 and note.number not in fitting for note in notes)
    assert left_out > 10


def test_a_users_game_stays_text(phone, own_book):
    page, game = phone.page, own_book.video_poker(OWN_ID)
    phone.open("index.html")
    page.fill("[name=filter]", OWN_ID)
    assert OWN_NAME in phone.answer
    page.tap("output a")
    page.wait_for_selector(":text('Tap a rank')")
    assert page.text_content("h1") == OWN_NAME
    assert f"{game.returns().total_return:.4%}" in page.text_content(".headline")
    frequencies = page.locator("#pays td:nth-child(4)").all_text_contents()
    assert frequencies == [f"{line.probability:.8f}" for line in game.returns().lines]
