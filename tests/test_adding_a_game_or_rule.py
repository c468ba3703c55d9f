"""A game is three folders and a line, and a blackjack rule is one declaration."""

import json
import os
import shutil

import pytest

from .checkout import ROOT, Checkout

pytestmark = pytest.mark.slow

DICE = 'Game("dice", "dice", "Two dice"),'
PUSH = """push_on: Annotated[
        int, Rule("--push-on N", "A dealer's bust that ties", "a push on {}".format, read=int)
    ] = 0
    peek: Annotated"""


@pytest.fixture
def checkout(tmp_path, book_dir, monkeypatch):
    own = shutil.copytree(book_dir, tmp_path / "book", copy_function=os.link)  # Builds only rename.
    monkeypatch.setenv("ODDSBOOK_DB", str(own))
    return Checkout(tmp_path)


@pytest.fixture
def with_dice(checkout):
    shutil.copytree(ROOT / "tests" / "toy_game", checkout.package, dirs_exist_ok=True)
    checkout.edit("schemas/games.py", "GAMES = (", f"GAMES = ({DICE}")
    return checkout


def answer(checkout, line):
    process = checkout.run(f"{line} --format json")
    assert process.returncode == 0, process.stderr
    return json.loads(process.stdout)


def test_a_new_game_builds_answers_and_verifies(with_dice):
    assert "Dice: how often" in with_dice.run("--help").stdout
    build = with_dice.run("build --format json")
    assert json.loads(build.stdout)["built"] == ["dice_totals"]
    assert "Two dice" in build.stderr
    assert answer(with_dice, "dice ways 8") == {"ways": 5, "notes": []}
    assert answer(with_dice, "sql 'SELECT sum(ways) AS n FROM dice_totals'") == [{"n": 36}]

    assert answer(with_dice, "build dice --db small")["built"] == ["dice_totals"]
    assert answer(with_dice, "verify --db small")["checks"] == ["seven is the commonest total"]
    with_dice.edit("schemas/dice/tables/contents.py", '"sides": 6', '"sides": 5')
    answer(with_dice, "build dice --db small")
    [problem] = json.loads(with_dice.run("verify --db small --format json").stdout)["problems"]
    assert problem["remedy"] == "oddsbook build --force dice"


def test_a_new_game_gets_a_page_and_a_place_in_every_menu(with_dice):
    for slow_to_publish in ('Game("video_poker"', 'Game("blackjack"'):
        with_dice.edit("schemas/games.py", slow_to_publish, f"# {slow_to_publish}")
    with_dice.edit("query/holdem/site/push_fold_data.py", "if chart != _HEADS_UP", "if False")
    answer(with_dice, "publish site")
    site = with_dice.folder / "site"
    assert "Seven comes in 6 ways." in (site / "dice.html").read_text("utf-8")
    assert '<a href="dice.html">Dice</a>' in (site / "holdem.html").read_text("utf-8")


def test_a_new_rule_gets_its_flag_and_is_refused_until_it_is_solved(checkout):
    checkout.edit("schemas/blackjack/model/rules.py", "peek: Annotated", PUSH)
    assert answer(checkout, "build")["built"] == []
    assert answer(checkout, "bj hand 10 6 --dealer K")["rules"]["push_on"] == 0
    assert answer(checkout, """sql "FROM bj_best('10 6', 'K')" """)[0]["action"] == "surrender"
    for line, cause in {
        "bj hand 10 6 --dealer K --push-on 22": "cannot solve a game with a push on 22",
        "bj edge --seen 5 --push-on 22": "cannot solve a game with a push on 22",
        "bj indices --push-on 22": "cannot solve a game with a push on 22",
        """sql "FROM bj_best('10 6', 'K', push_on := 22)" """: "In SQL, push_on is 0, not 22",
    }.items():
        process = checkout.run(line)
        assert (process.returncode, process.stdout) == (2, ""), line
        assert cause in process.stderr
