"""The review of hand histories."""

import csv
import io
from dataclasses import replace

import duckdb
import numpy as np
import pytest
from hypothesis import given, strategies as st

from oddsbook.generator.holdem.runouts.side_pots import pot_shares
from oddsbook.query import InputError
from oddsbook.query.holdem.parsing.histories.files import Unread, hands_in
from oddsbook.query.holdem.verify import brute_force
from oddsbook.schemas.cards import spell
from tests.query.holdem.histories import (
    ODD_NAME,
    RAKED_FLOP,
    SIDE_POT,
    SIDE_POT_IN_PHH,
    heads_up_in_phh,
)


@pytest.fixture
def review(book, tmp_path):
    def run(text, name="hands.txt", encoding="utf-8", **options):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return book.holdem.review(tmp_path / name, **options)

    return run


@pytest.mark.slow
def test_side_pots_are_worth_what_every_board_pays(review):
    queens, sevens, ace = brute_force.places_on_every_board("QdQs", "7h7d", "2cAd")
    main = np.mean((queens >= np.maximum(sevens, ace)) / (1 + (queens == sevens) + (queens == ace)))
    side = np.mean((queens >= sevens) / (1 + (queens == sevens)))
    [all_in] = review(SIDE_POT).all_ins
    assert (all_in.hand_id, all_in.time, all_in.street) == ("101", "2026-03-01 09:05:00", "preflop")
    assert (all_in.player, all_in.won, all_in.equity) == ("Me Too", -500, pytest.approx(main))
    assert all_in.expected == pytest.approx(10800 * main + 6000 * side - 6500)


def test_every_player_s_figures_add_up_to_the_folded_antes(review):
    results = [review(SIDE_POT, player=name).all_ins[0] for name in ("Ann", "Me Too", ODD_NAME)]
    assert [each.won for each in results] == [-6500, -500, 7300]
    assert sum(each.expected for each in results) == pytest.approx(300)
    assert review(SIDE_POT, player="Me").all_ins == ()


def test_a_raked_pot_on_the_flop(review, book):
    equity = book.holdem.equity("AhKh", "QsQd", board="Qh7h2c").players[0].equity
    [all_in] = review(RAKED_FLOP).all_ins
    assert (all_in.street, all_in.won, all_in.currency, all_in.big_blind) == (
        "flop",
        989.5,
        "$",
        10,
    )
    assert (all_in.equity, all_in.expected) == pytest.approx((equity, 1990 * equity - 1000.5))


@given(st.permutations(range(52)), st.integers(2, 5), st.sampled_from([3, 4, 5]))
def test_the_share_of_the_main_pot_is_the_equity(book, cards, players, dealt):
    hands, board = [cards[2 * at : 2 * at + 2] for at in range(players)], cards[-dealt:]
    typed = ("".join(map(spell, hand)) for hand in hands)
    equity = book.holdem.equity(*typed, board=list(map(spell, board))).players[0].equity
    assert pot_shares(hands, board, [range(players), [0], [1]]) == pytest.approx([equity, 1, 0])


@pytest.mark.parametrize(
    "result", ["", "finishing_stacks = [13500, 6000, 10800, 8900, 8900, 8900]"]
)
def test_phh_gives_what_the_text_gives(review, result):
    text, phh = review(SIDE_POT), review(SIDE_POT_IN_PHH + result, "hand.phh")
    assert phh.all_ins == (replace(text.all_ins[0], time=""),)
    assert phh.decisions == (replace(text.decisions[0], time=""),)


@pytest.mark.parametrize(
    ("newline", "encoding"),
    [("\r\n", "utf-8-sig"), ("\r", "utf-8"), ("\n\n", "utf-16"), ("\n", "cp1252")],
)
def test_files_as_people_save_them(review, newline, encoding):
    both = f"My hands\n\n{SIDE_POT}\n*********** # 2 **************\n{RAKED_FLOP}".replace(
        "Ann", "Zoë"
    )
    found = review(both.replace("\n", newline), encoding=encoding)
    assert (found.hands, found.skipped) == (2, ())
    assert [each.hand_id for each in found.all_ins] == ["HD7", "101"]


