"""One value for each line of a paytable. A hold is worth its outcome counts times the values."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, lcm
from typing import NamedTuple, Self

from ...support.errors import InputError
from .hands import WHOLE_HAND, draw_weights

UNITS_LIMIT = 1 << 36
"""The solver's sums fit 64 bits as long as every line's value is below this many units."""


class LineValues(NamedTuple):
    """What each line is worth per coin, in whole units and in the order of `line_names`.

    The values need not be the pays: Multi-Strike adds a bonus to each, for example. The pays alone
    still decide which line a hand ends on.
    """

    units: tuple[int, ...]
    denominator: int
    """How many units make a coin."""

    @classmethod
    def of(cls, values: Sequence[Fraction]) -> Self:
        """Return exact values in whole units. Round any that is not a simple fraction first."""
        denominator = lcm(*(value.denominator for value in values))
        units = tuple(value.numerator * (denominator // value.denominator) for value in values)
        if not 0 <= min(units) <= max(units) < UNITS_LIMIT:
            raise OverflowError("A line's value is negative, too large or too fine to solve.")
        return cls(units, denominator)

    def plus(self, extras: Sequence[Fraction | float]) -> Self:
        """Return these values with an extra amount per coin added to each line.

        The extras are rounded to the finest units that the solver takes, which is about 1e-11 of
        the highest value. The original values stay exact.
        """
        highest = max(self.units) + ceil(max(extras) * self.denominator) + 1
        finer = (UNITS_LIMIT - 1) // highest
        if not finer:
            raise InputError("These pays are too large and too fine to solve this kind of game.")
        denominator = self.denominator * finer
        units = zip(self.units, extras, strict=True)
        return type(self)(tuple(u * finer + round(e * denominator) for u, e in units), denominator)

    def ev_denominator(self, deck_size: int, *, ordered: bool = False) -> int:
        """Return the number that turns a hold's units, weighed by `draw_weights`, into its EV."""
        return draw_weights(deck_size, ordered=ordered)[WHOLE_HAND] * self.denominator

    def mean_and_variance(self, combinations: Sequence[int]) -> tuple[Fraction, Fraction]:
        """Return one hand's mean and variance, if lines come in proportion to `combinations`."""
        lines, total = list(zip(self.units, combinations, strict=True)), sum(combinations)
        mean = Fraction(sum(value * count for value, count in lines), total * self.denominator)
        square = Fraction(sum(value * value * n for value, n in lines), total * self.denominator**2)
        return mean, square - mean * mean
