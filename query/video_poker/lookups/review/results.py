"""What a review of played hands takes and returns."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from .....schemas.support.notebooks import Result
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
"""A log is a CSV file, dicts, or rows of `(hand, held)` with perhaps `coins` and `game`."""


@dataclass(frozen=True)
class ErrorCounts(Result):
    """How many holds were wrong, by the share of the best EV that they gave up."""

    minor: int
    """The mistakes that gave up at most 5% of the best EV."""
    moderate: int
    """The mistakes that gave up over 5% and at most 20% of the best EV."""
    serious: int
    """The mistakes that gave up over 20% of the best EV."""


@dataclass(frozen=True)
class Mistake(Result):
    """One wrong hold. EVs are per coin bet."""

    line: int
    """The hand's line in the file, or its place among the given rows. Both count from 1."""
    hand: tuple[str, ...]
    """The five cards that were dealt."""
    held: tuple[str, ...]
    """The cards that the player kept. It is empty if all five were discarded."""
    best_hold: tuple[str, ...]
    """The cards that perfect play keeps. Of holds that tie, it is the one that is ranked first."""
    coins: int
    """The bet on the hand, in coins."""
    ev: float
    """The EV of the hold that was played."""
    best_ev: float
    """The EV of `best_hold`."""
    cost_coins: float
    """The EV that was given up, times the bet."""
    grade: str
    """The mistake's grade: `minor`, `moderate` or `serious`."""
    game: str = ""
    """The id of the game in which the hand was played."""


@dataclass(frozen=True)
class GameScore(Result):
    """The score of those hands of a review that were played in one game."""

    game: str
    """The game's id, such as `Book.video_poker` takes."""
    name: str
    """The game's name."""
    hands: int
    """The number of hands that were played in this game."""
    right: int
    """How many holds were the best, or tied with the best."""
    accuracy: float
    """The share of the hands that were played right, from 0 to 1."""
    cost_coins: float
    """The EV that all the mistakes in this game gave up, in coins."""


@dataclass(frozen=True)
class Review(Result):
    """How well some hands were played. The draws that followed play no part."""

    hands: int
    """The number of hands that were graded."""
    right: int
    """How many holds were the best, or tied with the best."""
    errors: ErrorCounts
    """How many holds were wrong, by grade: minor, moderate or serious."""
    accuracy: float
    """The share of the hands that were played right."""
    ev_possible: float
    """The sum, over the hands, of the best hold's EV per coin."""
    ev_achieved: float
    """The sum, over the hands, of the played hold's EV per coin."""
    ev_ratio: float | None
    """`ev_achieved` divided by `ev_possible`, or None if nothing could be won."""
    cost_coins: float
    """What all the mistakes cost, each at its own bet."""
    bets: tuple[int, ...]
    """The different bets that were played, in coins."""
    perfect_return: float
    """The game's return at each hand's bet, averaged over the hands."""
    expected_return: float
    """An estimate of the return at this skill: `perfect_return` less the mean cost of a hand."""
    standard_error: float | None
    """The standard error of `expected_return`, or None for one hand or without a mistake."""
    mistakes: tuple[Mistake, ...]
    """The mistakes that cost the most coins, worst first."""

    games: tuple[GameScore, ...] = ()
    """The score in each game of the log, the most played first."""
    unused_columns: tuple[str, ...] = ()
    """The log's columns that played no part in the grades, such as a date."""
