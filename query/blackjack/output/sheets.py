"""A blackjack chart as a sheet."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from ....schemas.blackjack.model.cards import BLACKJACK
from ....schemas.blackjack.model.charts import CODES, PAIR_ROWS, UPCARDS, ByCards, row_label
from ....schemas.blackjack.model.counts import Count, CountNow
from ....schemas.blackjack.model.levels import ADVANCED
from ....schemas.blackjack.model.rules import Rules
from ...output.sheets.model import Cell, Content, Listing, Matrix, Meaning
from ..lookups.results import CountIndices, Departure, by_cell
from ..parsing.counts import parse_counting_system
from .colours import code_colour
from .wording import EXCEPTIONS_SHOWN, edge_words, how_it_is_kept, sections, show_cards, when

_INDICES_SHOWN = 24
# On paper P and p look alike, so a code of two actions names both.
_TWO_ACTIONS = {"D": "Dh", "d": "Ds", "R": "Rh", "r": "Rs", "p": "Rp"}
# Worded for any rules, since the site shows one legend for all the games that share a chart.
_RULE_TERMS = (
    Meaning("H17, S17", "The dealer hits, or stands on, soft 17."),
    Meaning("DAS", "Doubling after a split."),
    Meaning("peek", "The dealer checks for blackjack before you play."),
)
_INDICES_NOTE = (
    "Approximate. Surrender comes first. "
    "At other counts, hit instead of standing, and do not double, split, surrender or insure."
)


def bare_chart_content(
    rows: Mapping[str, str], by_cards: ByCards, or_more: bool = False
) -> Content:
    """Return the sheet of a chart without its rules, which a chart alone does not know."""
    columns = tuple(upcard.replace("T", "10") for upcard in UPCARDS)
    parts = list(sections(rows, by_cards, or_more))
    used = {code for _, part in parts for codes in part.values() for code in codes}
    longer = " A row for your number of cards comes first." if by_cards else ""
    return Content(
        title="Blackjack strategy",
        terms="",
        figure="",
        instruction="Find your hand on the left and the dealer's card along the top." + longer,
        blocks=tuple(Matrix(title, columns, tuple(_section(part))) for title, part in parts),
        legend=tuple(
            Meaning(_printed(code), words, code_colour(code))
            for code, words in CODES.items()
            if code in used
        ),
    )


def chart_content(
    rows: Mapping[str, str], by_cards: ByCards, rules: Rules, level: str, ev: float
) -> Content:
    """Return the sheet of a level's chart, with its rules and its house edge."""
    chart = bare_chart_content(rows, by_cards, or_more=not rules.charlie)
    legend = [*chart.legend, *_RULE_TERMS]
    if rules.charlie:
        meaning = f"{rules.charlie} cards that do not bust beat all but a blackjack."
        legend.append(Meaning("Charlie", meaning))
    return chart._replace(
        title="Blackjack basic strategy" if level == ADVANCED else f"Blackjack, level {level}",
        terms=str(rules),
        figure=f"{edge_words(ev)} by this chart",
        legend=tuple(legend),
    )


def with_count(chart: Content, now: CountNow, rules: Rules) -> Content:
    """Retitle a chart's sheet as the chart at a count, and add the count to its legend."""
    return chart._replace(
        title=chart.title.replace("basic ", ""),
        figure=f"At {now}, by approximate indices",
        legend=(*chart.legend, _count_term(now.count, rules)),
    )


def with_indices(chart: Content, indices: CountIndices, rules: Rules, top: int | None) -> Content:
    """Add to a chart's sheet a list of insurance and the `top` most valuable indices."""
    count = parse_counting_system(indices.count)
    cells = list(by_cell(indices.plays).items())[: top or _INDICES_SHOWN]
    rows = [
        (f"{_hand(hand)} vs {dealer.replace('T', '10')}: {action}", when(plays))
        for (hand, dealer, action), plays in cells
    ]
    insurance = ("Insurance", play.when if (play := indices.insurance_play) else "never")
    headings = "Play", count.kind.capitalize()
    listing = Listing(f"{count.name} indices, by worth", headings, (insurance, *rows))
    legend = *chart.legend, _count_term(count, rules), Meaning("Indices", _INDICES_NOTE)
    return chart._replace(blocks=(*chart.blocks, listing), legend=tuple(dict.fromkeys(legend)))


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


def _section(rows: Mapping[str, str]) -> Iterator[tuple[str, tuple[Cell, ...]]]:
    """Yield each row's label and cells. Neighbouring totals that play alike share a row."""
    steps = {row: row if row in PAIR_ROWS else int(row[1:]) - at for at, row in enumerate(rows)}
    for _, alike in groupby(rows, lambda row: (steps[row], rows[row])):
        run = list(alike)
        first, last = (_hand(row).removeprefix("soft ") for row in (run[0], run[-1]))
        ending = "" if first == last else "+" if last == str(BLACKJACK) else f"–{last}"
        yield first + ending, tuple(Cell(_printed(c), code_colour(c)) for c in rows[run[0]])


def _hand(row: str) -> str:
    return row_label(row).replace("T", "10")


def _printed(code: str) -> str:
    return _TWO_ACTIONS.get(code, code)


def _count_term(count: Count, rules: Rules) -> Meaning:
    tags = " ".join(f"{tag:g}" for tag in count.tags)
    return Meaning(count.name, f"From ace to ten, {tags}. {how_it_is_kept(count, rules)}")
