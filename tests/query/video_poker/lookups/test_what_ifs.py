"""Changed pays, the shorthand, borrowed strategies and the list of games."""

from fractions import Fraction

import pytest

from oddsbook.query import InputError


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "stock"),
    [
        ("--game FPDW --pays 1-2-3-4-4-10-16-25-200-800", "deuces-wild-nsud"),
        ("--pays '1 2 3 4 5 8 25 50 800'", "jacks-or-better-8-5"),
        ("--pays 1,2,3,4,5,8,25,50,800 --coins 1", "jacks-or-better-8-5 --coins 1"),
        ("--pays 1–2–3–4–5–8–25–50–800 --pay fh=6 --min-pair 10", "tens-or-better-6-5"),
        ("--game 'DDB 9/6' --pays 1/1/3/4/5/8/50/50/80/160/160/400/800", "'DDB 8/5'"),
        ("--pays 1-2-3-4-5-8-25-50-1600/2", "jacks-or-better-8-5"),
        ("--game 'DDB 9/5' --pay Flush=6 --pay 'Four aces=160'", "'DDB 9/6'"),
        ("--pay reversible_royal=10000", "reversible"),
        ("--game reversible --pay sequential_royal=10000", "reversible"),
    ],
)
def test_a_what_if_returns_what_its_stock_twin_does(cli, options, stock):
    what_if, twin = (
        cli(f"vp return {line} --format json").json for line in (options, f"--game {stock}")
    )
    assert (what_if["total_return"], what_if["lines"]) == (twin["total_return"], twin["lines"])


@pytest.mark.parametrize(
    ("game", "glass", "twin"),
    [
        ("JoB", "800-50-25-8-5-4-3-2-1", "8/5 jacks"),
        ("JoB", "4000-250-125-40-25-20-15-10-5", "8/5 jacks"),
        ("JoB", "5 10 15 20 25 40 125 250 4,000", "8/5 jacks"),
        ("10/7 DB", "800-50-160-80-50-9-6-5-3-1-1", "9/6/5 DB"),
        ("10/7 DB", "800-160-80-50-50-9-6-5-3-1-1", "9/6/5 DB"),
        ("8/5 bonus", "800-50-80-40-25-6-5-4-3-2-1", "6/5 bonus"),
        ("DDB 9/6", "1-1-3-4-5-8-50-80-160-160-400-50-800", "DDB 8/5"),
        ("bonus-deluxe-9-6", "1-1-3-4-5-7-80-50-800", "bonus-deluxe-7-5"),
        ("DDB 9/6", "250/50/400/160/160/80/50/8/5/4/3/1/1", "DDB 8/5"),
        ("DDB 9/6", "1 1 3 4 5 8 50 50 80 160 160 400 250", "DDB 8/5"),
        ("6/7 jacks", "800-50-25-7-6-4-3-2-1", "7/6 jacks"),
        ("JoB", "250-50-25-8-5-4-3-2-1", "8/5 jacks"),
        ("JoB", "4000/5-50-25-8-5-4-3-2-1", "8/5 jacks"),
        ("TDB", "400-50-400-400-160-80-50-9-6-4-2-1-1", "9/6 TDB"),
        ("FPDW", "800-200-25-16-10-4-4-3-2-1", "NSUD"),
    ],
)
def test_a_glass_is_read_from_either_end_and_any_column(book, game, glass, twin):
    def pays(game):
        return {line.name: line.pays for line in game._paytable.lines}

    assert pays(book.video_poker(game, pay_list=glass)) == pays(book.video_poker(twin))


def test_double_bonus_from_its_glass(cli):
    line = "vp return --game '10/7 DB' --pays 800-50-160-80-50-9-6-4-3-1-1"
    assert cli(line).out.startswith("Returns 96.3754%")


