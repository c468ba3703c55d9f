"""One known hand's exact share of each pot, when the pots have different players."""

from collections.abc import Collection, Sequence

import numpy as np

from ....schemas.cards import DECK_SIZE, Card
from ....schemas.holdem.model.hands import BOARD_SIZE
from ...kernels import shared
from .boards import card_sets
from .ranking import PreparedBoards, Ranker

_PARTS = 64
"""All boards are prepared in so many parts, to need little memory."""


def pot_shares(
    hands: Sequence[Sequence[Card]], board: Sequence[Card], pots: Sequence[Collection[int]]
) -> list[float]:
    """Return the first hand's average share of each pot, over every way to finish the board.

    A pot lists the places in `hands` of those who can win it.
    """
    ranker = Ranker((1 << np.array(hands)).sum(axis=1))
    if board:
        unseen = sorted(set(range(DECK_SIZE)).difference(board, *hands))
        to_come = card_sets(1 << np.array(unseen), BOARD_SIZE - len(board))
        boards = ranker.prepared(to_come | sum(1 << card for card in board))
    else:
        boards = _every_board()
    tally = ranker.standings(boards)
    beaten_by, tied_with = np.nonzero(tally)
    shares = []
    for pot in pots:
        rivals = sum(1 << hand for hand in pot) >> 1
        parts = (beaten_by & rivals == 0) / (1 + np.bitwise_count(tied_with & rivals))
        shares.append(float(parts @ tally[beaten_by, tied_with] / tally.sum()) * (0 in pot))
    return shares


@shared
def _every_board() -> PreparedBoards:
    boards, ranker = card_sets(1 << np.arange(DECK_SIZE), BOARD_SIZE), Ranker(np.array([0b11]))
    parts = map(ranker.prepared, np.array_split(boards, _PARTS))
    return PreparedBoards(*map(np.concatenate, zip(*parts, strict=True)))
