import pytest

from oddsbook.query import InputError
from oddsbook.query.video_poker.reading.names import find_game
from oddsbook.query.video_poker.reading.schedules import all_schedules
from oddsbook.schemas.video_poker.library import stock_ids, stock_paytable

STOCK = [stock_paytable(game) for game in stock_ids()]
SAID = [
    ("9/6 jacks", "jacks-or-better-9-6"),
    ("9\N{FULLWIDTH SOLIDUS}6 jacks", "jacks-or-better-9-6"),
    ("JoB", "jacks-or-better-9-6"),
    ("full pay jacks", "jacks-or-better-9-6"),
    ("8/5 JoB", "jacks-or-better-8-5"),
    ("DDB 9/6", "double-double-bonus-9-6"),
    ("ddb9-6", "double-double-bonus-9-6"),
    ("9/6 double bonus", "double-bonus-9-6-5"),
    ("8/5 bonus", "bonus-poker-8-5"),
    ("10/7", "double-bonus-10-7"),
    ("TDB", "triple-double-bonus-9-7"),
    ("NSUD", "deuces-wild-nsud"),
    ("not so ugly ducks", "deuces-wild-nsud"),
    ("16/10 deuces", "deuces-wild-nsud"),
    ("FPDW", "deuces-wild-full-pay"),
    ("10/7/5 double bonus", "double-bonus-10-7"),
    ("9/6/4 jacks", "jacks-or-better-9-6"),
    ("airport deuces", "deuces-wild-illinois"),
    ("ugly ducks", "deuces-wild-illinois"),
    ("Double Deuces", "double-deuces-16-11"),
    ("double deuces 940", "double-deuces-royal-940"),
    ("Super Aces Bonus", "super-aces-8-5"),
    ("royal aces", "royal-aces-bonus-9-6"),
    ("WHA", "white-hot-aces-9-5"),
    ("20/10", "joker-poker-two-pair-20-10-6"),
    ("Aces & Eights", "aces-and-eights-8-5"),
]
UNSETTLED = [
    ("DDB", "fits 4 games. Choose double-double-bonus-10-6, "),
    ("deuces", "deuces-wild-full-pay"),
    ("9/6", "fits .* jacks-or-better-9-6"),
    ("jaks or beter 8/5", r"Did you mean jacks-or-better-8-5\?"),
    ("nsdu", r"Did you mean deuces-wild-nsud\?"),
    ("jaks 7/6", r"Did you mean jacks-or-better-7-6\?"),
    ("9 jacks deluxe", "There is no game"),
    ("aces bonus", "of the family .*Super Aces"),
    ("hot aces 9/5", "white-hot-aces-9-5, of the family White Hot Aces"),
    ("20/12/9 deuces", "fits 2 games. Choose deuces-wild-20-12-9-4-4-3 or .*5-3-2"),
    ("800-50-25-6-5-4-3-2-1", "jacks-or-better-6-5 or tens-or-better-6-5"),
    ("800-50-29-9-6-4-3-2-1", 'add its family, as in "Jacks or Better 800-50-29-'),
    ("7/6 jacks sequential royal", "There is no game"),
    ("9/6 jacks $5", "There is no game"),
    ("9/6 jacks 99.54%", "There is no game"),
    ("9/6/4000 jacks", "far from what Jacks or Better pays"),
    ("9/6 jacks 10-play", "use --plays"),
    ("9/6 queens or better", "lists them all"),
    ("18/7 joker poker", "joker-poker-kings-18-7, of the family"),
    ("bonus 7", "of another family, .*Bonus Deluxe"),
    ("keno", "`oddsbook vp games` lists"),
    ("", "`oddsbook vp games` lists"),
]


def test_every_game_answers_to_its_id_and_its_name_in_any_case():
    for game in STOCK:
        for text in (game.id.upper(), game.name.lower(), game.id.replace("-", " ")):
            assert find_game(text, STOCK) is game


@pytest.mark.parametrize(("text", "game"), SAID)
def test_names_as_players_say_them(text, game):
    assert find_game(text, STOCK).id == game


@pytest.mark.parametrize(("text", "message"), UNSETTLED)
def test_a_name_that_settles_nothing_is_never_guessed(text, message):
    with pytest.raises(InputError, match=message):
        find_game(text, STOCK)


@pytest.mark.parametrize(
    ("text", "game", "glass"),
    [
        ("7/5 bonus", "bonus-poker-7-5", "800-50-80-40-25-7-5-4-3-2-1"),
        ("double bonus 10/6", "double-bonus-10-6", "800-50-160-80-50-10-6-5-3-1-1"),
        ("DB 9-6-4", "double-bonus-9-6-4", "800-50-160-80-50-9-6-4-3-1-1"),
        ("8/5/35 JoB", "jacks-or-better-8-5-35", "800-50-35-8-5-4-3-2-1"),
        ("12/3/70 jacks", "jacks-or-better-12-3-70", "800-70-25-12-3-4-3-2-1"),
        ("20/12/10/4/4/3 deuces", "deuces-wild-20-12-10-4-4-3", "800-200-20-12-10-4-4-3-2-1"),
        ("800-50-25-8-5-4-3-2-1", "jacks-or-better-8-5", "800-50-25-8-5-4-3-2-1"),
        ("1, 2, 3, 4, 5, 8, 25, 50, 250", "jacks-or-better-8-5", "800-50-25-8-5-4-3-2-1"),
        ("4,000 250 125 40 25 20 15 10 5", "jacks-or-better-8-5", "800-50-25-8-5-4-3-2-1"),
        ("800-50-25-8-5", "jacks-or-better-8-5", "800-50-25-8-5-4-3-2-1"),
        ("800/160/80/50/50/8/5/4/3/1/1", "double-bonus-8-5-4", "800-50-160-80-50-8-5-4-3-1-1"),
        ("35/8/5 bonus", "bonus-poker-8-5-35", "800-50-80-40-35-8-5-4-3-2-1"),
        ("double deuces 16/13/800", None, "800-400-25-16-13-4-3-2-2-1"),
        ("jacks 800-50-25-7-6", "jacks-or-better-7-6", "800-50-25-7-6-4-3-2-1"),
        ("jacks 250-50-29-9-6-4-3-2-1", None, "800-50-29-9-6-4-3-2-1"),
        ("jacks 800-50-25-9-6-7-3-2-1", None, "800-50-25-9-6-7-3-2-1"),
        ("jacks 800-51-29-9-6-4-3-2-1", None, "800-51-29-9-6-4-3-2-1"),
    ],
)
def test_any_family_at_any_pays(text, game, glass, caplog):
    found = find_game(text, STOCK)
    assert (found.id, found.glass()) == (game or found.id, glass)
    assert "Royal flush 800; " in caplog.text
    assert find_game(found.id, STOCK) == found


@pytest.mark.slow
def test_every_schedule_answers_to_its_id_and_its_name():
    for game in all_schedules():
        assert find_game(game.id, STOCK) == find_game(game.name, STOCK) == game
