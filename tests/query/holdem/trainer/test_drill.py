"""The drill of push or fold, and with it the frame that any drill stands on."""

import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from oddsbook.query import InputError, OddsbookError
from oddsbook.query.holdem.trainer.push_fold_drill import PushFoldDrill
from oddsbook.query.trainer.drill import DrillHistory, DrillSession
from oddsbook.query.trainer.drill_app import DrillTrainer
from oddsbook.query.video_poker.trainer.history import History
from oddsbook.schemas.holdem.model.hands import Hand
from oddsbook.schemas.holdem.model.push_fold import Spot
from tests.query.piloting import on_screen, piloted

BUTTON = Spot(6, 3)


@pytest.fixture(scope="module")
def play(book):
    return book.holdem.push_fold_table([10] * 6, ante=0.125)


@pytest.fixture
def history(tmp_path):
    with DrillHistory.opened(tmp_path / "drills.sqlite") as opened:
        yield opened


def answer(session, *, right):
    costs = session.question.costs
    session.answer((min if right else max)(costs, key=costs.get))
    session.ask_the_next()


def test_a_wrong_answer_costs_what_the_chart_says(play, history):
    session, chart = DrillSession(PushFoldDrill([play], BUTTON), history, 1), play.spot("BTN")
    for _ in range(50):
        hand, costs = Hand.of(*session.question.cards).class_name, session.question.costs
        gain = chart.gains[hand] * (chart.frequencies[hand] in (0, 1))
        assert costs == {"push": max(0, -gain), "fold": max(0, gain)}
        session.ask_the_next()


def test_a_miss_comes_back_in_a_later_run_until_it_is_mended(play, history):
    first = DrillSession(PushFoldDrill([play], BUTTON), history, 1)
    while not any(first.question.costs.values()):
        first.ask_the_next()
    missed = first.question.key
    answer(first, right=False)
    elsewhere = DrillSession(PushFoldDrill([play], Spot(6, 0)), history, 2)
    later, asked = DrillSession(PushFoldDrill([play], None), history, 2), Counter()
    for _ in range(30):
        asked.update([later.question.key, elsewhere.question.key])
        answer(later, right=True)
        elsewhere.ask_the_next()
    assert asked[missed] == 1
    assert later.statistics().document["open_misses"] == {}
    assert later.statistics().document["all_runs"]["right"] == 30


def test_the_history_has_a_version_and_is_no_other_trainer_s(tmp_path):
    path = tmp_path / "drills.sqlite"
    with DrillHistory.opened(path):
        pass
    with pytest.raises(InputError, match="not a history of this trainer"), History.opened(path):
        pass
    with closing(sqlite3.connect(path)) as file:
        file.execute("PRAGMA user_version = 2")
    with pytest.raises(OddsbookError, match="format"), DrillHistory.opened(path):
        pass


@pytest.mark.slow
@piloted
async def test_a_hand_is_played_with_the_keys(play, history):
    session = DrillSession(PushFoldDrill([play], Spot(6, 5, (2,))), history, 3)
    async with DrillTrainer(session).run_test(size=(80, 24)) as pilot:
        first = session.question
        assert "You are BB. CO went all in." in on_screen(pilot)
        await pilot.press("space", "p")  # Neither skips the question.
        assert "C to call or F to fold." in on_screen(pilot)
        await pilot.press("f", "c")
        assert ("Wrong: call." if first.costs["fold"] else "Right.") in on_screen(pilot)
        await pilot.press("space", "t")
        assert "of 1 answer" in on_screen(pilot)
        assert session.question is not first
        await pilot.press("escape", "q", "n")
    assert history.totals("push or fold", of_this_run=False)[0] == 0


def test_the_trainer_needs_a_terminal(cli):
    assert "needs a terminal" in cli("holdem train").refusal
