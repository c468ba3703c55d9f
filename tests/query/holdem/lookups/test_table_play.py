"""Push or fold for two to nine players."""

import duckdb
import numpy as np
import pytest

from oddsbook.generator.holdem.push_fold.full_table import solve_full_table
from oddsbook.generator.holdem.push_fold.orders import order_chances
from oddsbook.query import open_book
from oddsbook.schemas.holdem.model.push_fold import Stakes, positions_of, spots_of
from oddsbook.schemas.holdem.tables.table_plays import STORED_CHARTS, chart_with
from oddsbook.schemas.holdem.tables.three_way import ORDERS_RECIPE, THREE_WAY_ORDERS
from tests.dealt_tables import Deals, mean_and_error

SIX = "holdem pushfold --players 6 --stack 10 --ante 12.5%"
# From a separate prototype of the same model, good to 0.015: each seat's pushes, and the big
# blind's calls of each.
REFERENCE = [
    (6, 0.125, [0.22, 0.27, 0.327, 0.41, 0.693], [0.182, 0.225, 0.27, 0.324, 0.5]),
    pytest.param(
        *(9, 0, [0.095, 0.108, 0.131, 0.153, 0.198, 0.257, 0.328, 0.584]),
        [0.059, 0.063, 0.083, 0.1, 0.134, 0.184, 0.243, 0.373],
        marks=pytest.mark.slow,
    ),
]


@pytest.fixture(scope="module")
def chances(book):
    return order_chances(book._store.stored(ORDERS_RECIPE).whole(THREE_WAY_ORDERS))


def test_seats_and_spots():
    assert positions_of(2) == ("SB", "BB")
    assert positions_of(8) == ("UTG", "UTG+1", "LJ", "HJ", "CO", "BTN", "SB", "BB")
    assert [len(spots_of(players)) for players in (2, 3, 9)] == [2, 6, 128]


@pytest.mark.parametrize(("players", "ante", "pushes", "calls"), REFERENCE)
def test_the_reference_shares(book, players, ante, pushes, calls):
    play, openers = (
        book.holdem.push_fold_table([10] * players, ante=ante),
        positions_of(players)[:-1],
    )
    assert [play.spot(seat).share for seat in openers] == pytest.approx(pushes, abs=0.015)
    assert [play.spot("BB", seat).share for seat in openers] == pytest.approx(calls, abs=0.015)
    assert 0 < play.exploitability < 0.002
    assert sum(play.evs) == pytest.approx(0, abs=1e-6)


@pytest.mark.slow
@pytest.mark.parametrize(
    "stakes",
    [
        Stakes((10,) * 6, 0.125),
        Stakes((12, 3, 20, 7), 0, 1, (50, 30, 20, 10, 0), (4, 2, 8, 4), (15,)),
    ],
    ids=["chips", "prizes and bounties"],
)
def test_real_cards_at_every_seat_bear_the_model_out(book, stakes):
    play = book.holdem.push_fold_table(**stakes._asdict())
    deals, left_out = Deals(play, 300_000, seed=1), 0.05 * stakes.big_blind_worth
    means, errors = mean_and_error(deals.worths())
    assert (abs(means - play.evs) < 4 * errors + left_out / 2).all()
    assert play.exploitability < 0.002 * stakes.big_blind_worth
    for where in ("CO",), ("SB",), ("BTN", "CO"), ("BB", "BTN"), ("SB", "CO BTN"), ("BB", "CO SB"):
        surplus, error = mean_and_error(deals.surplus(play.spot(*where), blindly=True))
        assert abs(surplus) < 4 * error + left_out, where


@pytest.mark.slow
def test_the_model_of_a_full_table_gives_the_exact_heads_up_game(book, chances):
    [found] = solve_full_table(chances, Stakes((10, 20), 0.1, 1))
    exact = book.holdem.push_fold_table([10, 20], ante=0.1, bb_ante=1)
    assert found.evs == pytest.approx(exact.evs, abs=2e-4)
    assert found.gains == pytest.approx(
        np.array([[*it.gains.values()] for it in exact.spots]), abs=0.05
    )


