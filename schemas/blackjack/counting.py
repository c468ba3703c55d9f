"""Counts, each declared once, and the plays that their players know by name."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .cards import full_shoe

HIGHEST_INDEX = 10
INSURANCE = ("any", "A", "insurance")
"""Its row, upcard and action among the plays."""
AT_OR_ABOVE, BELOW = "at_or_above", "below"


class Count(NamedTuple):
    name: str
    tags: Sequence[int]
    """What each card adds to the running count when it is seen, aces first."""
    famous_plays: Mapping[str, Mapping[str, str]] = {}
    """By list and action: rows and upcards. Their indices are computed like any others."""

    def known_as(self, row: str, upcard: str, action: str) -> str | None:
        for name, plays in self.famous_plays.items():
            if f"{row} {upcard}" in plays.get(action, "").split(", "):
                return name
        return None

    def share_of_tens(self, true_count: float) -> float:
        """In the average shoe at a true count. Each card gives way in proportion to its tag."""
        deck = full_shoe(1)
        squares = sum(cards * tag * tag for cards, tag in zip(deck, self.tags, strict=True))
        return deck[-1] * (1 - true_count * self.tags[-1] / squares) / sum(deck)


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
