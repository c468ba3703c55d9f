"""The odds of players who are all in: from the book if it has them, else solved on the spot."""

from dataclasses import dataclass

from ....schemas.cards import spell
from ....schemas.holdem.model.hands import FLOP_SIZE
from ....schemas.holdem.model.ranges import Range
from ....schemas.holdem.model.showdown import ShowdownCounts
from ....schemas.support.errors import InputError
from ....schemas.support.exact_numbers import whole_or_float
from ....schemas.support.notebooks import Result
from ....schemas.support.notes import noted
from ...storage.store import Store
from ..parsing.showdown import ShowdownQuestion
from .matchups import Matchups


@dataclass(frozen=True, kw_only=True, slots=True)
class PlayerEquity(Result):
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
class Showdown(Result):
    """The odds of players who are all in. They are sampled, and so approximate, unless `exact`."""

    total: int | float
    """The count of all deals, or of those sampled. A deal is a hand for each player and a board.

    In an exact count, a deal stands for the product of its hands' weights, which may be a fraction.
    """
    players: tuple[PlayerEquity, ...]
    """Each player's odds, in the order in which the players were given."""
    board: tuple[str, ...]
    """The board's cards, such as `Ah`. It is empty before the flop."""
    dead: tuple[str, ...]
    """The cards that are out of play, and so cannot be dealt."""
    exact: bool
    """Whether every deal was counted. If not, the odds come from a random sample."""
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
        total=whole_or_float(counts.total),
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

        return three_way_showdown(store, ranges)
    return None


def _player(held: Range, counts: ShowdownCounts, at: int) -> PlayerEquity:
    return PlayerEquity(
        hand=held.name,
        equity=float(counts.pots[at] / counts.total),
        wins=whole_or_float(counts.wins[at]),
        ties=whole_or_float(counts.ties[at]),
        losses=whole_or_float(counts.total - counts.wins[at] - counts.ties[at]),
        standard_error=counts.standard_errors[at] if counts.standard_errors else None,
    )
