from ...tables import Column, Recipe, Table

TOTALS = Table(
    "dice_totals",
    "Each total of two dice.",
    (Column("total", "INTEGER", "2 to 12."), Column("ways", "INTEGER", "Out of 36 throws.")),
)
RECIPE = Recipe("dice.totals", "dice_totals", (TOTALS,), revision=1, inputs={"sides": 6})

RELATIONS = (TOTALS,)


def recipes(manifest, keys):
    return [RECIPE]
