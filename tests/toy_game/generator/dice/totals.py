from collections import Counter
from itertools import product

from ...schemas.dice.tables.contents import TOTALS


def solve(recipe):
    throws = product(range(1, recipe.inputs["sides"] + 1), repeat=2)
    counts = Counter(map(sum, throws))
    return {TOTALS: [{"total": total, "ways": ways} for total, ways in counts.items()]}
