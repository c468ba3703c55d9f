"""Grades holds against the best ones, and keeps the score.

A hold's value is its EV per coin times a denominator that all holds of a game and bet share, as
`HoldValuer` gives it. Values are whole numbers, so ties and borders are decided exactly.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from fractions import Fraction
from math import sqrt
from typing import Self

from ....schemas.video_poker.model.log_columns import MINOR_PERCENT, MODERATE_PERCENT


class Grade(StrEnum):
    """How good a hold was, by the share of the best EV that it gave up."""

    RIGHT = "right"
    MINOR = "minor"
    MODERATE = "moderate"
    SERIOUS = "serious"


def grade(best: int, chosen: int) -> Grade:
    """Return the grade of a `chosen` hold's value. A cost on a border gets the milder grade."""
    if chosen == best:
        return Grade.RIGHT
    cost = 100 * (best - chosen)
    if cost <= MINOR_PERCENT * best:
        return Grade.MINOR
    return Grade.MODERATE if cost <= MODERATE_PERCENT * best else Grade.SERIOUS


@dataclass(frozen=True)
class Tally:
    """The exact score of some decisions. Tallies add up, across bets and games too."""

    right: int = 0
    minor: int = 0
    moderate: int = 0
    serious: int = 0
    ev_possible: Fraction = Fraction(0)
    """The sum of the best holds' EVs per coin."""
    ev_achieved: Fraction = Fraction(0)
    """The sum of the chosen holds' EVs per coin."""
    squared_costs: Fraction = Fraction(0)
    """The sum of the squares of each decision's cost, for the standard error."""

    @classmethod
    def of(cls, best: Sequence[int], chosen: Sequence[int], denominator: int) -> Self:
        """Return the score of hands of one game and bet, from their best and chosen values."""
        grades = Counter(map(grade, best, chosen))
        squares = sum((most - got) ** 2 for most, got in zip(best, chosen, strict=True))
        return cls(
            right=grades[Grade.RIGHT],
            minor=grades[Grade.MINOR],
            moderate=grades[Grade.MODERATE],
            serious=grades[Grade.SERIOUS],
            ev_possible=Fraction(sum(best), denominator),
            ev_achieved=Fraction(sum(chosen), denominator),
            squared_costs=Fraction(squares, denominator**2),
        )

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))

    @property
    def hands(self) -> int:
        """The number of decisions that were graded."""
        return self.right + self.minor + self.moderate + self.serious

    @property
    def cost(self) -> Fraction:
        """The EV per coin that all the mistakes gave up."""
        return self.ev_possible - self.ev_achieved

    @property
    def accuracy(self) -> float:
        """The share of the decisions that were right."""
        return self.right / self.hands

    @property
    def ev_ratio(self) -> float | None:
        """The EV achieved over the EV possible, or None if nothing could be won."""
        return float(self.ev_achieved / self.ev_possible) if self.ev_possible else None

    @property
    def mean_cost(self) -> float:
        """The average cost of a hand, which is what this skill takes off the perfect return."""
        return float(self.cost / self.hands) if self.hands else 0.0

    @property
    def standard_error(self) -> float | None:
        """The standard error of `mean_cost`, or None for a single hand or without a mistake."""
        if self.hands < 2 or not self.cost:
            return None
        variance = (self.squared_costs - self.cost**2 / self.hands) / (self.hands - 1)
        return sqrt(variance / self.hands)
