"""Sums the matchups by class.

By suit symmetry every hand of a class fares alike against a whole class, so the class's first
hand is summed and the counts are multiplied by the size of the class.
"""

from math import inf

import polars as pl

from ...schemas.cards import ACE, RANK_COUNT, rank_of
from ...schemas.holdem.model.hands import (
    BOARDS_PER_MATCHUP,
    Hand,
    all_hands,
    exemplar_positions,
    hand_classes,
)
from ...schemas.holdem.model.range_terms import all_terms
from ...schemas.holdem.tables.matchups import CLASSES, STARTING_HANDS, TERMS
from ...schemas.tables import Recipe
from ..solvers import Solution
from .showdowns import heads_up

_ROUNDING = 1e-9


def solve(recipe: Recipe) -> Solution:
    """Return the tables of class against class, of starting hands, and of range terms."""
    matchups = _exemplar_matchups()
    combos = pl.col("combos").first()
    counts = pl.col("wins", "ties", "losses").cast(pl.Int64).sum() * combos
    classes = matchups.group_by("hero", "villain").agg(counts, matchups=pl.len() * combos)
    starting_hands = matchups.group_by(hand="hero").agg(
        combos,
        counts,
        pl.col("pair", "ace_high", "suited").mean(),
        better=(pl.col("villain_standing") > pl.col("hero_standing")).mean(),
        sklansky_chubukov=_sklansky_chubukov(),
    )
    return {
        CLASSES: _with_equity(classes).sort("hero", "villain"),
        STARTING_HANDS: _with_equity(starting_hands).sort("equity", descending=True),
        TERMS: _terms(),
    }


def _exemplar_matchups() -> pl.DataFrame:
    """Return a row for the first hand of each class against each hand that it does not block."""
    dealable, wins, ties, losses = (each[exemplar_positions()].ravel() for each in heads_up())
    heroes = pl.DataFrame(
        {"hero": name, "combos": len(hands), "hero_standing": _standing(hands[0])}
        for name, hands in hand_classes().items()
    )
    villains = pl.DataFrame(
        {
            "villain": hand.class_name,
            "villain_standing": _standing(hand),
            "pair": hand.is_pair,
            "ace_high": rank_of(hand.high) == ACE and not hand.is_pair,
            "suited": hand.is_suited,
        }
        for hand in all_hands()
    )
    pairs = heroes.join(villains, how="cross", maintain_order="left_right")
    return pairs.with_columns(wins=wins, ties=ties, losses=losses).filter(dealable)


def _sklansky_chubukov() -> pl.Expr:
    """Return the expression for the deepest stack at which a face-up push beats a fold.

    With X small blinds behind, a push wins 3 from a fold, and 2 * equity * (X + 1) - X from a call.
    The big blind calls with some number of the best hands. Each number has an X at which the push
    breaks even, and the big blind chooses the least.
    """
    doubled = ((2 * pl.col("wins") + pl.col("ties")) / BOARDS_PER_MATCHUP).sort().cum_sum()
    callers = pl.int_range(1, pl.len() + 1)
    breaks_even = (3 * (pl.len() - callers) + doubled) / (callers - doubled)
    return breaks_even.filter(callers > doubled + _ROUNDING).min().fill_null(inf)


def _standing(hand: Hand) -> int:
    """Rank a hand before the flop: pairs by rank, and below them the rest by their top card."""
    return rank_of(hand.high) + (RANK_COUNT if hand.is_pair else 0)


def _with_equity(counts: pl.DataFrame) -> pl.DataFrame:
    boards = pl.sum_horizontal("wins", "ties", "losses")
    return counts.with_columns(equity=(pl.col("wins") + pl.col("ties") / 2) / boards)


def _terms() -> list[dict[str, object]]:
    names = {hand: hand.name for hand in all_hands()}
    return [{"term": text, "hands": [names[h] for h in term.hands]} for text, term in all_terms()]
