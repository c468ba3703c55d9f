"""The screens at 80 x 24, driven by textual's pilot."""

import json

import pytest

from oddsbook.query.video_poker.trainer.app import Trainer
from oddsbook.query.video_poker.trainer.settings import Mode
from tests.query.piloting import on_screen, piloted

pytestmark = pytest.mark.slow


def running(session):
    return Trainer(session, []).run_test(size=(80, 24))


@piloted
async def test_keys_and_mouse_play_a_hand(start):
    session = start(game="super-double-double-bonus-7-6")
    async with running(session) as pilot:
        await pilot.press("enter", "1", "2", "2")
        await pilot.click("#card-4")
        assert (session.held, on_screen(pilot).count("HELD")) == (0b01001, 2)
        assert all(label in on_screen(pilot) for label in session.paytable.line_labels[:-1])
        assert "▶Jacks or better" not in on_screen(pilot)
        await pilot.press("space")
        assert f"Its EV is {session.verdict.best_ev:.4f}" in on_screen(pilot)
        await pilot.press("b", "f1")
        assert (session.settings.coins, "Modes" in on_screen(pilot)) == (1, True)


@piloted
async def test_the_coach_shows_the_hold_and_a_dealt_winner_is_lit(start):
    session = start(
        mode=Mode.COACH, game="two-pair-or-better", pays={"high_pair": "1"}, min_pair="2"
    )
    async with running(session) as pilot:
        await pilot.press("space")
        while session.lit_line is None:
            await pilot.press("space", "space")
        assert f"▶{session.paytable.line_labels[session.lit_line]}" in on_screen(pilot)
        assert on_screen(pilot).count("▲") == 2 * session.best_mask.bit_count()


@piloted
async def test_autoplay_runs_until_stopped(start):
    session = start(mode=Mode.FAST_AUTOPLAY)
    async with running(session) as pilot:
        await pilot.press("space")
        while session.history.outcomes(session.game_key).total() < 3:
            await pilot.pause(0.05)
        await pilot.press("space")
        assert "Space starts" in on_screen(pilot)


@piloted
async def test_reports_are_shown_and_saved(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running(start()) as pilot:
        await pilot.press("space", "space", "h", *"[b]x", "enter")
        assert "is not a card" in on_screen(pilot)
        await pilot.press(*"4s4d7c8c9c", "enter")
        assert "16,215" in on_screen(pilot)
        await pilot.press("f2", "enter", "escape", "g")
        assert "Returns 99.5439%" in on_screen(pilot)
        await pilot.press("f2", *"g.json", "enter", "escape", "s", "f3", "enter", "f3", "enter")
        assert "hands.csv exists" in on_screen(pilot)
    assert "11,559" in (tmp_path / "hand.txt").read_text(encoding="utf-8")
    assert round(json.loads((tmp_path / "g.json").read_text())["total_return"], 6) == 0.995439
    assert (tmp_path / "hands.csv").read_text().startswith("hand,held,coins,game\n")


@piloted
async def test_options_change_the_game_and_restore_it(start):
    session = start()
    async with running(session) as pilot:

        async def apply(**values):
            for name, value in values.items():
                pilot.app.screen.query_one(f"#{name.replace('_', '-')}").value = value
                await pilot.pause(0.1)
            await pilot.press("f2")
            await pilot.pause(0.2)

        await pilot.press("o")
        await apply(pay_3="eight")
        assert "is not a pay" in on_screen(pilot)
        await apply(pay_3="8", min_pair="10", credits="-20", monochrome=True)
        assert session.paytable.name == "Jacks or Better 9/6 with full_house=8, min_pair=T"
        assert (session.credits, pilot.app.theme) == (-20, "monochrome")
        await pilot.press("o", "f4")
        await apply()
        assert (session.paytable.name, session.credits) == ("Jacks or Better 9/6", 1000)
        await pilot.press("o")
        await apply(game="deuces-wild-nsud")
        assert "Four deuces" in on_screen(pilot)


@piloted
async def test_no_color_is_honoured_and_quitting_can_forget(start, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    session = start()
    async with running(session) as pilot:
        assert pilot.app.theme == "monochrome"
        await pilot.press("space", "space", "q", "escape", "space", "space")
        assert session.history.outcomes(session.game_key).total() == 2
        await pilot.press("q", "n")
    assert (session.history.outcomes(session.game_key).total(), session.credits) == (0, 1000)
