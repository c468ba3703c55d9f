"""Reviews a log of played hands: finds each row's game, then has the rows scored."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf

from .....schemas.support.arguments import as_whole
from .....schemas.support.errors import InputError
from .....schemas.video_poker.model.lines import MAX_COINS
from .....schemas.video_poker.model.paytable import DEFAULT_GAME, Paytable
from .....schemas.video_poker.model.stock_games import stock_paytable
from ..finder import MachineFinder
from ..machine import Machine, without_multipliers
from .results import Log, Review


def review_log(
    log: Log,
    columns: Mapping[str, str | None] | None,
    usual: Machine,
    coins: int,
    top: int,
    finder: MachineFinder,
) -> Review:
    """Return the review of a log. `usual` and `coins` serve rows that name no game or bet."""
    from ....parsing.logs import read_log
    from ...parsing.logs import LAYOUTS, PlayedHands

    found = {usual.paytable: usual}

    def paytable_of(name: str) -> Paytable:
        """Return a row's game. A usual game from a file or a what-if stands in for its id."""
        own = usual.paytable
        if name.lower() in ("", own.id.lower(), own.name.lower()):
            return own
        machine = finder.named(name)
        if without_multipliers(machine.paytable).id == own.id:
            return own
        return found.setdefault(machine.paytable, machine).paytable

    top = as_whole(top, 0, inf, "The number of mistakes to list is 0 or more")
    played = PlayedHands(paytable_of, coins)
    unused = read_log(log, LAYOUTS["vp_review"].choosing(columns), played.add)
    machines = [found[each] for each in played.paytables]
    from .scoring import score  # numpy loads only once the log has proved sound.

    review = replace(score(played, machines, top), unused_columns=unused)
    chosen = None if usual.paytable == stock_paytable(DEFAULT_GAME) else usual.paytable
    refuse_unused(review, chosen, None if coins == MAX_COINS else coins)
    return review


def refuse_unused(review: Review, game: Paytable | None, coins: int | None) -> None:
    """Refuse a game or a bet that the user chose, if no row of the log was graded with it."""
    if game and game.id not in (each.game for each in review.games):
        raise InputError(
            f"Every row of the log names another game than {game.name}. "
            "Leave the game out, or grade all the rows in it with --column game=."
        )
    if coins and coins not in review.bets:
        raise InputError(
            f"Every row of the log has another bet than {coins}. "
            "Leave the coins out, or grade all the rows at that bet with --column coins=."
        )
