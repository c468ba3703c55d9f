"""Plays a given card on a game, to find its return or its differences from another card."""

import json
from collections.abc import Iterator

import numpy as np

from ....schemas.tables import Recipe
from ....schemas.video_poker.model.paytable import Paytable
from ....schemas.video_poker.model.strategy.rules import CardRules
from ....schemas.video_poker.tables.strategy import CARDS, COSTS, DIFFERENCES, FOOTNOTES
from ...solvers import Solution
from .deals import deals_of
from .play import NO_FOOTNOTE, PlayedCard, exact_sum
from .rows import CardRow, CardRows


def solve(recipe: Recipe) -> Solution:
    """Return the tables of the recipe's `card`, or its differences from an `other` card."""
    paytable = Paytable.from_document(recipe.key, recipe.inputs["paytable"])
    deals = deals_of(paytable, recipe.inputs["coins"])
    card: CardRules = recipe.inputs["card"]
    played = PlayedCard(deals, card)
    if other := recipe.inputs.get("other"):
        return {DIFFERENCES: list(_differences(played, PlayedCard(deals, other)))}
    if idle := set(recipe.inputs["optional"]).difference(np.unique(played.line_of_deal).tolist()):
        played = PlayedCard(deals, card.without(idle))
    rows = CardRows(played)
    return {CARDS: list(rows.lines()), FOOTNOTES: list(rows.footnotes()), COSTS: list(rows.costs())}


def _differences(own: PlayedCard, other: PlayedCard) -> Iterator[CardRow]:
    """Yield a row for each group of deals that the other card plays for another EV.

    Deals are grouped by this card's line and footnote, and by the other card's name for its hold.
    """
    deals, ours, theirs, rows = own.deals, own.worst, other.worst, CardRows(other)
    costs = (own.ev[ours] - other.ev[theirs]) * deals.chances
    is_best = own.ev[ours] == deals.best
    others = [*other.lines, *(note.better for note in other.footnotes)]
    notes = other.footnote[theirs]
    names = np.array([others.index(each) for each in others])[
        np.where(notes == NO_FOOTNOTE, other.line_of_deal, len(other.lines) + notes)
    ]
    kinds = np.column_stack([own.line_of_deal, own.footnote[ours], names])
    differing = np.flatnonzero(costs)
    for line, footnote, name in np.unique(kinds[differing], axis=0).tolist():
        group = differing[(kinds[differing] == (line, footnote, name)).all(axis=1)]
        shown = group[np.lexsort((costs[group], is_best[group]))[-1]]
        alike = np.flatnonzero(names == name)
        fitting = alike[own.fits(own.lines[line])[deals.shape_ids[alike]].any(axis=1)]
        yield {
            "line": line,
            "footnote": footnote,
            "other": json.dumps(others[name]),
            "unless": sorted(set(own.line_of_deal[fitting].tolist()) - {line}),
            **rows.example(theirs[shown], own.hold[ours[shown]]),
            "probability": exact_sum(deals.chances[group]),
            "cost": exact_sum(costs[group]),
        }