@pytest.mark.parametrize(
    ("line", "pay"),
    [
        ("royal", 4000),
        ("royal", 4000.0),
        ("royal", "4,366"),
        ("full_house", "45"),
        ("full_house", 25),
        ("two_pair", 10),
        ("sequential_royal", 50_000),
        ("four_of_a_kind:A", 400),
    ],
)
def test_a_pay_that_may_be_for_five_coins_is_refused(book, line, pay):
    with pytest.raises(InputError, match=r"Write \d+/5 for five coins .* or \d+/1 for each"):
        book.video_poker(pays={line: pay})


def test_the_game_s_own_pay_says_what_is_doubtful(book):
    with pytest.raises(InputError, match="5/5 for five coins"):
        book.video_poker("DDB 9/6", pays={"two_pair": 5})


@pytest.mark.parametrize(
    ("line", "pay", "per_coin"),
    [
        ("royal_flush", "4700/5", "940"),
        ("royal_flush", "4000/1", "4000"),
        ("royal_flush", Fraction(20_000, 5), "4000"),
        ("royal_flush", 2000, "2000"),
        ("royal_flush", "4000.2", "4000.2"),
        ("flush", "6.125", "6.125"),
        ("high_pair", 3, "3"),
        ("four_of_a_kind:A", 160, "160"),
    ],
)
def test_a_pay_that_has_one_reading_is_taken_without_a_note(book, caplog, line, pay, per_coin):
    assert book.video_poker(pays={line: pay}).name.endswith(f" with {line}={per_coin}")
    assert caplog.messages == []


def test_a_one_coin_list_is_named_with_both_of_its_royals(book):
    game = book.video_poker("joker-poker-kings-20-7", pay_list="400/200/100/50/20/7/5/3/2/1/1")
    assert game.name.endswith("with royal_flush=800 (400 below five coins)")
    assert [game.at(coins).best_hold("As Ks Qs Js Ts").ev for coins in (1, 5)] == [400, 800]
    flat = book.video_poker(pay_list="2000/5-50-25-9-6-4-3-2-1")
    assert flat.name.endswith("with royal_flush=400")


def test_the_name_says_how_a_list_was_read(book):
    game = book.video_poker(pay_list=[1, 2, 3, 4, 5, 9, 25, 50, "1733.2"])
    assert game.name == "Jacks or Better 9/6 with royal_flush=1733.2, flush=5"
    assert book.video_poker(pay_list="1-2-3-4-6-9-25-50-800").name == book.video_poker().name


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--pays 1-2-3", "has 3 pays, and Jacks or Better 9/6 has 9: high_pair, two_pair"),
        ("--game 'DDB 9/6' --pays 1-1-3-4-5-9-40-50-80-160-160-400-800", "which pay is whose"),
        ("--pays 1-2-3-4-5-8-25-50-4000", "4000/5 for five coins (800 per coin)"),
        ("--pays 4700-50-25-9-6-4-3-2-1", "4700/5 for five coins (940 per coin)"),
        ("--pay royal=4000", "4000/1 for each"),
        ("--pay royal=4.000", "Write 4000 or 4."),
        ("--pay quads=1.000", "Write 1000 or 1."),
        ("--pay royal=9999999999999", "limit of 1,000,000"),
        ("--pay flush=5.3333333333333333", "four decimal places"),
        ("--pay flush=1/3000000", "too fine"),
        ("--pay royal=1000 --pay royal_flush=2000", "given twice"),
        ("--pays 1-2-3-4-6-9-25-x-800", '"x" is not a pay'),
        ("--pay flush=-1", "negative"),
        ("--pay flush=1000001", "limit of 1,000,000"),
        ("--pay flush=1.000001", "too fine"),
        ("--pay wild_royal=25", "no wild cards"),
        ("--min-pair X", "one rank"),
        ("--game FPDW --min-pair T", "pays no pair"),
        ("--game joker-poker-kings-20-7 --strategy-of JoB", "fewer jokers"),
    ],
)
def test_refusals(cli, options, cause):
    assert cause in cli(f"vp return {options}").refusal


