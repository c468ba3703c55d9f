"""Every option of every command changes the answer, or is refused.

Each question below is asked with and without each of its command's options. A new command needs a
question, and a new option needs a value.
"""

import os
import shlex
import shutil
from functools import cache
from types import SimpleNamespace

import pytest

from oddsbook.query import open_book
from oddsbook.query.site import publishing
from oddsbook.query.trainer import app
from oddsbook.query.trainer.drill_app import DrillTrainer
from oddsbook.query.video_poker.trainer.app import Trainer
from oddsbook.schemas.blackjack.model.rules import RULES

from .checkout import ROOT
from .query.blackjack.lookups.test_own_chart import GIFT_SHOP
from .query.holdem.histories import SIDE_POT
from .released.surface import commands

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("solves_once")]

COMMANDS = dict(commands())
ROYAL_DRAW = "2s 3h Ts Js Qs"
STRIKE = "--free-rides 7%,7%,7%"
ONE_PLAY = "--game 8/6-jacks --plays 1"
JACKS_LINES = (
    "flush royal_flush straight_flush four_of_a_kind full_house straight three_of_a_kind two_pair "
    "high_pair"
)
SHOES = "--decks 1 --rounds 20k --format json"
AT_A_RISK = "--decks 1 --format json --rounds 1m --leave-below 1 --bankroll 300units --risk 5%"
QUESTIONS = {
    "vp games": ["", "--game deluxe"],
    "vp hand": [ROYAL_DRAW, "--stdin"],
    "vp return": ["", "--strategy-of 8/5-jacks", "--out taken.toml --force"],
    "vp strategy": [
        "",
        "--compare 8/5-jacks",
        "--card card.txt",
        "--out taken.svg",
        "--out taken.txt --force",
    ],
    "vp progressive": [""],
    "vp ultimate-x": [
        "--plays 1 " + " ".join(f"--multiplier {line}=2" for line in JACKS_LINES.split()),
        f"{ONE_PLAY} {ROYAL_DRAW}",
        f"{ONE_PLAY} --out taken.txt --force",
        f"{ONE_PLAY} --out taken.svg",
    ],
    "vp multi-strike": [
        STRIKE,
        f"{STRIKE} {ROYAL_DRAW}",
        f"{STRIKE} --out taken.txt --force",
        f"{STRIKE} --out taken.svg",
    ],
    "vp sweep": ["--vary straight=4,5"],
    "vp bankroll": ["--hands 50"],
    "vp compare": ["job --hand-pay 1000", "job --out taken.svg"],
    "vp review": ["holds.csv"],
    "vp train": ["--seed 1 --format json"],
    "vp autoplay": ["--hands 1000"],
    "vp remove": ["mine"],
    "holdem equity": ["AhKh QsQd", "20% 30% 40% random --samples 1000", "--stdin"],
    "holdem range": ["QQ+", "QQ+ --out taken.svg"],
    "holdem chart": ["KK", "KK --out taken.svg"],
    "holdem opponent": ["AhKh"],
    "holdem pushfold": [
        "--stack 10",
        "K5o --stack 10",
        "--stacks 10,10",
        "--stack 2-3 --ante 0.25",  # No stored chart has this ante, so none is built.
        "--stacks 2,3 --other-stacks 4 --payouts 50,30,20",
        "--stack 10 --out taken.svg",
    ],
    "holdem review": ["hands.txt"],
    "holdem train": ["--players 2 --stack 10 --seed 1"],
    "holdem icm": ["100 200 300 --payouts 50,30,20"],
    "bj train": ["--decks 1 --seed 1"],
    "bj hand": ["8 8 --dealer A --decks 1", "A 5 --dealer A --decks 1", "--stdin --dealer A"],
    "bj edge": ["--decks 1", "--decks 1 --removal"],
    "bj chart": [
        "--decks 1",
        "--decks 1 --exceptions",
        "--decks 1 --out taken.svg",
        "--decks 1 --indices --out taken.svg",
    ],
    "bj levels": ["--decks 1"],
    "bj indices": ["--decks 1", "--decks 1 --top 3 --out taken.svg"],
    "bj counts": ["--decks 1"],
    "bj insurance": ["--decks 1"],
    "bj simulate": [SHOES, f"{SHOES} --ramp 2:4", AT_A_RISK],
    "bj review": ["plays.csv --decks 1"],
    "sql": ["'SELECT 1'", "--file query.sql"],
    "export": ["taken.sqlite bj_edges --force", "folder vp_returns"],
    "build": [
        "vp_returns --paytable nsud --paytable mine --format json",  # With none, all are built.
        "vp_returns --paytable mine --paytable job --format json",
    ],
    "verify": ["", "--deep"],
    "publish": ["site"],
    "booklet": ["booklet.toml --out taken.pdf"],
}
VALUES = {
    "--against": "JJ",
    "--ante": "0.125",
    "--as": "csv",
    "--bankroll": "100",
    "--bb-ante": "1",
    "--blinds": "1/3",
    "--bounties": "5",
    "--facing": "SB",
    "--other-stacks": "9,9",
    "--player": "Ann",
    "--players": "4",
    "--position": "SB",
    "--blackjack-pays": "6:5",
    "--board": "7h4h2c",
    "--card": "card.txt",
    "--cashback": "0.5%",
    "--charlie": "5",
    "--chart": "chart.csv",
    "--estimate": "half",
    "--hours": "3",
    "--index-set": "3",
    "--max-bet": "3",
    "--spots": "2",
    "--coins": "1",
    "--column": "{meaning}=mine",
    "--compare": "7/5-jacks",
    "--count": "zen",
    "--cut": "30",
    "--cut-off": "20",
    "--decks": "2",
    "--denomination": "0.25",
    "--dead": "Ac",
    "--dealer": "5",
    "--double": "10-11",
    "--exceptions": "1",
    "--feature": "hot-roll",
    "--file": "query.sql",
    "--hand-pay": "100",
    "--tip": "20",
    "--format": "csv",
    "--free-rides": "5%,5%,5%",
    "--game": "8/5-jacks",
    "--hands": "2",
    "--history": "history.sqlite",
    "--leave-below": "-1",
    "--level": "simple",
    "--line": "straight_flush",
    "--loses": "original",
    "--max-hands": "2",
    "--max-lines": "8",
    "--max-variance": "20",
    "--meter": "9000",
    "--min-bet": "2",
    "--min-pair": "T",
    "--min-return": "99%",
    "--mode": "drill",
    "--multiplier": "flush=3",
    "--notation": "short",
    "--options": '{"hitSoft17":false}',
    "--out": "new.svg",
    "--pace": "700",
    "--paper": "letter",
    "--pay": "flush=5",
    "--payouts": "70,30",
    "--pays": "800-50-25-8-6-4-3-2-1",
    "--paytable": "8/5-jacks",
    "--peek-under": "ace",
    "--penetration": "60%",
    "--plays": "3",
    "--ramp": "1:3",
    "--risk": "2%",
    "--rounds": "30k",
    "--running-count": "3",
    "--samples": "2000",
    "--seed": "7",
    "--seen": "5",
    "--sort": "return",
    "--spread": "2-8",
    "--stack": "5",
    "--stacks": "3,3,3",
    "--strategy-of": "7/5-jacks",
    "--sum": "2",
    "--surrender": "early",
    "--table": "european",
    "--title": "Mine",
    "--top": "1",
    "--true-count": "4",
    "--unit": "25",
    "--vary": "flush=5,6",
    "--wilds": "deuces",
}
OWN_VALUES = {
    ("holdem review", "--out"): "new.csv",
    ("holdem review", "--top"): "0",
    ("holdem pushfold", "--players"): "6",
    ("holdem train", "--players"): "6",
    ("vp games", "--game"): "deuces",
    ("vp multi-strike", "--level"): "2",
    ("vp ultimate-x", "--pays"): "800-50-25-8-5-4-3-2-1",
    ("vp return", "--out"): "new.toml",
    ("vp review", "--column"): "held=mine",
    ("vp sweep", "--out"): "new.parquet",
    ("bj simulate", "--bankroll"): "100units",
    ("bj indices", "--out"): "new.csv",
    ("booklet", "--out"): "new.pdf",
    ("bj train", "--mode"): "true-count",
    ("bj review", "--column"): "action=mine",
}
NEEDS = {
    "--facing": "--position BB",
    "--other-stacks": "--payouts 50,30,20",
    "--card-line": "--pay flush=7",
    "--count": "--true-count 4",
    "--denomination": "--meter 9000",
    "--loses": "--no-peek",
    "--no-insurance": "--unchecked",
    "--not-split-aces": "--hands 2",
    "--split-aces": "--hands 2",
    "--running-count": "--count ko",
    "--index-set": "--true-count 4",
    "--min-bet": "--ramp 1:3",
    "--unit": "--ramp 1:$50",
}
"""What an option may need beside it. It is tried with that too, if the command has it."""
UNUSABLE = {"--db": "query.sql", "--jobs": "0", "--scheduler": "pigeon://loft"}
"""These say where the work is done, and must not change the answer. So a bad one must fail."""
ALREADY_SO = {
    ("vp hand", "--stdin", "--all"),  # JSON has all 32 holds.
    ("vp hand", "--stdin", "--card-line"),  # The book has the card.
    ("vp hand", "2s", "--card-line"),
    ("vp ultimate-x", "--out", "--strategy"),  # A sheet is of the card.
    ("vp multi-strike", "--out", "--strategy"),
    ("bj simulate", "--decks", "--cache"),  # A kept run is the very one that dealing gives.
    ("bj simulate", "--decks", "--no-cache"),
    ("export", "folder", "--force"),  # There is nothing to replace.
    ("build", "job", "--paytable"),  # Both are built already.
    ("build", "vp_returns", "--all"),  # No table of this view waits for its first use.
    ("holdem equity", "AhKh", "--samples"),  # An exact answer is better than any sample.
    ("holdem equity", "AhKh", "--seed"),
    ("holdem equity", "--stdin", "--samples"),
    ("holdem equity", "--stdin", "--seed"),
}
"""A command, a word of its question, and an option that then asks for what is done anyway."""
ONE_VALUE = {("vp ultimate-x", "--coins"), ("vp hand", "--plays"), ("vp strategy", "--plays")}
"""These options take no value but their default, in the games that are asked about here."""
RULE_FLAGS = {
    "--table",
    *(flag for rule in RULES.values() for flag in rule.flag.split()[0].split("/")),
    *(rule.off[0] for rule in RULES.values() if rule.off),
}
SLOW_FOR_EACH_RULE = {"bj chart", "bj counts", "bj indices", "bj levels", "bj simulate", "bj train"}
"""These take their rules from the same provider as `bj edge`, so two flags stand for all."""
FILES = {
    "hands.txt": SIDE_POT,
    "holds.csv": f"mine,hand,held\nall,{ROYAL_DRAW},-\n3h,{ROYAL_DRAW},2s\n",
    "plays.csv": "cards,dealer,action,mine,tc\n10 9,6,hit,stand,\n10 8,6,hit,stand,2\n",
    "chart.csv": GIFT_SHOP,
    "card.txt": "High pair\nOne high card\nDiscard everything\n",
    "query.sql": "SELECT 2",
    "booklet.toml": "title = 'Mine'\nsheets = ['bj indices --top 1']",
    **dict.fromkeys(("taken.txt", "taken.toml", "taken.svg", "taken.sqlite"), ""),
}
LINES = {"vp hand": ROYAL_DRAW, "holdem equity": "AhKh QsQd", "bj hand": "8 8"}


