"""Grades a log of played hands."""

from collections.abc import Callable
from math import inf

from ....schemas.arguments import as_whole
from ....schemas.errors import warn
from ....schemas.video_poker import DEFAULT_GAME, library
from ....schemas.video_poker.paytable import Paytable
from ..machine import Machine
from .results import Log, Review


def review(
    log: Log, usual: Machine, coins: int, top: int, named: Callable[[str], Machine]
) -> Review:
    """`usual` and `coins` serve rows that name no game or bet. `top` mistakes are described."""
    from ...reading.logs import read_log
    from ..reading.hand_log import LAYOUT, PlayedHands

    found = {usual.paytable: usual}

    def paytable_of(name: str) -> Paytable:
        """The usual game may be a file or a what-if, and then stands in for the game of its id."""
        own = usual.paytable
        if name.lower() in ("", own.id.lower(), own.name.lower()):
            return own
        if (machine := named(name)).paytable.id == own.id:
            return own
        return found.setdefault(machine.paytable, machine).paytable

    top = as_whole(top, 0, inf, "The number of mistakes to list is 0 or more")
    played = PlayedHands(paytable_of, coins)
    read_log(log, LAYOUT, played.add)
    if usual.paytable not in (*played.paytables, library.stock_paytable(DEFAULT_GAME)):
        warn(f"Every row of the log names its own game, so {usual.paytable.id} was not used.")
    machines = [found[each] for each in played.paytables]
    from .scoring import score  # numpy loads only once the log has proved sound.

    return score(played, machines, top)
