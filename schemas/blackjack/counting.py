"""Counts, each declared once, and the plays that their players know by name.

A balanced count goes by its true count: the running count over the exact decks left, rounded down.
An unbalanced one goes by its running count, which starts so that it ends at one deck's imbalance.
"""

from collections.abc import Mapping, Sequence
from math import ceil, floor, sqrt
from statistics import fmean
from typing import NamedTuple

from ..cards import DECK_SIZE
from .cards import full_shoe

TAG_PARTS = 100
"""A tag is a whole number of so many parts, so that a running count can be kept exactly."""
INSURANCE = ("any", "A", "insurance")
"""Its row, upcard and action among the plays."""
AT_OR_ABOVE, BELOW = "at_or_above", "below"
_HIGHEST_HI_LO_INDEX = 10
_DECK = full_shoe(1)


class Count(NamedTuple):
    name: str
    tags: Sequence[float]
    """What each card adds to the running count when it is seen, aces first."""
    famous_plays: Mapping[str, Mapping[str, str]] = {}
    """By list and action: rows and upcards. Their indices are computed like any others."""

    def known_as(self, row: str, upcard: str, action: str) -> str | None:
        for name, plays in self.famous_plays.items():
            if f"{row} {upcard}" in plays.get(action, "").split(", "):
                return name
        return None

    @property
    def key(self) -> str:
        """Its name as a program gives it, or its tags if it has none."""
        named = (key for key, count in COUNTS.items() if count is self)
        return next(named, ",".join(f"{tag:g}" for tag in self.tags))

    @property
    def imbalance(self) -> float:
        """What a whole deck adds up to."""
        parts = (
            cards * round(tag * TAG_PARTS) for cards, tag in zip(_DECK, self.tags, strict=True)
        )
        return sum(parts) / TAG_PARTS

    @property
    def kind(self) -> str:
        return "running count" if self.imbalance else "true count"

    @property
    def balanced_tags(self) -> list[float]:
        return [tag - self.imbalance / DECK_SIZE for tag in self.tags]

    @property
    def scale(self) -> float:
        """How far its true count swings, beside Hi-Lo's. Less, if one card makes all the swing."""
        swing = sqrt(self._variance / HI_LO._variance)
        return min(swing, 2 * swing**2 / max(map(abs, self.balanced_tags)))

    def start(self, decks: int) -> float:
        """The running count after a shuffle."""
        return self.imbalance * (1 - decks) + 0.0

    def span(self, decks: int) -> range:
        """The whole counts that come often enough to matter: -10 to +10 for Hi-Lo."""
        reach, ends = (
            max(round(_HIGHEST_HI_LO_INDEX * self.scale), 1),
            (self.start(decks), self.imbalance),
        )
        return range(floor(min(ends)) - reach, ceil(max(ends)) + reach + 1)

    def share_of_tens(self, count: float, decks: int) -> float:
        """In the average shoe at a count. Each card gives way in proportion to its tag.

        A running count is taken to be that of a shoe that is half dealt.
        """
        true_count = self.true_count(count, decks, 0.5) if self.imbalance else count
        lack = true_count * self.balanced_tags[-1] / (DECK_SIZE * self._variance)
        return _DECK[-1] / DECK_SIZE * (1 - lack)

    def true_count(self, running_count: float, decks: int, share_dealt: float) -> float:
        """That of the balanced tags."""
        expected = self.start(decks) + self.imbalance * decks * share_dealt
        return (running_count - expected) / (decks * (1 - share_dealt))

    @property
    def _variance(self) -> float:
        return fmean([tag**2 for tag in self.balanced_tags], _DECK)


HI_LO = Count(
    "Hi-Lo",
    tags=(-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    famous_plays={
        "Illustrious 18": {
            "insurance": "any A",
            "stand": "H16 T, H16 9, H15 T, H13 2, H13 3, H12 2, H12 3, H12 4, H12 5, H12 6",
            "double": "H11 A, H10 T, H10 A, H9 2, H9 7",
            "split": "PT 5, PT 6",
        },
        "Fab 4": {"surrender": "H14 T, H15 9, H15 T, H15 A"},
    },
)
COUNTS = {
    "hi-lo": HI_LO,
    "ko": Count("KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
    "hi-opt-2": Count("Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
    "omega-2": Count("Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
    "zen": Count("Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
    "halves": Count("Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
}
