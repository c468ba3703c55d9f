"""Plays a given card on a game: alone, for its return, or beside another, for their differences."""

import json
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from ....schemas.tables import Recipe
from ....schemas.video_poker.paytable import Paytable
from ....schemas.video_poker.strategy.layout import CARDS, COSTS, DIFFERENCES, FOOTNOTES
from ....schemas.video_poker.strategy.patterns import Pattern
from ....schemas.video_poker.strategy.rules import CardRules
from ...solvers import Solution
from .deals import deals_of
from .play import PlayedCard, total
from .rows import CardRow, CardRows


def solve(recipe: Recipe) -> Solution:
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
    """Deals are grouped by what each card calls its hold."""
    deals, ours, theirs, rows = own.deals, own.worst, other.worst, CardRows(other)
    costs = (own.ev[ours] - other.ev[theirs]) * deals.chances
    is_best = own.ev[ours] == deals.best
    groups: dict[tuple[Pattern, Pattern], list[int]] = defaultdict(list)
    for deal in np.flatnonzero(costs).tolist():
        groups[own.rule_of(ours[deal]), other.rule_of(theirs[deal])].append(deal)
    for names, group in groups.items():
        shown = max(group, key=lambda deal: (is_best[deal], costs[deal]))
        yield {
            **dict(zip(("own", "other"), map(json.dumps, names), strict=True)),
            **rows.example(theirs[shown], own.hold[ours[shown]]),
            "probability": total(deals.chances[group]),
            "cost": total(costs[group]),
        }
