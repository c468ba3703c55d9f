"""Ultimate X and Multi-Strike. The published returns are the Wizard of Odds'."""

import re
from fractions import Fraction

import pytest

from oddsbook.generator.video_poker.bets import solve_bet
from oddsbook.query import InputError, open_book
from oddsbook.schemas.video_poker.model.stock_games import stock_paytable

from .dealer import FLAT, Dealer, agrees

HAND = "Js Jd 3s 7s 9s"
EIGHT_SIX = 'vp ultimate-x --game "8/6 jacks"'
STRIKE = "vp multi-strike --game FPDW --free-rides 8.25%,0.078,7.8%"


@pytest.fixture
def flat(book, tmp_path):
    (tmp_path / "flat.toml").write_text(FLAT)
    return book.video_poker(tmp_path / "flat.toml")


@pytest.mark.parametrize(
    ("game", "plays", "perfect", "single"),
    [
        ("8/6 jacks", 10, 0.9942203177, 0.9938339479),
        ("8/6 jacks", 1, 0.9857303793, 0.9849711867),
        ("9/6 DDB", 10, 0.9986633949, 0.9982533463),
    ],
)
def test_real_machines(cli, game, plays, perfect, single):
    answer = cli(f"vp ultimate-x --format json --plays {plays} --game", game).json
    found = answer["total_return"], answer["single_strategy_return"]
    assert found == pytest.approx((perfect, single), abs=1e-10)


@pytest.mark.slow
def test_one_play_by_value_iteration_with_the_usual_solver(book):
    paytable = stock_paytable("jacks-or-better-8-6")
    game = book.video_poker(paytable.id).ultimate_x(1)
    following, pays = [*game.multipliers.values(), 1], paytable.pays(5)
    worths = dict.fromkeys(following, 0.0)
    for _ in range(8):
        later = [worths[each] for each in following]
        for now in worths:
            values = paytable.values(5).plus([worth / now for worth in later])
            counts = solve_bet(paytable, 5, values=values).combinations()
            ends = zip(counts, pays, later, strict=True)
            worths[now] = sum(n * (now * pay + worth) for n, pay, worth in ends) / sum(counts)
        gain = worths[1]
        worths = {each: worth - gain for each, worth in worths.items()}
    assert gain / 2 == pytest.approx(game.total_return, abs=1e-8)


@pytest.mark.slow
def test_ultimate_x_by_simulation(flat):
    given = {"flush": 6, "straight": 5, "trips": 3, "two pair": 2, "pair": 2}
    game, dealer = flat.ultimate_x(3, multipliers=given), Dealer(flat)
    multipliers, returns = [1, 1, 1], []
    for _ in range(2000):
        hand = dealer.deal()
        held = game.best_hold(hand, sum=sum(multipliers)).hold
        lines = [dealer.draw(hand, held) for _ in multipliers]
        returns.append(sum(m * dealer.pays[n] for m, n in zip(multipliers, lines, strict=True)) / 6)
        multipliers = [game.multipliers.get(line, 1) for line in lines]
    assert agrees(returns, game.total_return)


def test_the_hold_follows_the_multipliers_in_play(cli):
    hand = f"{EIGHT_SIX} --plays 10 Js Jd 3s 7s 9s --format json"
    low, high = (cli(hand + more).json["holds"] for more in ("", " --sum 120"))
    assert (low[0]["hold"], high[0]["hold"]) == (["Js", "3s", "7s", "9s"], ["Js", "Jd"])
    assert (len(low), [each["best"] for each in low[:2]]) == (32, [True, False])


@pytest.mark.slow
def test_multipliers_of_one_give_half_the_usual_game(cli, book):
    usual = book.video_poker().returns()
    ones = (f"--multiplier={each.line}=1" for each in usual.lines[:-1])
    answer = cli("vp ultimate-x --plays 3 --format json", *ones)
    assert answer.json["total_return"] == pytest.approx(usual.total_return / 2)


