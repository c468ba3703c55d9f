import csv
import random
import subprocess
import sys

import pytest

from oddsbook.query import InputError
from oddsbook.schemas.cards import spell

ROYAL_OR_FLUSH = "2s 3h Ts Js Qs"
LOG = """hand,held
2s 3h Ts Js Qs,Ts Js Qs
2s 3h Ts Js Qs,2s Ts Js Qs
Ah Kh Qh Jh Th,-
Tc Td Jh Qh Ks,Td Jh Qh Ks
Tc Td Jh Qh Ks,Tc Jh Qh Ks
"""


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "log.csv"
    path.write_text(LOG)
    return path


@pytest.mark.slow
def test_a_review_agrees_with_looking_up_each_hand(book):
    rng, game = random.Random(5), book.video_poker("FPDW")
    hands = [[spell(card) for card in rng.sample(range(52), 5)] for _ in range(200)]
    plays = [(hand, game.holds(hand)[0], rng.choice(game.holds(hand)[:3])) for hand in hands]
    review = game.review([(hand, held.hold[::-1]) for hand, _, held in plays], top=200)
    shares = [1 - held.ev / best.ev for _, best, held in plays if not held.best]
    assert review.right == 200 - len(shares)
    assert review.errors.minor == sum(share <= 0.05 for share in shares) > 0
    assert review.errors.serious == sum(share > 0.2 for share in shares) > 0
    assert review.ev_possible == pytest.approx(sum(best.ev for _, best, _ in plays))
    assert review.ev_achieved == pytest.approx(sum(held.ev for _, _, held in plays))
    cost = review.ev_possible - review.ev_achieved
    assert review.expected_return == pytest.approx(game.returns().total_return - cost / 200)
    costs = [mistake.cost_coins for mistake in review.mistakes]
    assert (len(costs), costs) == (len(shares), sorted(costs, reverse=True))
    assert sum(costs) == pytest.approx(review.cost_coins) == pytest.approx(5 * cost)
    for mistake in review.mistakes:
        _, best, held = plays[mistake.line - 1]
        assert (mistake.best_hold, mistake.held) == (best.hold, held.hold)
        assert (mistake.best_ev, mistake.ev) == (best.ev, held.ev)


@pytest.mark.slow
@pytest.mark.parametrize("changes", [{}, {"pays": {"two_pair": 1}}], ids=["stored", "what-if"])
def test_each_hand_is_graded_at_its_own_bet(book, changes):
    games = [book.video_poker(coins=coins, **changes) for coins in (1, 5)]
    holds = ["Ts Js Qs", "2s Ts Js Qs"]
    review = games[1].review([(ROYAL_OR_FLUSH, held, bet) for held in holds for bet in (1, None)])
    assert [(mistake.line, mistake.coins) for mistake in review.mistakes] == [(4, 5), (1, 1)]
    assert review.bets == (1, 5)
    returns = [game.returns().total_return for game in games]
    assert review.perfect_return == pytest.approx(sum(returns) / 2)


def test_the_order_of_the_hand_counts_for_a_sequential_royal(book):
    game = book.video_poker("jacks-or-better-9-6-sequential-royal")
    review = game.review([("Ts Js Qs Jh 3d", "Qs Js Ts"), ("Qs Js Ts Jh 3d", "Ts Js Qs")])
    assert [(mistake.line, mistake.best_hold) for mistake in review.mistakes] == [(2, ("Js", "Jh"))]


@pytest.mark.slow
def test_the_command_in_each_format(cli, log):
    lines = cli("vp review", log).out.splitlines()
    assert lines[0] == "3 of 5 hands right   Jacks or Better 9/6, 5 coins"
    answer = cli("vp review --format json --top 1", log).json
    assert (answer["hands"], answer["errors"]) == (5, {"minor": 0, "moderate": 1, "serious": 1})
    assert answer["ev_possible"] == pytest.approx(800 + 2 * 1599 / 1081 + 2 * 41 / 47)
    assert [(mistake["line"], mistake["held"]) for mistake in answer["mistakes"]] == [(4, [])]
    rows = list(csv.DictReader(cli("vp review --format csv", log).out.splitlines()))
    assert [(row["line"], row["grade"]) for row in rows] == [("4", "serious"), ("3", "moderate")]
    assert "Costs" not in cli("vp review --top 0", log).out
    assert "0 or more" in cli("vp review --top -1", log).refusal


def test_faultless_play_claims_no_precision(cli, log):
    log.write_text("hand,held\n" + "Ah Kh Qh Jh Th,Ah Kh Qh Jh Th\n" * 2)
    shown = cli("vp review", log).out
    assert "no mistake" in shown
    assert "±" not in shown


@pytest.mark.slow
def test_a_dash_reads_stdin(book):
    book.video_poker().returns()
    command = [sys.executable, "-m", "oddsbook.query.cli", "vp", "review", "-", "--format", "csv"]
    done = subprocess.run(command, input=LOG.encode("utf-16"), capture_output=True, check=True)
    assert len(done.stdout.splitlines()) == 3


@pytest.mark.parametrize(
    ("pairs", "message"),
    [([], "no hands"), ([ROYAL_OR_FLUSH], "Row 1: Give"), ([(5, "")], "as text"), (5, "A log is")],
)
def test_bad_pairs_are_refused(book, pairs, message):
    with pytest.raises(InputError, match=message):
        book.video_poker().review(pairs)


def test_each_row_is_graded_in_its_own_game_and_at_its_own_bet(book, cli, tmp_path):
    rows = [
        {"Game": "FPDW", "Bet": 5, "Hand": "2c 2d 9h Ts Js", "Held": "2c 2d Ts Js"},
        {"Game": "9/6 JoB", "Bet": 1, "Hand": ROYAL_OR_FLUSH, "Held": "2s Ts Js Qs"},
        {"Game": "", "Bet": 5, "Hand": ROYAL_OR_FLUSH, "Held": "2s Ts Js Qs"},
    ]
    with (tmp_path / "trip.csv").open("w", newline="") as file:
        csv.writer(file).writerows([rows[0], *map(dict.values, rows)])
    review = book.video_poker().review(rows)
    assert [(game.game, game.hands, game.right) for game in review.games] == [
        ("jacks-or-better-9-6", 2, 1),
        ("deuces-wild-full-pay", 1, 1),
    ]
    document = cli("vp review --format json", tmp_path / "trip.csv").json
    assert document["games"] == list(map(vars, review.games))
    assert "Deuces Wild full pay" in cli("vp review", tmp_path / "trip.csv").out
    with pytest.raises(InputError, match='Row 1: There is no game "keno"'):
        book.video_poker().review([rows[0] | {"Game": "keno"}])
