"""What a review of played hands takes and returns."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from ....parsing.cards import CardText

Log: TypeAlias = (
    str
    | os.PathLike[str]
    | Iterable[
        tuple[CardText, CardText]
        | tuple[CardText, CardText, int]
        | tuple[CardText, CardText, int, str]
        | Mapping[str, Any]
    ]
)
"""A CSV file, or rows of `(hand, held)`, then perhaps `coins` and `game`, or such dicts."""


@dataclass(frozen=True)
class ErrorCounts:
    """Wrong holds, by the share of the best EV that they give up."""

    minor: int
    """Up to 5%."""
    moderate: int
    """Up to 20%."""
    serious: int


@dataclass(frozen=True)
class Mistake:
    """One wrong hold. EVs are per coin bet."""

    line: int
    """Its line in the file, or its place among the pairs. Both count from 1."""
    hand: tuple[str, ...]
    held: tuple[str, ...]
    best_hold: tuple[str, ...]
    coins: int
    ev: float
    best_ev: float
    cost_coins: float
    """The EV given up, times the bet."""
    grade: str
    """`minor`, `moderate` or `serious`."""
    game: str = ""
    """The id of its game."""


@dataclass(frozen=True)
class GameScore:
    """One game's part of a review."""

    game: str
    name: str
    hands: int
    right: int
    accuracy: float
    cost_coins: float


@dataclass(frozen=True)
class Review:
    """How well some hands were played. The draws that followed play no part."""

    hands: int
    right: int
    """Holds that were the best, or tied with it."""
    errors: ErrorCounts
    accuracy: float
    ev_possible: float
    """The sum, over the hands, of the best hold's EV per coin."""
    ev_achieved: float
    """The same sum for the holds that were played."""
    ev_ratio: float | None
    """Achieved over possible. None if nothing could be won."""
    cost_coins: float
    """What all the mistakes cost, each at its own bet."""
    bets: tuple[int, ...]
    """The different bets that were played, in coins."""
    perfect_return: float
    """The game's return at each hand's bet, averaged over the hands."""
    expected_return: float
    """An estimate of the return at this skill: `perfect_return` less the mean cost of a hand."""
    standard_error: float | None
    """Of `expected_return`. None for a single hand, or without a mistake."""
    mistakes: tuple[Mistake, ...]
    """The costliest in coins, worst first."""

    games: tuple[GameScore, ...] = ()
    """The most played first."""
    unused_columns: tuple[str, ...] = ()
    """The log's columns that played no part in the grades, such as a date."""
