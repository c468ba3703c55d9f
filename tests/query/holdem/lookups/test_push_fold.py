import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest

from oddsbook.generator.solvers import solve
from oddsbook.schemas.holdem.model.hands import hand_classes
from oddsbook.schemas.holdem.model.push_fold import Stakes
from oddsbook.schemas.holdem.tables.push_fold import PUSH_FOLD, what_if_recipe
from oddsbook.schemas.support.errors import InputError

from ....schemas.holdem.model.test_range_writing import read_back

CLASSES = sorted(hand_classes())


@pytest.fixture(scope="module")
def referee(book):
    """Plays out the game tree from the public table of classes, sharing no code with the solver."""
    rows = book.sql("SELECT matchups, equity FROM holdem_classes ORDER BY hero, villain").fetchall()
    matchups, equity = np.array(rows).T.reshape(2, 169, 169)
    chance = matchups / (1326 * 1225)

    def check(result):
        push, call = (np.array([each[c] for c in CLASSES]) for each in (result.push, result.call))
        assert 0 <= min(*push, *call) <= max(*push, *call) <= 1
        # What the small blind wins at each of the three endings.
        folded = -min(result.stack, result.ante + 0.5)
        stolen = min(result.stack, result.ante + 1)
        called = equity * 2 * result.stack - result.stack

        pushing = (chance * (call * called + (1 - call) * stolen)).sum(axis=1)
        folding = (chance * folded).sum(axis=1)
        faced = chance * push[:, None]
        calling, yielding = (faced * called).sum(axis=0), (faced * stolen).sum(axis=0)
        at_most = np.maximum(pushing, folding).sum()
        at_least = np.minimum(calling, yielding).sum() + ((1 - push) * folding).sum()

        assert [at_least, at_most] == pytest.approx([result.sb_ev] * 2, abs=1e-10)
        assert 0 <= result.exploitability < 1e-10
        for gains, expected in [
            (result.push_gain, (pushing - folding) / chance.sum(axis=1)),
            (result.call_gain, (yielding - calling) / faced.sum(axis=0)),
        ]:
            assert np.allclose([gains[name] for name in CLASSES], expected, rtol=0, atol=1e-9)

    return check


@pytest.mark.parametrize(
    ("stack", "push_share", "call_share", "sb_ev"),
    [
        (5, 0.714839, 0.620679, 0.0562007),
        (10, 0.582838, 0.373764, -0.0453708),
        (20, 0.40237, 0.217251, -0.1831897),
    ],
)
def test_reference_figures(cli, stack, push_share, call_share, sb_ev):
    answer = cli(f"holdem pushfold --stack {stack} --format json").json
    assert answer["push_share"] == pytest.approx(push_share, abs=5e-7)
    assert answer["call_share"] == pytest.approx(call_share, abs=5e-7)
    assert answer["sb_ev"] == pytest.approx(sb_ev, abs=5e-8)


@pytest.mark.slow
def test_no_best_response_gains_at_any_stored_stack(book, referee):
    stacks = book.sql("SELECT stack FROM holdem_push_fold_summary").fetchall()
    assert stacks == [(tenths / 10,) for tenths in range(10, 251)]
    for (stack,) in stacks:
        referee(book.holdem.push_fold(stack))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stack", "ante"),
    [(10, 0.125), (7.77, 0), (3, 1), (1.01, 0), (0.8, 0), (0.01, 0), (1, 0.99), (1000, 0)],
)
def test_no_best_response_gains_in_a_what_if(book, referee, stack, ante):
    result = book.holdem.push_fold(stack, ante=ante)
    assert (result.stack, result.ante) == (stack, ante)
    referee(result)


def test_solving_again_gives_the_stored_bits(book):
    stored = book.sql("FROM holdem_push_fold WHERE stack = 12.3").fetchall()
    solved = solve(what_if_recipe([Stakes((each, each)) for each in [12.3]]))[PUSH_FOLD].to_pylist()
    assert [tuple(row.values()) for row in solved] == stored


def test_hands_return_to_the_pushing_range_as_the_stack_grows(book):
    query = "SELECT hand, list(push ORDER BY stack) FROM holdem_push_fold GROUP BY hand"
    pushes = dict(book.sql(query).fetchall())
    returning = {
        hand for hand, each in pushes.items() if any(b > a + 0.01 for a, b in pairwise(each))
    }
    assert {"63s", "53s", "43s"} <= returning
    assert set(pushes["AA"]) == {1}


