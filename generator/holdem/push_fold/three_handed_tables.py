"""Makes the stored tables of three-handed push or fold."""

from ....schemas.holdem.model.hands import hand_classes, share_of
from ....schemas.holdem.model.push_fold import THREE_HANDED_NAMES, Stakes
from ....schemas.holdem.model.range_writing import write_range
from ....schemas.holdem.tables.three_handed import THREE_HANDED, THREE_HANDED_SUMMARY
from ....schemas.holdem.tables.three_way import SEATS
from ....schemas.tables import Recipe
from ...progress import steps
from ...solvers import Solution, table_read_by
from .orders import order_chances
from .three_handed import solve_three_handed


def solve(recipe: Recipe) -> Solution:
    """Return the equilibria at a recipe's equal stacks, by class and by spot."""
    chances, classes = order_chances(table_read_by(recipe)), hand_classes()
    by_hand, by_spot = [], []
    for stack in steps(recipe.inputs["stacks"], "Stacks"):
        play = solve_three_handed(chances, Stakes((stack,) * SEATS))
        for (spot, name), (often, gains) in zip(
            THREE_HANDED_NAMES.items(), play.lists(), strict=True
        ):
            place, frequencies = (
                {"stack": stack, "spot": name},
                dict(zip(classes, often, strict=True)),
            )
            for (hand, hands), frequency, gain in zip(classes.items(), often, gains, strict=True):
                row = {"hand": hand, "combos": len(hands), "frequency": frequency, "gain": gain}
                by_hand.append(place | row)
            summary = {
                "share": share_of(frequencies),
                "range": write_range(frequencies),
                "ev": float(play.evs[spot.seat]),
                "exploitability": play.exploitability,
            }
            by_spot.append(place | summary)
    return {THREE_HANDED: by_hand, THREE_HANDED_SUMMARY: by_spot}
