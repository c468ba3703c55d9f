"""Finds the hands in which perfect play leaves a chart."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from ....schemas.blackjack.model.actions import Action, Situation
from ....schemas.blackjack.model.cards import BLACKJACK, VALUES, Shoe
from .advice import ChartColumn, chart_wishes, choose, row_played
from .results import Departure


def departures(
    shoe: Shoe,
    upcard: int,
    column: ChartColumn,
    evs_of: Callable[[Situation], Mapping[Action, float]],
) -> Iterator[Departure]:
    """Yield the unsplit hands that a chart's column reaches and plays worse than it could.

    `evs_of` gives a hand's EVs from before any peek. Each loss is weighed by how often the chart
    meets the hand, so the losses add up to exactly the gap between the chart and perfect play.
    """
    left = [count - (value == upcard) for value, count in zip(VALUES, shoe, strict=True)]
    reached: dict[tuple[int, ...], float] = {(): shoe[upcard - 1] / sum(shoe)}
    while reached:
        drawing, reached = reached, defaultdict(float)
        for cards, chance in drawing.items():
            if len(cards) >= 2:
                situation = Situation(cards, upcard)
                evs = evs_of(situation)
                played = choose(
                    chart_wishes(column, row_played(column, cards, "split" in evs)), evs
                )
                best = max(evs, key=evs.__getitem__)
                if evs[best] > evs[played]:
                    yield Departure(cards, upcard, played, best, chance * (evs[best] - evs[played]))
                if played != "hit":
                    continue
            for card in VALUES:
                copies = left[card - 1] - cards.count(card)
                if copies > 0 and sum(cards) + card <= BLACKJACK:
                    drawn = copies / (sum(left) - len(cards))
                    reached[tuple(sorted((*cards, card)))] += chance * drawn
