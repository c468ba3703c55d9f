"""Changed pays, the shorthand, borrowed strategies and the list of games."""

import pytest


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


def test_double_bonus_from_its_glass(cli):
    line = "vp return --game '10/7 DB' --pays 800-50-160-80-50-9-6-4-3-1-1"
    assert cli(line).out.startswith("Returns 96.3754%")


def test_a_one_coin_list_is_named_with_both_of_its_royals(book):
    game = book.video_poker("joker-poker-kings-20-7", pay_list="400/200/100/50/20/7/5/3/2/1/1")
    assert game.name.endswith("with royal_flush=800 (400 below five coins)")
    assert [game.at(coins).best_hold("As Ks Qs Js Ts").ev for coins in (1, 5)] == [400, 800]
    flat = book.video_poker(pay_list="2000/5-50-25-9-6-4-3-2-1")
    assert flat.name.endswith("with royal_flush=400")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--pays 1-2-3", "has 3 pays, and Jacks or Better 9/6 has 9: high_pair, two_pair"),
        ("--game 'DDB 9/6' --pays 1-1-3-4-5-9-40-50-80-160-160-400-800", "which pay is whose"),
        ("--pays 1-2-3-4-5-8-25-50-4000", "4000/5 for five coins (800 per coin)"),
        ("--pays 4700-50-25-9-6-4-3-2-1", "4700/5 for five coins (940 per coin)"),
        ("--pay royal=4000", "4000/1 for each"),
        ("--pay royal=2000", "2000/5 for five coins (400 per coin)"),
        ("--game 'jacks 9/6/2000'", "2000/5 or 2000/1 for royal_flush"),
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
