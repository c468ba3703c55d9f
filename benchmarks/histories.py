"""The review of hand histories, on a made-up night of tournaments."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from oddsbook.schemas.cards import DECK_SIZE, spell

from .checkout import Checkout
from .measure import Figure, least, seconds

HANDS = 10_000, 100_000
_PLAYERS, _STACK = 6, 8000
_ALL_IN_PLAYERS = {1: 94, 2: 5.5, 3: 0.5}
"""The percentage of hands in which so many go all in. The reviewed player is always one of them."""


def figures(today: Checkout) -> Iterator[Figure]:
    for count in HANDS:
        path = today.folder / f"hands-{count}.txt"
        _write(path, count)
        [cost] = least(2, partial(today.run, "holdem review", path))
        figure = f"{seconds(cost.cpu)}, {cost.peak_megabytes:,.0f} MB"
        yield Figure(f"`holdem review` of {count:,} hands, CPU", figure)


def _write(path: Path, count: int) -> None:
    shuffler = random.Random(0)
    with path.open("w") as file:
        for number in range(count):
            file.writelines(f"{line}\n" for line in _hand(number, shuffler))


def _hand(number: int, shuffler: random.Random) -> Iterator[str]:
    """Yield a hand in which the first few to act go all in, and the first takes the pot."""
    cards = list(map(spell, shuffler.sample(range(DECK_SIZE), 11)))
    [all_in] = shuffler.choices(list(_ALL_IN_PLAYERS), list(_ALL_IN_PLAYERS.values()))
    names, bet = [f"Player {seat}" for seat in range(1, _PLAYERS + 1)], _STACK - 100
    pot = 100 * _PLAYERS + 1200 + (all_in * bet if all_in > 1 else 800)
    yield f"PokerStars Hand #{number}: Hold'em No Limit (400/800) - 2026/03/01 1:33:54 ET"
    yield from (f"Seat {seat}: {name} ({_STACK} in chips)" for seat, name in enumerate(names, 1))
    yield from (f"{name}: posts the ante 100" for name in names)
    yield f"{names[-2]}: posts small blind 400\n{names[-1]}: posts big blind 800"
    yield f"*** HOLE CARDS ***\nDealt to {names[0]} [{cards[0]} {cards[1]}]"
    yield f"{names[0]}: raises {bet - 800} to {bet} and is all-in"
    yield from (f"{name}: calls {bet} and is all-in" for name in names[1:all_in])
    yield from (f"{name}: folds" for name in names[all_in:])
    if all_in > 1:
        yield f"*** FLOP *** [{' '.join(cards[6:9])}]"
        yield f"*** TURN *** [{cards[9]}]\n*** RIVER *** [{cards[10]}]"
        yield from (
            f"{names[at]}: shows [{cards[2 * at]} {cards[2 * at + 1]}]" for at in range(all_in)
        )
    yield f"{names[0]} collected {pot} from pot\n*** SUMMARY ***\nTotal pot {pot} | Rake 0"
    yield f"Seat 1: {names[0]} collected ({pot})"
    yield from (f"Seat {seat}: {name} lost" for seat, name in enumerate(names[1:], 2))