def test_a_name_after_a_long_start_of_plain_letters(review):
    start = "".join(RAKED_FLOP.replace("HD7", f"HD{number}") for number in range(100))
    assert review(start + SIDE_POT.replace("Ann", "Zoë"), player="Zoë").played == 1


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Hold'em No Limit", "Omaha Pot Limit", "no-limit Hold'em"),
        ("Hold'em No Limit", "6+ Hold'em No Limit", "no-limit Hold'em"),
        ("Total pot 16800", "Total pot 16900", "put in 16800, but the total pot is 16900"),
        ("collected 6000", "collected 6001", "come to 16801"),
        ("won (6000)", "won (600)", "the summary says 600"),
        ("bet (13500)", "bet (13400)", "13500 was not called"),
        ("calls 5600", "calls 5700", "puts in 5700, with 5600 left"),
        ("Dee: posts the ante 100\n", "", "put in 16700"),
        ("Dee: folds \n", "", "stops before the hand is over"),
        ("*** RIVER *** [8h Kd 2s 6s] [As]", "", "board in its summary"),
        ("*** SUMMARY ***", "", "before its summary"),
        ("6s", "Qd", "Qd is dealt twice"),
        ("[6s]", "[6d]", "board in its summary"),
        ("[6s]", "[6x]", "not a card"),
        ("Me: folds", "Me: folds\nMe: checks", "acts after folding"),
        ("*** SHOW DOWN ***", "Ann cashed out the hand for $1", "cashed out"),
        ("Me: folds", "Me: folds" + "\nchat" * 1000, "1,000 lines"),
    ],
)
def test_a_hand_that_does_not_add_up_is_skipped_whole(review, old, new, reason):
    found = review(SIDE_POT.replace(old, new) + RAKED_FLOP)
    [skipped] = found.skipped
    assert (skipped.hand_id, reason in skipped.reason) == ("101", True), skipped.reason
    assert (found.hands, len(found.all_ins), found.decisions) == (1, 1, ())


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"NT"', '"PO"', "no-limit"),
        ("hand = 101", "hand = ", "TOML"),
        ("hand = 101", "winnings = [0, 6000, 20800, 0, 0, 0]", "but win 26800"),
        ("hand = 101", "winnings = [0, 6000, 0, 10800, 0, 0]", "Dee cannot have won"),
        ("[100, 100, 100,", "[100,", "antes are not"),
        ("p6 f", "p7 f", "Cannot read the action"),
        ("cbr 3400", "cbr lots", "Cannot read the amount"),
        ('"p2 cc",', "", "stops before"),
    ],
)
def test_so_is_one_in_phh(review, old, new, reason):
    found = review(f"[1]\n{SIDE_POT_IN_PHH.replace(old, new)}\n[2]\n{SIDE_POT_IN_PHH}", "two.phhs")
    [skipped] = found.skipped
    assert (found.hands, skipped.hand_id, reason in skipped.reason) == (1, "two 1", True)


@given(
    st.sampled_from([(SIDE_POT, "txt"), (RAKED_FLOP, "txt"), (SIDE_POT_IN_PHH, "phh")]), st.data()
)
def test_damage_is_never_a_crash(tmp_path_factory, original, data):
    text, suffix = original
    start, length = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 40))
    path = tmp_path_factory.getbasetemp() / f"damaged.{suffix}"
    path.write_text(
        text[:start] + data.draw(st.text("019.,:[]? -\n", max_size=3)) + text[start + length :]
    )
    for hand in hands_in(path):
        if not isinstance(hand, Unread):
            assert sum(hand.history.collected or [0]) <= sum(hand.history.bets + hand.history.dead)


def test_decisions_are_graded_at_the_effective_stack_costliest_first(review, book):
    played = {
        "AsAd": ["p2 f"],
        "7s2d": ["p2 cbr 1000", "p1 f"],
        "KsQs": ["p2 cbr 1000", "p1 f"],
        "JsJd": ["p2 cbr 200", "p1 f"],
    }
    hands = (f"[{cards}]\n{heads_up_in_phh(cards, it)}" for cards, it in played.items())
    deep = heads_up_in_phh("AsAd", ["p2 f"], stacks=(2100, 2100))
    found, gains = (
        review("".join(hands) + f"[deep]\n{deep}", "a.phhs"),
        book.holdem.push_fold(10).push_gain,
    )
    assert [(it.hand, it.played, it.best, it.cost) for it in found.decisions] == [
        ("AA", "fold", "push", pytest.approx(gains["AA"])),
        ("72o", "push", "fold", pytest.approx(-gains["72o"])),
        ("KQs", "push", "push", 0),
    ]
    assert (found.hands, found.cost) == (5, pytest.approx(gains["AA"] - gains["72o"]))