def test_a_misspelt_keyword_gets_a_suggestion(book):
    with pytest.raises(InputError, match=r"Did you mean min_pair\?"):
        book.video_poker(minpair="T")


def test_one_in_and_the_return_without_the_royal(cli):
    answer = cli("vp return --format json").json
    assert round(answer["lines"][0]["one_in"], 1) == 40_390.5
    assert (answer["top_line"], round(answer["without_top_line"], 6)) == ("royal_flush", 0.975632)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["NSUD", "double-joker-9-5-4", "reversible"])
def test_a_game_s_own_strategy_gives_its_own_return(book, game):
    own = book.video_poker(game)
    assert own.returns(strategy_of=own) == own.returns()


def test_borrowed_holds_keep_their_frequencies_where_the_lines_are_the_same(book):
    nine_six, eight_five = book.video_poker(), book.video_poker("8/5 jacks")
    pays = [line.pays for line in eight_five.returns().lines]
    chances = [line.probability for line in nine_six.returns().lines]
    expected = sum(pay * chance for pay, chance in zip(pays, chances, strict=True))
    borrowed = eight_five.returns(strategy_of="9/6 jacks").total_return
    assert borrowed == pytest.approx(expected, abs=1e-14)
    assert borrowed < eight_five.returns().total_return


def test_the_range_of_borrowed_holds_is_that_of_their_ties(cli, book):
    answer = cli("vp return --game 'DDB 9/6' --strategy-of JoB --format json").json
    worst, best = answer["total_return_range"]
    assert round(answer["total_return"], 4) == 0.9844
    assert worst <= answer["total_return"] < 0.9861 <= round(best, 4)
    tied = "SELECT hand, weight, hold, ties FROM vp_strategy WHERE game = ? AND len(ties) > 0"
    game, spread = book.video_poker("DDB 9/6"), 0
    for hand, weight, hold, ties in book.sql(tied, ["jacks-or-better-9-6"]).fetchall():
        evs = [each.ev for each in game.holds(hand) if " ".join(each.hold) in (hold, *ties)]
        spread += weight * (max(evs) - min(evs)) / 2_598_960
    assert best - worst == pytest.approx(spread, abs=1e-12)


@pytest.mark.slow
def test_borrowed_holds_across_decks_match_looking_each_hand_up(book, tmp_path):
    """Only four deuces pay, so just the hands' deuces and which of them are held can matter."""
    path = tmp_path / "deuces.toml"
    path.write_text('deuces_wild = true\nlines = [{ hand = "four_deuces", pays = 1 }]')
    [(expected,)] = book.sql("""
        WITH counted AS (
          SELECT weight, len(hand) - len(replace(hand, '2', '')) AS dealt,
            len(hold) - len(replace(hold, '2', '')) AS kept, 5 - (len(hold) + 1) // 3 AS drawn
          FROM vp_strategy WHERE game = 'joker-poker-kings-20-7' AND hand NOT LIKE '%Jk%')
        SELECT sum(weight * list_product(
          [1.0::DOUBLE] || [greatest(drawn - n, 0) / (47 - n) FOR n IN range(4 - kept)]
        )) / 2598960 FROM counted WHERE kept = dealt""").fetchall()
    jokers = book.video_poker("joker-poker-kings-20-7")
    assert book.video_poker(path).returns(strategy_of=jokers).total_return == pytest.approx(
        expected
    )


def test_games_sort_and_filter(cli):
    games = cli("vp games --min-return 100% --wilds deuces --sort return --format json").json
    assert games[0]["game"] == "loose-deuces-17-10"
    assert all(game["deuces_wild"] and game["total_return"] >= 1 for game in games)
    steady = cli("vp games --max-variance 19.2 --sort variance --reverse --format json").json
    assert [game["game"] for game in steady] == ["jacks-or-better-7-5", "jacks-or-better-6-5"]
    assert "write the %" in cli("vp games --min-return 99.5").refusal
