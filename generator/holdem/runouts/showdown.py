"""Solves, on the spot, a showdown that the book does not hold.

An exact count ranks every hand once on each runout, and visits only one of the runouts that
suit symmetry makes alike. Then it takes the cheaper of two methods: `sweep`, for two players,
or `seatings`, for any number. If both would pass `WORK_LIMIT`, `sampling` deals at random.

Work is reckoned from the numbers of hands and runouts, never timed, so a question gets the
same answer on every machine.
"""

from collections.abc import Sequence

from ....schemas.cards import Card
from ....schemas.holdem.model.hands import Hand
from ....schemas.holdem.model.ranges import Range, random_range
from ....schemas.holdem.model.showdown import ShowdownCounts
from . import sampling, seatings, sweep
from .all_in import NO_DEALS, AllIn
from .boards import Runouts

WORK_LIMIT = 4_000_000_000
"""The most work that an exact count may take. A unit is about a nanosecond of one core."""


def count_or_sample(
    ranges: Sequence[Range], board: Sequence[Card], dead: Sequence[Card], *, samples: int, seed: int
) -> ShowdownCounts:
    """Count the deals of some ranges, or sample them if an exact count is too much work.

    The total is 0 if no deal is possible. The ranges may hold hands that are blocked.
    """
    all_in = AllIn.of(ranges, board, dead)
    if not all_in.sizes.all():
        return NO_DEALS
    return _exact(all_in) or sampling.sample(all_in, samples, seed)


def outcomes_by_hand(villain: Range, board: Sequence[Card]) -> dict[Hand, Sequence[int]]:
    """Return every hand's wins, ties and losses against a range, up to a common factor.

    The count is always exact, so it is only quick if there is a board.
    """
    all_in = AllIn.of([random_range(), villain], board, ())
    hands = (Hand.of(*cards) for cards in all_in.cards.tolist())
    return dict(zip(hands, sweep.by_hand(Runouts(all_in)).tolist(), strict=True))


def _exact(all_in: AllIn) -> ShowdownCounts | None:
    """Count by the cheaper exact method. Return None if both would be too much work."""
    runouts = Runouts(all_in)
    allowed = WORK_LIMIT - runouts.work
    if all_in.players == 2 and (work := sweep.work(runouts)) <= allowed:
        return seatings.count(runouts, allowed=work) or sweep.count(runouts)
    return seatings.count(runouts, allowed)
