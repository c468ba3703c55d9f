"""The odds of players who are all in: from the book if it has them, else solved on the spot."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ....schemas.cards import spell
from ....schemas.holdem.model.hands import FLOP_SIZE, Hand, hand_classes
from ....schemas.holdem.model.ranges import Range, Weight
from ....schemas.holdem.model.showdown import ShowdownCounts
from ....schemas.support.errors import InputError
from ....schemas.support.notes import noted
from ...storage.store import Store
from ..parsing.showdown import ShowdownQuestion
from .matchups import Matchups


@dataclass(frozen=True, kw_only=True, slots=True)
class PlayerEquity:
    """How one player fares at a showdown. The three counts add up to the showdown's total."""

    hand: str
    """What the player holds, in its standard spelling: `AhKh`, `QQ+,AKs:0.5`."""
    equity: float
    """The player's average share of the pot, from 0 to 1."""
    wins: int | float
    """Deals in which the player takes the whole pot."""
    ties: int | float
    """Deals in which the player splits the pot."""
    losses: int | float
    """Deals in which the player gets nothing."""
    standard_error: float | None
    """The standard error of the equity, or None if the equity is exact."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Showdown:
    """The odds of players who are all in."""

    total: int | float
    """The count of all deals, or of those sampled. A deal is a hand for each player and a board.

    In an exact count, a deal stands for the product of its hands' weights, which may be a fraction.
    """
    players: tuple[PlayerEquity, ...]
    """Each player's odds, in the order in which the players were given."""
    board: tuple[str, ...]
    dead: tuple[str, ...]
    exact: bool
    seed: int | None
    """The seed of the sample, or None if the odds are exact."""
    notes: tuple[str, ...]
    """The meaning that was given to any term on which tools differ."""


def showdown(
    store: Store, matchups: Matchups, deal: ShowdownQuestion, samples: int, seed: int
) -> Showdown:
    """Return each player's odds. `samples` and `seed` are used only if counting is too costly."""
    counts = _from_the_book(store, matchups, deal)
    if counts is None:
        from ....generator.holdem.runouts.showdown import count_or_sample

        counts = count_or_sample(*deal, samples=samples, seed=seed)
    if not counts.total:
        raise InputError("These players cannot all be dealt a hand: they need the same cards.")
    return Showdown(
        total=_number(counts.total),
        players=tuple(_player(each, counts, at) for at, each in enumerate(deal.ranges)),
        board=tuple(map(spell, deal.board)),
        dead=tuple(map(spell, deal.dead)),
        exact=counts.standard_errors is None,
        seed=None if counts.standard_errors is None else seed,
        notes=noted(note for each in deal.ranges for note in each.notes),
    )


def _from_the_book(
    store: Store, matchups: Matchups, deal: ShowdownQuestion
) -> ShowdownCounts | None:
    """Return the counts from a stored table, or None if no table covers this deal."""
    ranges, board, dead = deal
    if dead:
        return None
    if len(ranges) == 2 and not board:
        return matchups.showdown(*ranges)
    if len(ranges) == 2 and len(board) == FLOP_SIZE:
        from .flops import flop_showdown

        return flop_showdown(store, ranges, board)
    if len(ranges) == 3 and not board:
        from .three_way import three_way_showdown

        return three_way_showdown(store, _with_suits_spread(ranges))
    return None


def _with_suits_spread(ranges: Sequence[Range]) -> Sequence[Range]:
    """Spread one range's weights over whole classes, if no other range names suits.

    Against whole classes, one hand fares as any other of its class, so the counts are the same.
    """
    if sum(bool(each.by_class()[1]) for each in ranges) != 1:
        return ranges

    def spread(held: Range) -> Range:
        weights: dict[Hand, Weight] = defaultdict(int)
        for hand, weight in held.weights.items():
            for alike in (hands := hand_classes()[hand.class_name]):
                weights[alike] += Fraction(weight, len(hands))
        return held._replace(weights=dict(weights))

    return list(map(spread, ranges))


def _player(held: Range, counts: ShowdownCounts, at: int) -> PlayerEquity:
    return PlayerEquity(
        hand=held.name,
        equity=float(counts.pots[at] / counts.total),
        wins=_number(counts.wins[at]),
        ties=_number(counts.ties[at]),
        losses=_number(counts.total - counts.wins[at] - counts.ties[at]),
        standard_error=counts.standard_errors[at] if counts.standard_errors else None,
    )


def _number(count: Weight) -> int | float:
    return count.numerator if count.denominator == 1 else float(count)