@pytest.mark.slow
def test_the_single_strategy_s_card(cli, tmp_path):
    card = cli(f"{EIGHT_SIX} --plays 10 --format json --out", tmp_path / "card.md").json
    assert 0 < card["single_strategy_return"] - card["total_return"] < 0.0003
    texts = [rule["text"] for rule in card["rules"]]
    assert texts.index("4 to a flush") < texts.index("3 to a royal")
    assert "| 8 | 40 | ×12 |" in (tmp_path / "card.md").read_text("utf-8")


@pytest.mark.slow
def test_ultimate_x_is_stored_through_its_file(cli, tmp_path):
    file = tmp_path / "mine.toml"
    solved = cli(f"{EIGHT_SIX} --plays 1 --multiplier flush=11 --format json --out", file).json
    with open_book(tmp_path / "book") as book:
        assert "ultimate-x mine" in book.build(paytables=[file])
    with open_book(tmp_path / "book", build_missing=False) as book:
        stored = book.video_poker("mine").ultimate_x()
        assert (stored.total_return, stored.multipliers["flush"]) == (solved["total_return"], 11)
        with pytest.raises(InputError, match="mine has the feature Ultimate X"):
            book.video_poker("8/6 jacks").review([(HAND, "Js Jd", 5, "mine")])
        book.remove_paytable("mine")
    assert [path.stem for path in (tmp_path / "book").rglob("*.parquet")] == ["vp_forms"]


@pytest.mark.slow
def test_a_real_machine_s_multipliers_go_by_its_pays(cli):
    alike = cli("vp ultimate-x --pay full_house=8 --plays 1 --format json")
    assert (round(alike.json["total_return"], 6), alike.err) == (0.98573, "")
    assert "are not known" in cli(f"{EIGHT_SIX} --plays 1 --pay flush=5").refusal


@pytest.fixture
def multiplied(book, tmp_path):
    book.video_poker("8/6 jacks").ultimate_x(1).save(tmp_path / "bar-top.toml")
    return tmp_path / "bar-top.toml"


@pytest.mark.parametrize(
    "line",
    [
        "return --strategy-of",
        "strategy --compare",
        "progressive --game",
        "autoplay --game",
        "multi-strike --free-rides 7%,7%,7% --game",
    ],
)
def test_no_command_plays_ultimate_x_without_its_multipliers(cli, multiplied, line):
    assert "bar-top has the feature Ultimate X" in cli(f"vp {line}", multiplied).refusal


def test_no_line_of_a_file_is_assumed_to_have_no_multiplier(cli, multiplied, tmp_path):
    text = multiplied.read_text()
    (tmp_path / "gap.toml").write_text(re.sub(r", multiplier = \d+", "", text, count=1))
    assert "needs a multiplier" in cli("vp ultimate-x --game", tmp_path / "gap.toml").refusal
    added = "vp ultimate-x --pay four_of_a_kind:7=80 --game"
    assert "would need a multiplier" in cli(added, multiplied).refusal


@pytest.mark.slow
def test_a_file_s_multipliers_hold_for_its_own_plays(cli, multiplied):
    stock = cli(f"{EIGHT_SIX} --plays 1 {HAND} --format json").json
    assert cli(f"vp ultimate-x {HAND} --format json --game", multiplied).json["holds"] == [
        hold | {"ev": pytest.approx(hold["ev"])} for hold in stock["holds"]
    ]
    assert "Returns 98.5730%" in cli("vp ultimate-x --game", multiplied).out
    assert "Its own are for 1-play" in cli("vp ultimate-x --plays 3 --game", multiplied).refusal


def test_multi_strike_s_published_return(cli):
    answer = cli(f"{STRIKE} --format json").json
    assert answer["total_return"] == pytest.approx(1.0088055, abs=5e-8)
    assert sum(each["contribution"] for each in answer["levels"]) == pytest.approx(1.0088055)


def test_certain_free_rides_leave_the_usual_game(book):
    game = book.video_poker()
    expected = game.returns().total_return * Fraction(1 + 2 + 4 + 8, 4)
    assert game.multi_strike([1, 1, 1]).total_return == pytest.approx(expected, abs=1e-14)


