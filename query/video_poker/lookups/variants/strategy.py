"""Derives the strategy card of a variant."""

from .....schemas.video_poker.model.line_values import LineValues
from .....schemas.video_poker.tables.strategy import FINAL_HANDS, valued_recipe
from ...parsing.strategy.options import checked_length
from ..machine import Machine
from ..strategy.solved_card import SolvedCard


def valued_card(
    machine: Machine, coins: int, values: LineValues, max_lines: int | None
) -> tuple[SolvedCard, list[int]]:
    """Return the card that makes the most of the lines' `values`, in place of their pays.

    With it comes how often its play ends on each line, from which the variant's return follows.
    """
    length = checked_length(machine.paytable, max_lines, 0, perfect=False)
    recipe = valued_recipe(machine.paytable, coins, length.max_lines, values)
    tables = machine.store.unstored(recipe)
    combinations = [count for (count,) in tables.select(FINAL_HANDS, "combinations")]
    return SolvedCard(tables, machine.paytable, coins), combinations
