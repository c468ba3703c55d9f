"""Derives the strategy card of a variant."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from .....schemas.video_poker.model.line_values import LineValues
from .....schemas.video_poker.tables.strategy import FINAL_HANDS, valued_recipe
from ...parsing.strategy.options import checked_length, checked_notation
from ..machine import Machine
from ..strategy.results import StrategyCard
from ..strategy.solved import SolvedCard


def valued_card(
    machine: Machine,
    coins: int,
    values: LineValues,
    max_lines: int | None,
    notation: str,
    *,
    name: str,
    perfect_return: float,
    return_of: Callable[[Sequence[int]], float],
) -> StrategyCard:
    """Return the card that makes the most of the lines' `values`, in place of their pays.

    `return_of` gives the variant's return from how often the card's play ends on each line.
    """
    paytable, notation = machine.paytable, checked_notation(notation)
    length = checked_length(paytable, max_lines, 0, perfect=False)
    tables = machine.store.unstored(valued_recipe(paytable, coins, length.max_lines, values))
    solved = SolvedCard(tables, paytable, coins)
    combinations = [count for (count,) in tables.select(FINAL_HANDS, "combinations")]
    solved.returns = return_of(combinations), perfect_return
    return replace(solved.printed(notation), name=name)