def test_low_levels_play_for_a_win(book):
    game = book.video_poker().multi_strike([0.07, 0.07, 0.07])
    hand, royal_draw = "Ts Js Qs Ks 9h", ("Ts", "Js", "Qs", "Ks")
    assert game.best_hold("5s 6d 7h 8c Kh").hold == ("Kh",)
    assert game.best_hold("5s 6d 7h 8c Kh", free_ride=True).hold == ("5s", "6d", "7h", "8c")
    last = game.best_hold(hand, level=4)
    assert (last.hold, last.ev) == (royal_draw, 2 * book.video_poker().best_hold(hand).ev)


@pytest.mark.slow
def test_multi_strike_by_simulation(flat):
    game, dealer, returns = flat.multi_strike([0.3, 0.2, 0.1]), Dealer(flat), []
    for _ in range(3000):
        paid = 0
        for level, chance in enumerate([0.3, 0.2, 0.1, 0], 1):
            hand, is_free = dealer.deal(), dealer.shuffler.random() < chance
            held = game.best_hold(hand, level=level, free_ride=is_free).hold
            pay = dealer.pays[dealer.draw(hand, held)]
            paid += pay * 2 ** (level - 1)
            if not pay and not is_free:
                break
        returns.append(paid / 4)
    assert agrees(returns, game.total_return)


@pytest.mark.slow
def test_a_level_s_card(cli, book):
    card = cli(f"{STRIKE} --level 1 --format json").json
    assert 0 < card["perfect_return"] - card["total_return"] < 0.0003
    game = book.video_poker("FPDW").multi_strike([0.0825, 0.078, 0.078])
    for rule in filter(lambda rule: rule["example"], card["rules"]):
        assert tuple(rule["hold"]) in [h.hold for h in game.holds(rule["example"]) if h.best]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{EIGHT_SIX} --plays 11", "1 to 10 plays"),
        (EIGHT_SIX, "needs its number of plays"),
        (f"{EIGHT_SIX} --plays 4", "Known are those of Jacks or Better, Bonus Poker"),
        (f"{EIGHT_SIX} --plays 1 --multiplier flush=0", "from 1 to 25"),
        (f"{EIGHT_SIX} --plays 1 --multiplier flush=2.5", "whole number"),
        (f"{EIGHT_SIX} --plays 1 --multiplier flush", "LINE=N"),
        (f"{EIGHT_SIX} --plays 1 --multiplier wild_royal=2", "has no line"),
        (f"{EIGHT_SIX} --plays 1 --multiplier fh=2 --multiplier full_house=3", "twice"),
        (f"{EIGHT_SIX} --plays 10 As Ks Qs Js 2d --sum 121", "10 to 120"),
        (f"{EIGHT_SIX} --plays 1 {HAND} --sum 5", "nearest sums are 4 and 7"),
        (f"{EIGHT_SIX} --plays 4 --multiplier royal=2", "for each of straight_flush, four_of"),
        (f"{EIGHT_SIX} --plays 1 {HAND} --notation words", "not both"),
        (f"{EIGHT_SIX} --plays 1 --out x.toml --title Mine", "not for a paytable file"),
        ("vp multi-strike --free-rides 1,1,1", "write the %"),
        (f"{EIGHT_SIX} --plays 10 --sum 30", "Add its five cards"),
        (f"{EIGHT_SIX} --plays 10 --coins 3", "only at ten coins"),
        (f"{EIGHT_SIX} --plays 10 As Ks Qs Js 2d --strategy", "not both"),
        ("vp ultimate-x --game sequential --plays 1 --multiplier flush=2", "sequential royal"),
        (f"{STRIKE} --level 5", "levels 1 to 4"),
        (f"{STRIKE} As Ks Qs Js 2d --level 4 --free-ride", "has no Free Ride"),
        ("vp multi-strike --free-rides 0.07,0.07", "first three levels, not 2"),
        ("vp multi-strike --free-rides 7,7,7", "write the %"),
        ("vp multi-strike --free-rides 7%,7%,107%", "from 0 to 1"),
    ],
)
def test_refusals(cli, line, cause):
    assert cause in cli(line).refusal
