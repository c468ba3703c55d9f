"""How long an answer takes, by command line, Python and SQL."""

import random
import subprocess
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
WHAT_IFS = {
    "vp return --pay flush=5": "",
    "vp hand 2s 3h Ts Js Qs --pay flush=5": "",
    'vp return --game "bonus 7/5"': "vp return --game bonus-poker-8-5 --pay full_house=7",
}
"""With the release's way to ask, where that differs."""
SOLVED_ON_THE_SPOT = (
    "vp strategy --perfect",
    "vp ultimate-x --game jacks-or-better-8-6 --plays 10 --multiplier flush=10",
    "vp bankroll --plays 100",
    "vp autoplay --hands 1e6",
    "holdem pushfold A5o --stack 10 --bb-ante 1",
    "holdem pushfold --stacks 12,5,20 --payouts 50,30,20",
)
QUERIES = (
    f"vp_best('2s 3h Ts Js Qs', '{DEFAULT_GAME}')",
    "bj_best('10 6', 'K')",
    "holdem_equity('AhKh', 'QsQd')",
)
BY_NAME_AND_BET = "vp_best('2s 3h Ts Js Qs', 'JoB', coins := 3)"
WARM_SQL = """
import duckdb, sys, timeit
from oddsbook.query import open_book
client = duckdb.connect(sys.argv[1] + "/oddsbook.duckdb", read_only=True)
for ask in open_book(sys.argv[1]).sql, client.execute:
    print(min(timeit.repeat(lambda: ask("FROM " + sys.argv[2]).fetchall(), number=1, repeat=6)))
"""


def figures(today: Checkout, released: Checkout) -> Iterator[Figure]:
    commands = (partial(today.run, line) for line in COMMANDS)
    empty, *costs = least(9, partial(cost_of, today.python("-c", EMPTY_COMMAND)), *commands)
    for line, cost in zip(COMMANDS, costs, strict=True):
        yield against(f"`{line}`, CPU", cost.cpu, "empty command", empty.cpu)
    for line, older in WHAT_IFS.items():
        ours, theirs = least(4, partial(today.run, line), partial(released.run, older or line))
        yield against(f"`{line}`, CPU", ours.cpu, "release", theirs.cpu)
    for line in SOLVED_ON_THE_SPOT:
        [cost] = least(2, partial(today.run, line))  # The first may compile, or build a table.
        yield Figure(f"`{line}`, CPU", f"{seconds(cost.cpu)}, {cost.peak_megabytes:,.0f} MB")
    for query in QUERIES:
        yield from _in_sql(query, today, released)
    _, in_a_client = _warm_times(BY_NAME_AND_BET, today)
    yield Figure("Warm `vp_best` of a nickname and a bet, in a client, wall", seconds(in_a_client))
    with open_book(today.book) as book:
        yield from _in_python(book)


def _warm_times(query: str, checkout: Checkout) -> list[float]:
    command = checkout.python("-c", WARM_SQL, checkout.book, query)
    return list(map(float, subprocess.check_output(list(map(str, command))).split()))


def _in_sql(query: str, *checkouts: Checkout) -> Iterator[Figure]:
    rounds = [[_warm_times(query, each) for each in checkouts] for _ in range(3)]
    for at, way in enumerate(("`Book.sql`", "a client")):
        ours, theirs = (min(each[at] for each in runs) for runs in zip(*rounds, strict=True))
        yield against(f"Warm `{query.partition('(')[0]}` in {way}, wall", ours, "release", theirs)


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
