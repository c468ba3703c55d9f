"""Finding a machine in the list of games."""

import warnings
from contextlib import suppress

import pytest

from oddsbook.query import InputError
from oddsbook.schemas.video_poker.model.names import settled_names
from oddsbook.schemas.video_poker.model.stock_games import stock_ids, stock_paytable

from ..video_poker.game_names import SAID, UNSETTLED

pytestmark = pytest.mark.browser

NAMES = "9/6 JoB|FPDW|NSUD|ugly ducks|JoB|7/5 bonus|9/6 TDB|10/7/5 double bonus|airport deuces"
GLASSES = "800-50-25-8-5-4-3-2-1|4,000 250 125 45 30|250-50-25-9-6|1-2-3-4-5-7-25-50-800"
ONE_COIN = "DDB 250/50/400/160/160/80/50/9/6/4/3/1/1|400/50/400/400/160/80/50/9/6/4/2/1/1"
FEW_NUMBERS = "8/5 double bonus|DDB 40/10/6|not so ugly ducks|16/10 deuces|7/6/4 jacks|8/5/35 bonus"
REFUSED = (
    "9/6 double bonus|8/4|10/7|20/7|not deuces wild|9/6 jacks wild|9/6 jacks $4|16/13 deuces|"
    "800-25-50-9-6-4-3-2-1|800-50-25-6-5-4-3-2-1|800-50-400-400-160-80-50-9-7-4-2-1-1|hot aces 9/5|"
    "800-50-25-5-8-4-3-2-1"
)
SHARED_GLASSES = "800-50-160-80-50-9-6-5-3-1-1|800-200-100-50-20-6-5-3-2-1-1"
WITH_A_POINT = "800-400-200-200-200-100-50-20-10-8-4-4-3-2-1.2"


def found(phone, *texts):
    phone.open("index.html")
    return phone.ask({"filter": text} for text in texts)


def test_python_sql_and_the_site_take_one_corpus_of_names_alike(phone, own_book):
    def in_python(text):
        with suppress(InputError):
            return own_book.video_poker(text).id

    meant = dict(SAID) | dict.fromkeys(text for text, _ in UNSETTLED)
    ids = {stock_paytable(game).name: game for game in stock_ids()}
    query = "SELECT list_transform(?, lambda text: vp_game_id(text))"
    [(in_sql,)] = own_book.sql(query, [list(meant)]).fetchall()
    headlines = (" ".join(shown.headlines) for shown in found(phone, *meant))
    on_the_site = [ids.get(name, name or None) for name in headlines]
    for answers in (map(in_python, meant), in_sql, on_the_site):
        assert dict(zip(meant, answers, strict=True)) == meant


def test_a_name_means_what_it_means_to_the_command(phone, own_book):
    generated = [game for game in own_book.video_poker_games(schedules=True) if game.generated]
    stock = list(map(stock_paytable, stock_ids()))
    settled = [name for name in map(str, settled_names(stock)) if "/" not in name]
    texts = [*NAMES.split("|"), *GLASSES.split("|"), *settled[::9]]
    texts += [
        *ONE_COIN.split("|"),
        *FEW_NUMBERS.split("|"),
        *SHARED_GLASSES.split("|"),
        WITH_A_POINT,
    ]
    texts += [game.name for game in generated[::3]]
    for text, shown in zip(texts, found(phone, *texts), strict=True):
        with warnings.catch_warnings(action="ignore"):
            game = own_book.video_poker(text)
        assert shown.headlines == [game.name], text
        assert game.id in shown.games


def test_a_name_that_the_command_refuses_gets_no_answer(either_phone, own_book):
    texts = REFUSED.split("|")
    for text, shown in zip(texts, found(either_phone, *texts), strict=True):
        with pytest.raises(InputError):
            own_book.video_poker(text)
        assert shown.headlines == [], text


def test_a_one_coin_royal_of_400_finds_the_game_at_five_coins(phone):
    [shown] = found(phone, "400/200/100/50/20/7/5/3/2/1/1")
    assert shown.headlines == ["Joker Poker Kings 20/7"]


def test_a_list_has_all_that_the_command_lists(phone, own_book):
    texts = ["deuces wild", "DDB", "16/10", "joker", "8/5", "800-50-25-8-5", "bonus", "full pay"]
    for text, shown in zip(texts, found(phone, *texts), strict=True):
        assert {game.game for game in own_book.video_poker_games(text)} <= set(shown.games), text
        assert len(shown.games) < 300


def test_schedules_show_their_pays_and_returns(either_phone, own_book):
    games = own_book.video_poker_games("7/5 bonus", schedules=True)
    [game] = (each for each in games if each.name == "Bonus Poker 7/5")
    [shown] = found(either_phone, "7/5 bonus")
    assert set(shown.games) == {each.game for each in games}
    assert f"returns {game.total_return:.4%}, paying {game.pays}" in shown.text


def test_games_with_one_glass_show_how_they_differ(phone):
    [shown] = found(phone, "800-50-80-40-25-8-5-4-3-2-1")
    assert not shown.headlines
    assert phone.page.locator(".differs").all_text_contents() == [
        "Four jacks, queens or kings: 40",
        "Four 2s, 3s or 4s: 40",
    ]


def test_half_a_word_finds_and_an_empty_result_helps(phone):
    half, nothing = found(phone, "9/6 jac", "<i>keno")
    assert "jacks-or-better-9-6" in half.games
    assert nothing.games == []
    assert "No game fits “<i>keno”.Try a family" in nothing.text


def test_the_filter_and_the_sort_survive_back(phone, own_book):
    page = phone.page
    phone.open("index.html")
    page.fill("[name=filter]", "8/5")
    page.tap("button:text('Perfect')")
    before = phone.answer, page.locator("#returns a").all_text_contents()
    page.tap("#returns a")
    page.wait_for_selector(":text('Tap a rank')")
    page.go_back()
    assert (phone.answer, page.locator("#returns a").all_text_contents()) == before
    assert page.input_value("[name=filter]") == "8/5"
    returns = [own_book.video_poker(name).returns().total_return for name in before[1]]
    assert returns == sorted(returns)
    [shown] = phone.ask([{"sort": "-variance"}])
    variances = {game.game: game.variance for game in own_book.video_poker_games()}
    assert list(map(variances.get, shown.games)) == sorted(variances.values(), reverse=True)
