from ...schemas.dice.tables.contents import RECIPE, TOTALS


def ways_by_total(store):
    return dict(store.stored(RECIPE).select(TOTALS, "total, ways"))
