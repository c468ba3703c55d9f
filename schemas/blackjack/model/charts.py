"""The rows, columns and codes of a total-dependent strategy chart."""

from collections.abc import Container, Sequence
from functools import cache

from .cards import BLACKJACK, SOFT_BONUS, is_pair, is_soft, letter, total
from .rules import Rules

UPCARDS = "23456789TA"
"""The columns, in the order in which charts print them."""

SECTIONS = {"H": "Hard", "S": "Soft", "P": "Pair"}
PAIR_ROWS = tuple(f"P{card}" for card in UPCARDS)
ROWS = (
    *(f"H{hard}" for hard in range(5, BLACKJACK + 1)),
    *(f"S{soft}" for soft in range(13, BLACKJACK + 1)),
    *PAIR_ROWS,
)
"""The printed rows: hard totals, soft totals and pairs."""
ALL_ROWS = (*ROWS, "H4", "S12")
"""Then the totals of 2,2 and A,A, for when those may not be split."""

CODES = {
    "H": "hit",
    "S": "stand",
    "D": "double, else hit",
    "d": "double, else stand",
    "P": "split",
    "R": "surrender, else hit",
    "r": "surrender, else stand",
    "p": "surrender, else split",
}
"""What a cell says. The second action is for a hand that may not take the first."""
HITS, DOUBLES, SPLITS, SURRENDERS = "HDR", "Dd", "Pp", "Rrp"
"""The codes that take each action where it is the first that is allowed."""


def total_row(cards: Sequence[int]) -> str:
    """The row of a hand's total, such as `H16` or `S18`."""
    return f"{'S' if is_soft(cards) else 'H'}{total(cards)}"


def row_of(cards: Sequence[int]) -> str:
    """The row of a hand that may be split if it is a pair."""
    return f"P{letter(cards[0])}" if is_pair(cards) else total_row(cards)


def chart_rows(rules: Rules) -> tuple[str, ...]:
    """`ALL_ROWS`, and rows such as `H16/4` where the rules make the number of cards matter.

    Those of the most cards serve longer hands too.
    """
    return _rows_up_to(rules.charlie - 1 if rules.charlie else 2 + rules.double_any_cards)


@cache
def _rows_up_to(most_cards: int) -> tuple[str, ...]:
    longer = (
        f"{row}/{cards}"
        for cards in range(3, most_cards + 1)
        for row in ROWS
        if row not in PAIR_ROWS and int(row[1:]) >= _lowest_total(row[0], cards)
    )
    return (*ALL_ROWS, *longer)


def _lowest_total(kind: str, cards: int) -> int:
    return cards + SOFT_BONUS if kind == "S" else min(2 * cards, BLACKJACK - SOFT_BONUS + 1)


def row_for_length(row: str, cards: int, rows: Container[str]) -> str:
    """Which of a chart's `rows` is played with a total's `row` and so many cards."""
    return next((each for n in range(cards, 2, -1) if (each := f"{row}/{n}") in rows), row)


def row_and_length(row: str) -> tuple[str, int]:
    """`H16` and 4 for `H16/4`. Other rows are decided on two cards."""
    name, _, cards = row.partition("/")
    return name, int(cards or 2)


def row_label(row: str) -> str:
    """As a player says it: `16`, `soft 18`, `8,8`."""
    kind, value = row[0], row[1:]
    return {"H": value, "S": f"soft {value}", "P": f"{value},{value}"}[kind]
