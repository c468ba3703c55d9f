"""Solves push or fold for two players who play for chips, and makes its tables.

Suit symmetry lets every hand of a class play alike, so the game is solved on the 169 classes.
Card removal stays exact: two classes meet as often as their hands can be dealt together.
"""

import numpy as np

from ....schemas.holdem.model.hands import BOARDS_PER_MATCHUP, hand_classes, hand_positions
from ....schemas.holdem.model.push_fold import Stakes
from ....schemas.holdem.model.range_writing import write_range
from ....schemas.holdem.tables.push_fold import PUSH_FOLD, PUSH_FOLD_SUMMARY
from ....schemas.tables import Recipe
from ...kernels import Float64Array, Int64Array, shared
from ...solvers import Solution
from ..showdowns import heads_up
from .linear_program import PushFoldGame, Strategies, equilibrium


def solve(recipe: Recipe) -> Solution:
    """Return the equilibrium at each of a recipe's stacks, by class and in summary."""
    names = list(hand_classes())
    combos = [len(hands) for hands in hand_classes().values()]
    asked = recipe.inputs.get("stakes") or [Stakes((it, it)) for it in recipe.inputs["stacks"]]
    stacks, plays = [min(stakes.stacks) for stakes in asked], list(map(solve_heads_up, asked))
    return {
        PUSH_FOLD: {
            "stack": np.repeat(stacks, len(names)),
            "hand": names * len(stacks),
            "combos": combos * len(stacks),
            "push": np.concatenate([play.push for play in plays]),
            "call": np.concatenate([play.call for play in plays]),
            "push_gain": np.concatenate([play.push_gain for play in plays]),
            "call_gain": np.concatenate([play.call_gain for play in plays]),
        },
        PUSH_FOLD_SUMMARY: [
            {
                "stack": stack,
                "push_share": np.average(play.push, weights=combos),
                "call_share": np.average(play.call, weights=combos),
                "sb_ev": play.value,
                "exploitability": play.exploitability,
                "push_range": write_range(dict(zip(names, play.push.tolist(), strict=True))),
                "call_range": write_range(dict(zip(names, play.call.tolist(), strict=True))),
            }
            for stack, play in zip(stacks, plays, strict=True)
        ],
    }


def solve_heads_up(stakes: Stakes) -> Strategies:
    """Return the equilibrium at some stakes.

    A player who is all in by posting saves nothing by folding. Nobody matches a big-blind ante.
    """
    deals, edges = _class_matchups()
    showdown = min(stakes.all_in) * edges + stakes.dead_ante * (1 + edges) / 2
    return equilibrium(PushFoldGame(deals, showdown, *stakes.folding_costs))


@shared
def _class_matchups() -> tuple[Float64Array, Float64Array]:
    """Return each (hero, villain) deal's chance, and the hero's chance to win less that to lose."""
    showdowns = heads_up()
    matchups = _by_class(showdowns.dealable.astype(np.int64))
    wins = _by_class(showdowns.wins.astype(np.int64))
    return matchups / matchups.sum(), (wins - wins.T) / (matchups * BOARDS_PER_MATCHUP)


def _by_class(counts: Int64Array) -> Int64Array:
    """Sum counts that are (hand, hand) into counts that are (class, class)."""
    classes = [[hand_positions()[hand] for hand in hands] for hands in hand_classes().values()]
    by_hero = np.stack([counts[hands].sum(axis=0) for hands in classes])
    return np.stack([by_hero[:, hands].sum(axis=1) for hands in classes], axis=1)
