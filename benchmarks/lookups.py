"""How long an answer takes, by command line, Python and SQL."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from oddsbook.query import Book, open_book, recommended_action
from oddsbook.schemas.cards import DECK_SIZE, spell
from oddsbook.schemas.video_poker.model.paytable import DEFAULT_GAME

from .checkout import Checkout
from .measure import Figure, against, cost_of, cost_of_call, least, seconds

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
DISTINCT_WHAT_IFS = 400
WHAT_IFS = ("vp return --pay flush=5", "vp hand 2s 3h Ts Js Qs --pay flush=5")
SOLVED_ON_THE_SPOT = (
    "vp strategy --perfect",
    "vp ultimate-x --game jacks-or-better-8-6 --plays 10 --multiplier flush=10",
    "vp bankroll --plays 100",
    "vp autoplay --hands 1e6",
    "holdem pushfold A5o --stack 10 --bb-ante 1",
    "holdem pushfold --stacks 12,5,20 --payouts 50,30,20",
    "holdem pushfold --players 9 --stack 10 --ante 10%",
    "holdem pushfold --stacks 12,5,20,8,3,30,15,7,9 --bb-ante 1 --payouts 40,25,15,10,6,4",
)


def figures(today: Checkout, released: Checkout) -> Iterator[Figure]:
    [empty] = least(9, partial(cost_of, today.python("-c", EMPTY_COMMAND)))
    yield Figure("An empty command, CPU", seconds(empty.cpu))
    for line in (*COMMANDS, *WHAT_IFS):
        ours, theirs = least(5, partial(today.run, line), partial(released.run, line))
        yield against(f"`{line}`, CPU", ours.cpu, "release", theirs.cpu)
    for line in SOLVED_ON_THE_SPOT:
        [cost] = least(2, partial(today.run, line))  # The first may compile, or build a table.
        yield Figure(f"`{line}`, CPU", f"{seconds(cost.cpu)}, {cost.peak_megabytes:,.0f} MB")
    lines = "".join(f"2s 3h Ts Js Qs --pay royal={800 + n}\n" * 2 for n in range(DISTINCT_WHAT_IFS))
    cost = today.run("vp hand --stdin", stdin=lines)
    figure = f"{seconds(cost.cpu)}, {cost.peak_megabytes:,.0f} MB"
    yield Figure(f"`vp hand --stdin`, {DISTINCT_WHAT_IFS} what-ifs of two hands each, CPU", figure)
    with open_book(today.book) as book:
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