@pytest.mark.parametrize(("stack", "ante"), [(0.5, 0), (0.2, 0), (1.1, 0.6)])
def test_players_who_are_all_in_by_posting_never_fold(book, stack, ante):
    result = book.holdem.push_fold(stack, ante=ante)
    assert (result.push_share, result.call_share) == (1, 1)
    assert result.sb_ev == pytest.approx(0, abs=1e-12)
    assert "neither player has a choice" in result.notes[0]


def test_with_nothing_to_call_a_push_is_a_matter_of_pot_odds(book):
    result = book.holdem.push_fold(1)
    equities = book.holdem.chart().equities
    assert result.call_share == 1
    assert result.push_gain == pytest.approx({hand: 2 * e - 0.5 for hand, e in equities.items()})
    assert "nothing more to call" in result.notes[0]


@pytest.mark.parametrize("stack", [1, 2.5, 10, 17.3, 25])
def test_the_ranges_read_back(book, stack):
    result = book.holdem.push_fold(stack)
    assert read_back(result.push_range) == pytest.approx(result.push, abs=5e-5)
    assert read_back(result.call_range) == pytest.approx(result.call, abs=5e-5)


def test_amounts_may_be_written_in_several_ways(cli, book):
    answer = cli("holdem pushfold --stack '10 BB' --ante 1/8 --format json").json
    assert (answer["stack"], answer["ante"]) == (10, 0.125)
    for stack in (Fraction(101, 10), Decimal("10.1"), np.float64(10.1), 101 * 0.1):
        assert book.holdem.push_fold(stack) == book.holdem.push_fold(10.1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--stack 0", "0.01 to 1,000 big blinds, not 0."),
        ("--stack -3", "not -3."),
        ("--stack 15,000", "--blinds"),
        ("--stack nan", "--stack takes a number"),
        ("--stack 7,5", 'not "7,5"'),
        ("--stack 10 --ante lots", "--ante takes a number of big blinds"),
        ("--stack 10 --ante -0.1", "An ante is 0 or more"),
        ("--stack 10 --ante 10", "leaves nothing"),
    ],
)
def test_impossible_stakes_get_one_line(cli, options, message):
    assert message in cli(f"holdem pushfold {options}").refusal


@pytest.mark.parametrize("amount", ["10", None, True, float("nan"), float("inf")])
def test_python_takes_only_numbers(book, amount):
    with pytest.raises(InputError, match="stack is a number"):
        book.holdem.push_fold(amount)
    with pytest.raises(InputError, match="ante is a number"):
        book.holdem.push_fold(10, ante=amount)


@pytest.mark.slow
def test_a_stored_stack_loads_no_heavy_library(book):
    book.holdem.push_fold(10)
    command = [sys.executable, "-X", "importtime", "-m", "oddsbook.query.cli"]
    run = subprocess.run(
        [*command, "holdem", "pushfold", "--stack", "9.3"], capture_output=True, check=True
    )
    loaded = {line.split("|")[-1].strip() for line in run.stderr.decode().splitlines()}
    assert "duckdb" in loaded
    assert loaded.isdisjoint({"numpy", "numba", "polars", "pyarrow", "highspy"})


def test_one_hand_has_its_evs_and_the_stacks_at_which_it_changes(book, cli):
    play, hand = book.holdem.push_fold(7), cli("holdem pushfold 6h 3h --stack 7 --format json").json
    assert (hand["hand"], hand["push"], hand["call"]) == ("63s", 1, 0)
    assert hand["push_ev"] - hand["sb_fold_ev"] == pytest.approx(play.push_gain["63s"])
    assert (hand["sb_fold_ev"], hand["bb_fold_ev"]) == (-0.5, -1)
    assert (hand["push_stacks"][0], hand["push_stacks"][-1][1]) == ([1, 2.3], 7.1)
    assert book.holdem.push_fold_hand("AA", 3).call_stacks == ((1, 25),)


@pytest.mark.slow
def test_a_big_blind_ante_is_dead_money_from_one_stack(book):
    """Each risks 9 for a pot of 19, and a fold costs the big blind 2."""
    play = book.holdem.push_fold(10, bb_ante=1)
    equity = book.holdem.equity("K7o", play.push_range).players[0].equity
    assert play.call_gain["K7o"] == pytest.approx(19 * equity - 10 + 2, abs=1e-3)
    assert play.exploitability < 1e-12
    assert play.push_share > book.holdem.push_fold(10).push_share
