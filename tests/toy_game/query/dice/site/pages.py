from ...site.pages import Page
from ..game import ways_by_total


def pages(store):
    yield Page("dice.html", "dice.html", {"ways": ways_by_total(store)}, menu="Dice")