@pytest.mark.slow
def test_a_smaller_table_is_the_later_seats_of_a_larger_one(chances):
    *_, later, _ = solve_full_table(chances, Stakes((15,) * 5, 0, 1))
    *_, alone = solve_full_table(chances, Stakes((15,) * 4, 0, 1))
    assert later.evs == pytest.approx(alone.evs, abs=1e-3)
    assert abs(later.frequencies - alone.frequencies).mean() < 0.002


def test_every_size_of_table_has_its_stored_charts():
    for players in range(2, 10):
        assert all(chart_with(Stakes((20,) * players, 0, bb_ante)) for bb_ante in (0, 1))
        assert bool(chart_with(Stakes((2,) * players, 0.125))) == (players in (6, 9))
    assert not chart_with(Stakes((10.5,) * 9))
    assert len({chart.recipe().key for chart in STORED_CHARTS}) == len(STORED_CHARTS)


@pytest.mark.slow
def test_one_stack_is_solved_as_the_chart_has_it_and_builds_no_chart(book, tmp_path):
    with open_book(tmp_path) as empty:
        empty._store.does_without = lambda recipe: False
        empty._store.path_of = book._store.path_of  # This spares counting the orders again.
        solved = empty.holdem.push_fold_table([10] * 6, ante=0.125)
    assert not list(tmp_path.iterdir())
    stored = book.holdem.push_fold_table([10] * 6, ante=0.125)
    assert [it.share for it in solved.spots] == pytest.approx([it.share for it in stored.spots])


def test_a_plain_client_reads_the_charts_that_were_built(book):
    query = """SELECT hand, frequency, gain FROM holdem_push_fold_tables
        WHERE (players, stack, ante, bb_ante, position, facing) = (?, 10, ?, 0, ?, ?)"""
    book.build()
    with duckdb.connect(book.path / "oddsbook.duckdb", read_only=True) as client:
        for players, ante, *where in (
            (6, 0.125, "CO", ""),
            (6, 0.125, "BB", "LJ SB"),
            (2, 0, "BB", "SB"),
        ):
            spot = book.holdem.push_fold_table([10] * players, ante=ante).spot(*where)
            hands, often, gains = zip(
                *client.execute(query, [players, ante, *where]).fetchall(), strict=True
            )
            assert dict(zip(hands, often, strict=True)) == pytest.approx(spot.frequencies)
            assert dict(zip(hands, gains, strict=True)) == pytest.approx(spot.gains)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stacks", "shares"), [("10,10", (0.739, 0.566)), ("10,20", (0.71, 0.532))]
)
def test_a_big_blind_with_more_chips_antes_out_of_those(cli, stacks, shares):
    answer = cli(f"holdem pushfold --stacks {stacks} --bb-ante 1 --format json").json
    assert (answer["push_share"], answer["call_share"]) == pytest.approx(shares, abs=0.0005)
    assert [spot["share"] for spot in answer["spots"]] == pytest.approx(shares, abs=0.0005)


@pytest.mark.slow
def test_a_bounty_widens_the_calls_of_a_player_who_covers(book):
    calls = (
        book.holdem.push_fold_table([8, 20], bounties=bounties).spot("BB", "SB").share
        for bounties in (None, [5])
    )
    assert next(calls) + 0.1 < next(calls)


@pytest.mark.parametrize(
    "options",
    [
        "--players 6 --stack 8000 --blinds 400/800 --ante 100 --position bb --facing 'SB, cutoff'",
        "--stacks 8k 8k 8k 8k 8k 8k --blinds 400/800 --ante 12.5% --position 'big blind' "
        "--facing CO --facing SB",
        "--players 6 --stack 10bb --blinds 1,000/2,000 --ante 250 --position BB --facing co/sb",
    ],
)
def test_chips_and_other_spellings_give_the_same_spot(cli, options):
    [spot] = cli(f"holdem pushfold {options} --format json").json["spots"]
    assert (spot["seat"], spot["position"], spot["all_in"]) == (5, "BB", [2, 4])
    assert spot in cli(SIX, "--format", "json").json["spots"]


def test_an_answer_leads_with_the_play(cli):
    assert cli(f"{SIX} --position UTG").out.startswith("LJ pushes 22.")
    assert cli(f"{SIX} Ad 5c --position CO").out.startswith("A5o: push as CO, first in")
    assert cli(f"{SIX} 72o --position BB --facing CO").out.startswith("72o: fold as BB against CO")
    assert "Approximate" in cli(SIX).out
    assert len(cli(f"{SIX} --format csv").out.splitlines()) == 1 + 40 * 169