def test_the_chart_is_the_one_with_the_nearest_antes(review):
    [call] = review(SIDE_POT).decisions
    assert (call.position, call.facing, call.played, call.cost) == ("BB", ("LJ", "SB"), "call", 0)
    assert (call.players, call.stack, call.chart_stack, call.chart_ante) == (6, 8.125, 8, 0.125)
    [fold] = review(heads_up_in_phh("7s2d", ["p2 f"], antes=(0, 100)), "a.phh").decisions
    assert (fold.position, fold.chart_bb_ante) == ("SB", 1)


@pytest.mark.parametrize(
    ("stacks", "actions"),
    [
        ([99, 15, 2, 99], ["p3 cbr 2", "p4 cc", "p1 f", "p2 f"]),
        ([99, 99, 3, 15], ["p3 cbr 2", "p4 f", "p1 f", "p2 f"]),
        ([99, 99, 3, 99], ["p3 cbr 3", "p4 f", "p1 f", "p2 f"]),
    ],
    ids=["after a flat call", "after a small raise", "with deep players behind"],
)
def test_what_is_not_push_or_fold_is_not_graded(review, stacks, actions):
    hero = "p2" if "p4 cc" in actions else "p4"
    board = ["d db 2c7d9h", "d db Js", "d db 3s"] * ("p4 cc" in actions)
    found = review(
        "variant = 'NT'\nantes = [0, 0, 0, 0]\nblinds_or_straddles = [0.5, 1, 0, 0]\n"
        f"starting_stacks = {stacks}\nactions = {[f'd dh {hero} AsAd', *actions, *board]}",
        "a.phh",
    )
    assert (found.played, found.decisions) == (1, ())


def test_hands_of_another_site_are_listed_and_spoil_no_other(review):
    found = review(RAKED_FLOP + SIDE_POT.replace("PokerStars Hand", "Elsewhere Deal"))
    assert (found.hands, len(found.all_ins)) == (1, 1)
    assert "Elsewhere Deal" in found.skipped[0].reason


def test_hands_that_are_numbered_alike_are_no_repeats(book, tmp_path):
    for cards in "7s2d", "AsAd":
        (tmp_path / cards).mkdir()
        (tmp_path / cards / "1.phh").write_text(heads_up_in_phh(cards, ["p2 f"]))
    assert book.holdem.review(tmp_path).hands == 2


def test_a_folder_with_overlapping_exports_and_other_files(book, tmp_path):
    (tmp_path / "march").mkdir()
    files = {"a.txt": SIDE_POT, "march/B.TXT": SIDE_POT + RAKED_FLOP, "notes.txt": "Bluff less."}
    for name, text in {**files, "photo.png": "no"}.items():
        (tmp_path / name).write_text(text)
    found = book.holdem.review([tmp_path, tmp_path / "a.txt"])
    assert (found.hands, [each.hand_id for each in found.skipped]) == (2, ["101", "notes.txt"])
    for path, cause in ("notes.txt", "no hand"), ("absent", "no file or folder"):
        with pytest.raises(InputError, match=cause):
            book.holdem.review(tmp_path / path)
    with pytest.raises(InputError, match=r'"ann".*Ann'):
        book.holdem.review(tmp_path / "a.txt", player="ann")


@pytest.mark.slow
def test_names_stay_text_in_every_output(cli, tmp_path):
    (tmp_path / "hands.txt").write_text(SIDE_POT)
    outs = [
        word for kind in ("csv", "parquet", "svg") for word in ("--out", tmp_path / f"a.{kind}")
    ]
    shown = cli("holdem review", tmp_path / "hands.txt", "--player", ODD_NAME, *outs).out
    assert shown.startswith("1 all-in won +9.1 bb")
    assert "approximate" in shown
    written = list(csv.DictReader(io.StringIO((tmp_path / "a.csv").read_text())))
    assert [(row["kind"], row["player"]) for row in written] == [
        ("all_in", f"'{ODD_NAME}"),
        ("decision", f"'{ODD_NAME}"),
    ]
    rows = duckdb.execute("SELECT player, won FROM read_parquet(?)", [str(tmp_path / "a.parquet")])
    assert rows.fetchall() == [(ODD_NAME, 7300), (ODD_NAME, None)]
    assert "<svg" in (tmp_path / "a.svg").read_text()
