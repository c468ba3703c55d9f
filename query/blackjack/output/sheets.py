"""A blackjack chart as a sheet."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from ....schemas.blackjack.model.cards import BLACKJACK
from ....schemas.blackjack.model.charts import (
    CODES,
    PAIR_ROWS,
    PRINTED_CODES,
    UPCARDS,
    OwnChart,
    row_label,
)
from ....schemas.blackjack.model.counts import Count
from ....schemas.blackjack.model.levels import ADVANCED
from ....schemas.blackjack.model.rules import Rules
from ...output.sheets.model import Cell, Content, Listing, Matrix, Meaning
from ..lookups.results import ChartCells, Departure
from ..parsing.chart_options import ChartQuestion
from .colours import code_colour
from .wording import (
    EXCEPTIONS_SHOWN,
    CellNotes,
    cell_notes,
    edge_words,
    how_indices_are_read,
    how_it_is_kept,
    insurance_advice,
    sections,
    show_cards,
)

# Worded for any rules, since the site shows one legend for all the games that share a chart.
_RULE_TERMS = (
    Meaning("H17, S17", "The dealer hits, or stands on, soft 17."),
    Meaning("DAS", "Doubling after a split."),
    Meaning("peek", "The dealer checks for blackjack before you play. No hole card means no peek."),
)


def bare_chart_content(chart: ChartCells, or_more: bool = False) -> Content:
    """Return the sheet of a chart without its rules, which a chart alone does not know."""
    columns = tuple(upcard.replace("T", "10") for upcard in UPCARDS)
    parts, notes = list(sections(chart.rows, chart.by_cards, or_more)), cell_notes(chart)
    used = {code for _, part in parts for codes in part.values() for code in codes}
    used |= {each.code for each in chart.deviations}
    longer = " A row for your number of cards comes first." if chart.by_cards else ""
    return Content(
        title="Blackjack strategy",
        terms="",
        figure="",
        instruction="Find your hand on the left and the dealer's card along the top." + longer,
        blocks=tuple(
            Matrix(title, columns, tuple(_section(part, notes if title.isalpha() else {})))
            for title, part in parts
        ),
        legend=tuple(
            Meaning(PRINTED_CODES[code], words, code_colour(code))
            for code, words in CODES.items()
            if code in used
        ),
    )


def chart_content(chart: ChartCells, asked: ChartQuestion, rules: Rules, ev: float) -> Content:
    """Return the sheet of a chart, with its rules, its house edge and any count."""
    content = bare_chart_content(chart, or_more=not rules.charlie)
    legend, figure = [*content.legend, *_RULE_TERMS], f"{edge_words(ev)} by this chart"
    if rules.charlie:
        meaning = f"{rules.charlie} cards that do not bust beat all but a blackjack."
        legend.append(Meaning("Charlie", meaning))
    if asked.now or chart.indices:
        legend.append(_count_term(asked.count, rules))
    if asked.now:
        followed = f": {asked.index_set.name}" if asked.index_set else ""
        figure = f"At {asked.now}, by approximate indices{followed}"
    if chart.indices:
        figure = f"{insurance_advice(chart.indices)} · {figure}{'' if asked.now else ', uncounted'}"
        legend.append(Meaning("Indices", how_indices_are_read(chart, asked.count)))
    title = _title(asked) + f" with {asked.count.name} indices" * bool(chart.indices)
    return content._replace(title=title, terms=str(rules), figure=figure, legend=tuple(legend))


def _title(asked: ChartQuestion) -> str:
    if isinstance(asked.level, OwnChart):
        return f"Blackjack by {asked.level.name}"
    if asked.level != ADVANCED:
        return f"Blackjack, level {asked.level}"
    return "Blackjack strategy" if asked.now or asked.shows_indices else "Blackjack basic strategy"


def with_exceptions(chart: Content, found: Sequence[Departure], top: int | None) -> Content:
    """Add a list of the hands in which perfect play leaves the chart, the most worth first."""
    shown = found[: top or EXCEPTIONS_SHOWN]
    rows = []
    for each in shown:
        hand = show_cards(each.cards).replace(" ", ",")
        rows.append((f"{hand} vs {show_cards([each.dealer])}", each.best_action))
    listing = Listing("Exceptions, by worth", ("Hand", "Play"), tuple(rows or [("None", "")]))
    meaning = Meaning(
        "Exceptions",
        "With these very cards, in an unsplit hand, the play listed beats the chart's. "
        f"Shown: {len(shown):,} of {len(found):,}.",
    )
    return chart._replace(blocks=(*chart.blocks, listing), legend=(*chart.legend, meaning))


def _section(rows: Mapping[str, str], notes: CellNotes) -> Iterator[tuple[str, tuple[Cell, ...]]]:
    """Yield each row's label and cells. Neighbouring totals that play alike share a row."""
    cells = {
        row: tuple(
            Cell(PRINTED_CODES[code], code_colour(code), " ".join(notes.get((row, upcard), ())))
            for upcard, code in zip(UPCARDS, codes, strict=True)
        )
        for row, codes in rows.items()
    }
    steps = {row: row if row in PAIR_ROWS else int(row[1:]) - at for at, row in enumerate(rows)}
    for _, alike in groupby(rows, lambda row: (steps[row], cells[row])):
        run = list(alike)
        first, last = (_hand(row).removeprefix("soft ") for row in (run[0], run[-1]))
        ending = "" if first == last else "+" if last == str(BLACKJACK) else f"–{last}"
        yield first + ending, cells[run[0]]


def _hand(row: str) -> str:
    return row_label(row).replace("T", "10")


def _count_term(count: Count, rules: Rules) -> Meaning:
    tags = " ".join(f"{tag:g}" for tag in count.tags)
    return Meaning(count.name, f"From ace to ten, {tags}. {how_it_is_kept(count, rules)}")
