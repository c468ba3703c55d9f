"""The answer of `oddsbook holdem pushfold --stack 2-20`."""

from dataclasses import asdict

from ....schemas.holdem.model.hands import GRID_LEGEND
from ...output.answer import Answer, Field, Grid
from ..lookups.stack_chart import SpotStacks, StackChart, deepest_stakes, spot_of
from .grids import NEVER, class_grid
from .wording import STACK_LEGEND, largest_stack_words, posting_words, span_words


def stack_chart_answer(chart: StackChart, hand: str) -> Answer:
    """Return a grid of the largest stacks for each spot, or all the stacks of one `hand`."""
    least, most = chart.stacks[0], chart.stacks[-1]

    def grid(spot: SpotStacks) -> Grid:
        def cell(name: str, _: float) -> str:
            return largest_stack_words(spot.largest[name], name in spot.gaps, most) or NEVER

        largest = {name: stack or 0 for name, stack in spot.largest.items()}
        return class_grid(largest, cell, spot_of(chart, spot).title, (0, most))

    fields = [Field("spot", "Spot"), Field("hand"), Field("largest"), Field("has_gaps")]
    rows = [
        (spot_of(chart, spot).title, name, spot.largest[name], name in spot.gaps, span_words(spans))
        for spot in chart.spots
        for name, spans in spot.spans.items()
        if hand in (name, "")
    ]
    listing = Grid([*fields, Field("stacks", "Stacks", wraps=True)], rows)
    precision = "Exact" if chart.players == 2 else "Approximate"
    return Answer(
        {"hand": hand, **asdict(chart)} if hand else asdict(chart),
        [listing] if hand else list(map(grid, chart.spots)),
        headline=f"Stacks at which {hand} goes all in"
        if hand
        else "The largest stack to go all in with",
        context=f"{chart.players} players with {least:g} to {most:g} bb each, "
        f"{posting_words(deepest_stakes(chart))}",
        footer="\n".join(
            [
                *(() if hand else (STACK_LEGEND, GRID_LEGEND)),
                f"{precision}, for chips, in steps of {chart.stacks[1] - least:.1g} bb.",
            ]
        ),
        csv=listing,
    )
