"""The answers of `oddsbook holdem range` and `oddsbook holdem chart`."""

from collections.abc import Mapping
from dataclasses import asdict

from ....schemas.holdem.model.hands import GRID_LEGEND
from ...output.answer import Answer, Field, Grid, number, show_cards
from ..lookups.hand_equities import EquityChart
from ..lookups.range_view import RangeView
from .grids import NEVER, equity_grid, frequency_grid
from .wording import combo_words, full_range_lines, kind_rows, short_name, to_paste


def chart_answer(result: EquityChart) -> Answer:
    """Return the grid of every class's equity against a range."""
    when = f"on {show_cards(result.board)}" if result.board else "before the flop"
    return Answer(
        asdict(result),
        [equity_grid(result.equities)],
        headline=f"Equity against {short_name(result.against)}",
        context=f"in percent, all in {when}, exact",
        footer="\n".join([GRID_LEGEND, *full_range_lines(result.against)]),
        csv=Grid([Field("hand"), Field("equity")], result.equities.items()),
    )


def range_answer(view: RangeView) -> Answer:
    """Return a range's size and grid, what it makes, and its equities if it has an opponent."""
    where = f"on {show_cards(view.board)}" if view.board else "over all flops"
    counts = {f"Makes {where}": view.made_hands, "Its pairs": view.pairs, "Its draws": view.draws}
    grids = [frequency_grid(view.classes)]
    grids += [_kinds(view, *each) for each in counts.items() if any(each[1].values())]
    context = short_name(view.range) + f" {where}" * bool(view.board)
    footer = [
        f"A name means all of the class, a percentage that much, and {NEVER} none.",
        GRID_LEGEND,
    ]
    if view.against and view.equities:
        grids.append(equity_grid(view.equities, f"Equity against {short_name(view.against)}"))
        context += f" · {view.equity:.2%} against {short_name(view.against)}"
        footer += ["Equities are exact, in percent. JSON and CSV have those of each combination."]
        footer += full_range_lines(view.against)
    return Answer(
        asdict(view),
        grids,
        headline=combo_words(view.combos, view.share),
        context=context,
        footer="\n".join([*footer, "", f"Range: {to_paste(view.written_out)}"]),
        csv=_csv_rows(view),
    )


def _kinds(view: RangeView, title: str, counts: Mapping[str, float]) -> Grid:
    fields = [
        Field("kind", title),
        Field("count", "Hands" if view.board else None, "{:,.12g}".format, "right"),
        number("share", "Of the range", ".2%" if view.board else ".3%"),
    ]
    return Grid(fields, kind_rows(counts, sum(view.made_hands.values())))


def _csv_rows(view: RangeView) -> Grid:
    if view.against:
        rows = [(each.hand, each.weight, each.equity) for each in view.hands]
        return Grid([Field("hand"), Field("weight"), Field("equity")], rows)
    groups = {"made_hands": view.made_hands, "pairs": view.pairs, "draws": view.draws}
    counts = [(group, *each) for group, some in groups.items() for each in some.items()]
    return Grid([Field("group"), Field("kind"), Field("count")], counts)
