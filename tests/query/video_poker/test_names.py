import pytest

from oddsbook.query import InputError
from oddsbook.query.video_poker.reading.names import find_game
from oddsbook.schemas.video_poker.library import stock_ids, stock_paytable

STOCK = [stock_paytable(game) for game in stock_ids()]
SAID = [
    ("9/6 jacks", "jacks-or-better-9-6"),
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
    ("Aces & Eights", "aces-and-eights-8-5"),
]
UNSETTLED = [
    ("DDB", "fits 4 games. Choose double-double-bonus-10-6, "),
    ("deuces", "deuces-wild-full-pay"),
    ("9/6", "fits .* jacks-or-better-9-6"),
    ("jaks or beter 8/5", r"Did you mean jacks-or-better-8-5\?"),
    ("nsdu", r"Did you mean deuces-wild-nsud\?"),
    ("double bonus 10/6", "There is no game"),
    ("9/7 jacks", "There is no game .* jacks-or-better-9-6"),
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
