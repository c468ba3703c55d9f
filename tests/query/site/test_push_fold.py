"""The page of push or fold, against the library's answers."""

import random

import pytest

from oddsbook.query.holdem.output.wording import frequency_words
from oddsbook.schemas.holdem.model.hands import hand_classes
from oddsbook.schemas.holdem.model.push_fold import positions_of
from oddsbook.schemas.holdem.tables.push_fold import STORED_STACKS

from .phone import PHONE

pytestmark = pytest.mark.browser

CLASSES = list(hand_classes())


def words(verb, often):
    return {0: "fold", 1: verb}.get(often, f"{verb} {frequency_words(often)} of the time")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("holdem.html#hero=AKs&villain=QQ&board=Kc7d2s", "no answer for board=Kc7d2s"),
        ("push-fold.html#hand=A5o&payouts=50", "It takes players, ante, bb_ante, stack,"),
        ("push-fold.html#hand=A5o&ante=0.125", "For 2 players this site has no ante or bb_ante=1"),
        ("push-fold.html#players=6&ante=0.125&stack=7.5", "whole big blinds from 2 to 20"),
        ("push-fold.html#players=6&position=UTG", "A table of 6 has no UTG"),
        ("push-fold.html#players=6&position=CO&facing=SB", "CO acts before SB"),
        ("push-fold.html#stack=10&hand=A5o&stack=5", "both stack=10 and stack=5"),
        ("push-fold.html#stack=100&hand=A5o", "no answer for stack=100"),
        ("push-fold.html#stack=7.25&hand=A5o", "no answer for stack=7.25"),
    ],
)
def test_an_address_is_answered_whole_or_not_at_all(phone, address, cause):
    assert cause in phone.open(address)
    assert phone.page.locator(".advice").count() == 0
    assert phone.page.is_hidden("#sheet")


def test_push_or_fold_agrees(either_phone, own_book):
    either_phone.open("push-fold.html")
    choose = random.Random(9)
    for stack in (1, 25, *choose.sample(STORED_STACKS, 5)):
        result = own_book.holdem.push_fold(stack)
        mixed = [name for name in CLASSES if result.push[name] % 1 or result.call[name] % 1]
        hands = [*mixed, *choose.sample(CLASSES, 4)]
        answers = either_phone.ask({"stack": stack, "hand": hand} for hand in hands)
        for hand, shown in zip(hands, answers, strict=True):
            push, call = words("push", result.push[hand]), words("call", result.call[hand])
            assert shown.headlines == [f"Small blind: {push}", f"Big blind: {call}"]
            assert f"{result.push_gain[hand]:+z.4f} bb if you push" in shown.text
            assert f"{result.call_gain[hand]:+z.4f} bb if you call" in shown.text
        either_phone.ask([{"stack": stack}])
        assert either_phone.shows(result.sheet())


def test_the_slider_speaks_in_big_blinds(phone, own_book):
    phone.open("push-fold.html#stack=12.60bb")
    phone.page.press("[type=range]", "ArrowLeft")
    assert phone.page.get_attribute("[type=range]", "aria-valuetext") == "12.5 big blinds"
    assert phone.page.url.endswith("#stack=12.5")
    assert phone.shows(own_book.holdem.push_fold(12.5).sheet())
    phone.page.tap("#sheet section:last-child td:has-text('32o')")
    assert phone.answer.startswith("32o at 12.5 big blinds")
    for part in (".lit >> nth=1", "output"):
        assert 0 <= phone.page.locator(part).bounding_box()["y"] < PHONE["height"]


@pytest.mark.parametrize(
    ("players", "stack", "antes"),
    [
        (9, 10, {}),
        (7, 10, {}),
        (6, 2, {"ante": 0.125}),
        (2, 8, {"bb_ante": 1}),
    ],
)
def test_a_table_agrees(either_phone, own_book, players, stack, antes):
    play, choose = own_book.holdem.push_fold_table([stack] * players, **antes), random.Random(2)
    seats, table = positions_of(players), {"players": players, "stack": stack, **antes}
    either_phone.open("push-fold.html")
    for spot in choose.sample(play.spots, min(len(play.spots), 5)):
        facing = [seats[seat] for seat in spot.all_in]
        verb = "call" if facing else "push"
        hands = [name for name in CLASSES if spot.frequencies[name] % 1][:2] + choose.sample(
            CLASSES, 3
        )
        where = {"position": spot.position, "facing": ",".join(facing)}
        answers = either_phone.ask({**table, **where, "hand": hand} for hand in hands)
        for hand, shown in zip(hands, answers, strict=True):
            [headline] = shown.headlines
            assert ("Approximate" in shown.text) == (players > 2)
            if (gain := spot.gains[hand]) is not None:
                assert headline.endswith(f": {words(verb, spot.frequencies[hand])}")
                assert f"{gain:+z.{2 if players > 2 else 4}f} bb if you {verb}" in shown.text
        assert either_phone.shows(play.sheet(position=spot.position, facing=facing))


def test_without_a_seat_every_first_push_is_listed(phone, own_book):
    phone.open("push-fold.html")
    play = own_book.holdem.push_fold_table([10] * 6, ante=0.125)
    table = {"players": 6, "ante": "12.5%", "hand": "K8o"}
    first_in, big_blind = phone.ask([table, table | {"position": "bb"}])
    pushes = [(seat, play.spot(seat).frequencies["K8o"]) for seat in positions_of(6)[:-1]]
    assert [row[:2] for row in first_in.rows] == [
        [s, words("push", f).capitalize()] for s, f in pushes
    ]
    assert [row[0] for row in big_blind.rows] == [f"BB against {s}" for s, _ in pushes[::-1]]


def test_a_choice_keeps_to_the_tables_that_are_stored(phone):
    page = phone.page
    phone.open("push-fold.html#stack=10.2&bb_ante=0&position=SB&hand=A5o")
    page.select_option("[name=players]", "6")
    page.select_option("[name=ante]", "0.125")
    assert "6 players with 10 bb each, ante 0.125" in phone.answer
    page.select_option("[name=players]", "2")
    assert "Small blind: push" in phone.answer
    assert "UTG+1: fold" in phone.open("push-fold.html#players=9&position=UTG+1&hand=72o")


def test_practice_grades_as_the_library_does(phone, own_book):
    page, play = phone.page, own_book.holdem.push_fold_table([10] * 6, ante=0.125)
    phone.open("push-fold.html#players=6&ante=0.125")
    page.tap("#practise")
    for _ in range(3):
        page.tap("output button:text-is('Fold')")
        answer = phone.answer
        hand, seat, facing = (
            page.input_value(f"[name={it}]") for it in ("hand", "position", "facing")
        )
        is_wrong = play.spot(seat, facing.split()).frequencies[hand] == 1
        assert answer.startswith("Fold costs" if is_wrong else "Fold is right")
        page.tap(":text('Next hand')")
        phone.wait_for("output", "Fold")
        assert page.input_value("[name=position]") == ""