def test_a_sheet_has_the_pushes_and_then_the_calls(book):
    sheet = book.holdem.push_fold_table([10] * 6, ante=0.125).sheet(title="Mine")
    pushes, calls = sheet.render("md").decode().split("# Mine")[1:]
    assert (pushes.count(" pushes "), calls.count(" is all in"), calls.count("| BB: ")) == (5, 5, 5)
    assert sheet.render("pdf").count(b"/Type/Page/") == 2


def test_a_chart_of_stacks_has_the_largest_and_marks_gaps(book, cli):
    pushes, calls = book.holdem.push_fold_chart(2).spots
    assert (pushes.largest["63s"], pushes.largest["AA"], pushes.largest["32o"]) == (7.1, 20, None)
    assert {"63s", "53s"} <= set(pushes.gaps) - set(calls.gaps)
    assert "| 63s 7.1\\* |" in book.holdem.push_fold_chart(2).sheet().render("md").decode()
    [button] = cli(
        "holdem pushfold --players 6 --stack 10-11 --ante 0.125 --position BTN --format json"
    ).json["spots"]
    at_ten = book.holdem.push_fold_table([10] * 6, ante=0.125).spot("BTN").frequencies
    for hand, spans in button["spans"].items():
        assert any(low <= 10 <= high for low, high in spans) == (at_ten[hand] >= 0.5)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "--stack 10 for equal"),
        ("--stack 5 --stacks 5,5,5", "--stack 10 for equal"),
        ("--stacks 5", "2 to 9 stacks, not 1"),
        ("--stacks 1,2,3,4,5,6,7,8,9,10", "2 to 9 stacks, not 10"),
        ("--players 10 --stack 5", "2 to 9 players"),
        ("--players 4 --stacks 5,5,5", "has 3 stacks"),
        ("--stacks 50%,30%,20%", "takes big blinds"),
        ("--stacks 5,5,5000", "--blinds"),
        ("--stacks 5bb,4000 --blinds 400/800", "after every amount"),
        ("--stack 8000 --blinds 400/800/100", "--ante"),
        ("--stack 8000 --blinds 800/400", "smaller first"),
        ("--stacks 5,5,5 --payouts 10,10,10", "nothing to play for"),
        ("--stacks 5,5,5 --bb-ante 100", "leaves nothing"),
        ("--stack 5 --payouts 70,30", "last two players"),
        ("--stacks 5,5,5 --other-stacks 9,9", "Add --payouts"),
        (f"--stacks 5,5,5 --payouts 9,8 --other-stacks {'9,' * 247}9", "limit of 247"),
        ("--stacks 5,5 --payouts 500,300 --bounties 50,100", "Write 50100, or 50 100"),
        ("--stack 8k --blinds 400/800 --payouts 5,3 --other-stacks 12,500", "one amount or two"),
        ("--stack 10 --blinds 400/800", "write them as 10bb"),
        ("--stacks 5,5,5 --bounties $5", "need --payouts"),
        ("--stacks 5,5,5 --bounties 1,2", "each of the 3 seats"),
        ("--players 6 --stack 5 --position UTG+1", "LJ, HJ, CO, BTN, SB and BB"),
        ("--players 6 --stack 5 --position BB", "--facing SB"),
        ("--players 6 --stack 5 --position CO --facing SB", "does not act earlier"),
        ("--players 6 --stack 5 --position BB --facing LJ,HJ,CO", "or two"),
        ("--players 6 --stack 5 --facing CO", "--position"),
        ("--stack 20-2", "smaller stack first"),
        ("--stack 2-31", "from 1 to 30"),
        ("--stack 2.5-9", "whole big blinds"),
        ("--players 3 --stack 2-9 --payouts 5,3,2", "is for chips"),
        ("--players 9 --stack 9 --out a.docx", "must end in"),
        ("QQ+ --stacks 5,5,5", "is a range"),
        ("AA --stack 5 --out a.png", "every hand"),
    ],
)
def test_refusals(cli, options, cause):
    assert cause in cli(f"holdem pushfold {options}").refusal