@pytest.fixture(scope="module")
def small_book(tmp_path_factory):
    with open_book(tmp_path_factory.mktemp("small")) as book:
        own = ROOT / "tests/released/book-1/paytables/mine.toml"
        book.build("vp_returns", paytables=["job", own])
    return book.path


@pytest.fixture
def ask(cli, small_book, tmp_path, monkeypatch):
    """Ask in a fresh folder. Gives None for a refusal, or what was printed and what was written."""
    terminal = SimpleNamespace(isatty=lambda: True)
    monkeypatch.setattr(app, "sys", SimpleNamespace(stdin=terminal, stderr=terminal))
    monkeypatch.setattr(Trainer, "run", show_the_first_deal)
    monkeypatch.setattr(DrillTrainer, "run", show_some_questions)
    monkeypatch.setattr(publishing, "publish", lambda store, folder: [])  # It takes half a minute.
    folder = tmp_path / "here"

    @cache
    def run(command, *words):
        monkeypatch.chdir(tmp_path)
        shutil.rmtree(tmp_path / "data", ignore_errors=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for name, text in FILES.items():
            (folder / name).write_text(text)
        monkeypatch.chdir(folder)
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
        if command in ("build", "verify", "vp remove"):
            own = shutil.copytree(small_book, tmp_path / "data" / "book", copy_function=os.link)
            monkeypatch.setenv("ODDSBOOK_DB", str(own))
        outcome = cli(command, *words, stdin=LINES.get(command))
        if outcome.code or outcome.out.startswith('{"error"'):
            return None
        files = {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
        return outcome.out, files

    return run


def show_the_first_deal(trainer):
    session = trainer.session
    session.deal()
    print(session.settings, session.cards, session.card_name)


def show_some_questions(trainer):
    for _ in range(40):
        print(trainer.session.drill.title, trainer.session.question)
        trainer.session.ask_the_next()


def flags_of(command):
    options = (each for each in COMMANDS[command].params if each.opts[0].startswith("--"))
    return {flag: each for each in options for flag in (*each.opts, *each.secondary_opts)}


def without(words, option):
    for at, word in enumerate(words):
        if word in (*option.opts, *option.secondary_opts):
            return words[:at] + words[at + (1 if option.is_flag else 2) :]
    return words


def trials(command, flag, option):
    """Pairs of questions that differ in one option."""
    value = [] if option.is_flag else [OWN_VALUES.get((command, flag)) or VALUES[flag]]
    needs = shlex.split(NEEDS.get(flag, ""))
    questions = [shlex.split(question) for question in QUESTIONS[command]]
    if flag in RULE_FLAGS:  # Some are solved on the spot, and all reach every mode in one value.
        questions = questions[:1]
    if needs and needs[0] in flags_of(command):
        questions += [[*question, *needs] for question in questions]
    for question in questions:
        rest = without(question, option)
        if option.secondary_opts:
            yield [*rest, option.opts[0]], [*rest, option.secondary_opts[0]]
        elif flag in question:
            yield rest, question
            yield from [(question, [*rest, flag, *value])] * bool(value)
        else:
            yield question, [*question, flag, *value]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_changes_the_answer_or_is_refused(ask, command):
    for question in map(shlex.split, QUESTIONS[command]):
        assert ask(command, *question), question
    faults = []
    for flag, option in flags_of(command).items():
        if command in SLOW_FOR_EACH_RULE and flag in RULE_FLAGS - {"--decks", "--surrender"}:
            continue
        if flag in UNUSABLE:
            if ask(command, *shlex.split(QUESTIONS[command][0]), flag, UNUSABLE[flag]):
                faults.append(f"{flag} is not read")
            continue
        is_ever_taken = False
        for first, second in trials(command, flag, option):
            before, after = ask(command, *first), ask(command, *second)
            is_ever_taken |= bool(after)
            # Whoever asks for a sheet reads the sheet, so that is what has to change.
            part = 1 if "taken.svg" in second and flag != "--format" else slice(None)
            is_excused = first == second or ALREADY_SO & {(command, word, flag) for word in first}
            if before and after and before[part] == after[part] and not is_excused:
                faults.append(f"{flag} changes nothing in: {shlex.join(second)}")
        if is_ever_taken == ((command, flag) in ONE_VALUE):
            faults.append(f"{flag} is {'taken' if is_ever_taken else 'always refused'}")
    assert not faults, "\n".join(faults)
