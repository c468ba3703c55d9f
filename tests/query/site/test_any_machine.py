"""The page for any video poker machine, against the library's answers."""

import random
from contextlib import suppress

import pytest

from oddsbook.query import InputError
from oddsbook.query.video_poker.game import paytable_of
from oddsbook.query.video_poker.parsing.schedules import schedules_called
from oddsbook.schemas.video_poker.model.families import FAMILIES

from .test_video_poker import hands, rows_of

pytestmark = pytest.mark.browser

ANY = "video-poker/any.html"
PAYS = (
    """text => load("returns").then((data) => machineCalled(data, text).pays).catch(() => null)"""
)


def test_every_schedule_is_found_by_its_id(phone):
    phone.open(ANY)
    games = [game for family in FAMILIES for game in family.schedules]
    found = phone.evaluate(f"all => Promise.all(all.map({PAYS}))", [game.id for game in games])
    assert found == [list(map(float, game.pays(5)[:-1])) for game in games]


@pytest.mark.parametrize(
    ("question", "changes"),
    [
        ({"game": "bonus-poker-7-5"}, {}),
        ({"game": "deuces wild 800-200-25-14-9-5-3-2-2-1"}, {}),
        ({"game": "deuces-wild-double-double-bonus-20-10-8"}, {}),  # It has a sixth coin.
        # A full house then goes as three of a kind, and a straight as nothing.
        (
            {"game": "double-joker-9-5-4", "per_coin": "full_house=0.5 straight=0 flush=21/5"},
            {"full_house": 0.5, "straight": 0, "flush": 4.2},
        ),
    ],
)
def test_holds_agree(either_phone, own_book, question, changes):
    game = own_book.video_poker(question["game"], pays=changes)
    dealt = list(hands(game, 18))
    either_phone.open(ANY)
    answers = either_phone.ask({**question, "hand": "".join(hand)} for hand in dealt)
    for hand, shown in zip(dealt, answers, strict=True):
        assert shown.rows == rows_of(game.holds(hand)), hand


def test_a_glass_means_what_it_means_to_the_command_or_is_refused(phone):
    choose = random.Random(4)
    texts = [f"jacks {royal}-250-125-45-30-20-15-10-5" for royal in (1250, 2500, 4700)]
    texts += [f"jacks 800-50-25-9-6-4-3-{end}" for end in ("2-.5", "2/1", "1,2")]
    for family in FAMILIES * 5:
        coins = choose.choice([1, 5, 5, 5])
        pays = [float(pay) for pay in family.usual.pays(coins)[:-1]]
        pays[choose.randrange(len(pays))] += choose.choice([3, 13, 60])
        if choose.random() < 0.3:
            pays.sort(reverse=True)
        times = choose.choice([1, coins])
        glass = "-".join(f"{pay * times:g}" for pay in pays[:: choose.choice([1, 1, -1])])
        texts.append(f"{family.name} {glass}")
    phone.open(ANY)
    found = phone.evaluate(f"all => Promise.all(all.map({PAYS}))", texts)
    for text, pays in zip(texts, found, strict=True):
        expected = []
        with suppress(InputError):
            expected = [list(map(float, it.pays(5)[:-1])) for it in schedules_called(text, [])]
        assert pays is None or [pays] == expected, text
    assert sum(map(bool, found)) > 0.75 * len(texts)


def test_a_schedule_is_reached_from_the_search(phone, own_book):
    phone.open("index.html#filter=7/5 bonus")
    phone.page.tap("output a")
    phone.wait_for("h1", "Bonus Poker 7/5")
    answer = phone.tap("hand", "Q c J c 9 c 4 d 4 h")
    game = own_book.video_poker("7/5 bonus")
    assert answer.startswith(f"Hold {rows_of(game.holds('QcJc9c4d4h'))[0][0]}")
    assert f"returns {game.returns().total_return:.4%}" in answer
    assert "at these pays" in phone.open("index.html#filter=jacks 800-50-25-11-8-4-3-2-1")
    phone.page.tap("output a")
    assert "800-50-25-11-8-4-3-2-1" in phone.wait_for("output", "Tap a rank")


def test_pays_are_typed_in_either_column(phone, own_book):
    page = phone.page
    phone.open(f"{ANY}#hand=AhKhQhJh2h")
    page.select_option("#family", label="Jacks or Better")
    page.get_by_label("Full house, 5 coins").fill("40")
    page.get_by_label("Flush, per coin", exact=True).fill("5")
    phone.wait_for("h1", "Jacks or Better 8/5")
    page.get_by_label("Royal flush, 5 coins").press_sequentially("0")
    assert page.get_by_label("Full house, per coin").input_value() == "8"
    page.get_by_label("Royal flush, 5 coins").fill("8,666")
    game = own_book.video_poker("8/5 jacks", pays={"royal": "8666/5"})
    assert f"{game.best_hold('AhKhQhJh2h').ev:.4f} per coin" in phone.answer
    assert "-".join(f"{float(it):g}" for it in paytable_of(game).pays(5)[:-1]) in phone.answer
    page.tap("#practise")
    page.tap("output :text-is('Draw')")
    assert "of 1 right" in phone.answer


def test_refusals(phone):
    phone.open(ANY)
    causes = {
        "First type your machine": {},
        "is not one machine": {"game": "<b>keno"},
        "for five coins or for each": {"game": "jacks 4000-50-25-9-7-5-3-2-1"},
        "“flsh=5” changes no pay": {"game": "job", "per_coin": "flsh=5"},
        "“-5” is not a pay": {"game": "job", "per_coin": "flush=-5"},
        "Write 4000 or 4.0000": {"game": "job", "per_coin": "royal_flush=4.000/5"},
        "Flush is given twice": {"game": "job", "per_coin": "flush=5 flush=7"},
        "has a page of its own": {"game": "jacks-or-better-9-6-sequential-royal"},
    }
    answers = phone.ask({**each, "hand": "AhKhQhJh2h"} for each in causes.values())
    for cause, shown in zip(causes, answers, strict=True):
        assert cause in shown.text
        assert not shown.headlines
