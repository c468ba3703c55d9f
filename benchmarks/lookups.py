"""How long an answer takes, by command line, Python and SQL."""

import random
import shlex
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from oddsbook.query import Book, open_book, recommended_action
from oddsbook.schemas.cards import DECK_SIZE, spell
from oddsbook.schemas.video_poker import DEFAULT_GAME

from .measure import ODDSBOOK, Figure, cost_of, cost_of_call, least, seconds

EMPTY_COMMAND = "import duckdb, typer; typer.run(lambda: duckdb.connect().close())"
COMMANDS = [
    "vp hand 2s 3h Ts Js Qs",
    "vp return --game NSUD",
    "vp games",
    "holdem equity AhKh QQ",
    "holdem pushfold --stack 10",
    "bj hand 10 6 --dealer 10",
    "bj edge",
    "bj chart",
    "sql \"FROM vp_best('2s 3h Ts Js Qs', 'jacks-or-better-9-6')\"",
]
QUESTIONS = 5000
SOLVED_ON_THE_SPOT = (
    "vp strategy --perfect",
    "vp ultimate-x --game jacks-or-better-8-6 --plays 10 --multiplier flush=10",
    "vp bankroll --plays 100",
    "vp autoplay --hands 1e7",
)


def figures(folder: Path) -> Iterator[Figure]:
    empty, *costs = least(
        9,
        partial(cost_of, [sys.executable, "-c", EMPTY_COMMAND]),
        *(partial(cost_of, [ODDSBOOK, *shlex.split(line), "--db", folder]) for line in COMMANDS),
    )
    for line, cost in zip(COMMANDS, costs, strict=True):
        baseline, ratio = f"empty command: {seconds(empty.cpu)}", cost.cpu / empty.cpu
        yield Figure(f"`{line}`, CPU", seconds(cost.cpu), baseline, f"{ratio:.2f}× the time")
    for line in SOLVED_ON_THE_SPOT:
        cost = cost_of([ODDSBOOK, *line.split(), "--db", folder])
        yield Figure(f"`{line}`, CPU", f"{seconds(cost.cpu)}, {cost.peak_megabytes:,.0f} MB")
    with open_book(folder) as book:
        yield from _in_python(book)


def _in_python(book: Book) -> Iterator[Figure]:
    shuffler = random.Random(0)
    hands = [list(map(spell, shuffler.sample(range(DECK_SIZE), 5))) for _ in range(QUESTIONS + 10)]
    questions: dict[str, Callable[[list[str]], object]] = {
        "best_hold": lambda cards: book.video_poker(DEFAULT_GAME).best_hold(cards),
        "equity": lambda cards: book.holdem.equity(" ".join(cards[:2]), " ".join(cards[2:4])),
        "best_action": lambda cards: book.blackjack(decks=2).best_action(cards[:2], cards[2]),
        "recommended_action": lambda cards: recommended_action(cards[:2], cards[2], book=book),
    }

    def ask_all(question: Callable[[list[str]], object], asked: list[list[str]]) -> None:
        for cards in asked:
            question(cards)

    for name, question in questions.items():
        ask_all(question, hands[-10:])
        cost = cost_of_call(partial(ask_all, question, hands[:QUESTIONS]))
        yield Figure(f"Warm `{name}`, mean wall", seconds(cost.wall / QUESTIONS))

    queries = {
        "Warm `holdem_equity`, wall": "FROM holdem_equity('QQ+', 'TT+')",
        "Warm `vp_best`, wall": f"FROM vp_best('2s 3h Ts Js Qs', '{DEFAULT_GAME}')",
    }
    for what, query in queries.items():
        [cost] = least(3, partial(cost_of_call, lambda query=query: book.sql(query).fetchall()))
        yield Figure(what, seconds(cost.wall))
