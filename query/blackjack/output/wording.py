"""The wording that blackjack's answers and sheets share."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from ....schemas.blackjack.model.cards import letter
from ....schemas.blackjack.model.charts import CODES, PRINTED_CODES, SECTIONS, ByCards
from ....schemas.blackjack.model.counts import AT_OR_ABOVE, Count, signed
from ....schemas.blackjack.model.index_sets import EVERY_INDEX
from ....schemas.blackjack.model.rules import Rules
from ...output.answer import Field, counted
from ..lookups.results import ChartCells, CountIndices, Deviation, IndexPlay

CellNotes: TypeAlias = Mapping[tuple[str, str], list[str]]
"""The indices that a chart prints, by row and upcard."""

EXCEPTIONS_SHOWN = 20
"""How many of a chart's exceptions a screen or a sheet lists by default."""


def table_terms(rules: Rules, cards_left: int | None) -> str:
    """Return the rules in words, and then `cards_left` if some cards were seen."""
    if cards_left is None:
        return str(rules)
    return f"{rules}\n{counted(cards_left, 'card')} were left before this deal."


def show_cards(values: Iterable[int]) -> str:
    """Return card values as a player reads them, such as `A 10`."""
    return " ".join(map(letter, values)).replace("T", "10")


def cost_field(spec: str) -> Field:
    """Return the column of what each choice costs, in a format `spec`. The best one is blank."""
    return Field("cost", "Costs", lambda cost: format(cost, spec) if cost else "", "right")


def edge_words(ev: float) -> str:
    """Return an EV as a house edge or a player edge, such as `House edge 0.5272%`."""
    return f"{'Player' if ev > 0 else 'House'} edge {abs(ev):.4%}"


def how_it_is_kept(count: Count, rules: Rules, estimate: str = "exact") -> str:
    """Return a sentence or two on how a count is kept under some rules."""
    decks = (
        "exact decks unseen" if estimate == "exact" else f"decks unseen to the nearest {estimate}"
    )
    rule = f"The true count is the running count over the {decks}, rounded down."
    if count.imbalance:
        start = count.start(rules.decks)
        rule = f"The running count starts each shoe at {start:g}, and is rounded down."
    if count.red_only:
        red = count.tag_of(count.red_only, is_red=True)
        rule += f" A red {count.red_only} counts {red:+g}, and a black one 0."
    longest = f" Hands of over {rules.charlie - 3} cards have no indices." if rules.charlie else ""
    return rule + longest


def when(plays: list[IndexPlay]) -> str:
    """Return the counts at which one cell's action gains, such as `+3 or more` or `-2 to +4`."""
    low, *others = sorted(plays, key=lambda play: play.index)
    if len(others) == 1 and low.direction == AT_OR_ABOVE:
        return f"{signed(low.index)} to {signed(others[0].index - 1)}"
    return ", ".join(play.when for play in (low, *others))


def cell_notes(chart: ChartCells) -> CellNotes:
    """Return, by row and upcard, each of a cell's other codes with its counts, as in `S≥+3`."""
    notes = defaultdict(list)
    for each in chart.deviations:
        lowest, highest = each.lowest, each.highest
        if lowest is None:
            counts = "" if highest is None else f"<{signed(highest + 1)}"
        elif highest is None:
            counts = f"≥{signed(lowest)}"
        else:
            counts = f"={signed(lowest)}" if lowest == highest else f"{lowest:+}..{highest:+}"
        notes[each.hand, each.dealer].append(PRINTED_CODES[each.code] + counts)
    return dict(notes)


def deviation_words(change: Deviation) -> str:
    """Return a deviation as a sentence, such as `At +3 or more: stand.`"""
    lowest, highest = change.lowest, change.highest
    if lowest is None:
        counts = "At any count" if highest is None else f"Below {signed(highest + 1)}"
    else:
        counts = f"At {signed(lowest)} {'or more' if highest is None else f'to {signed(highest)}'}"
    return f"{counts}: {CODES[change.code]}."


def how_indices_are_read(chart: ChartCells, count: Count) -> str:
    """Return the sentences that explain the `cell_notes`, and say which indices they are."""
    assert chart.indices is not None
    return (
        f"S≥+3 in a cell means S in its place at a {count.kind} of +3 or more, and H<0 means H "
        f"below 0. They are {chart.indices.index_set}, and are approximate."
    )


def insurance_advice(indices: CountIndices) -> str:
    """Return when to take insurance, such as `Take insurance at +3 or more`."""
    play = indices.insurance_play
    if play is None:
        is_whole = indices.index_set == EVERY_INDEX.name
        return "Never take insurance" if is_whole else "This set has no index for insurance"
    return f"Take insurance {'at ' * (play.direction == AT_OR_ABOVE)}{play.when}"


def sections(
    rows: Mapping[str, str], by_cards: ByCards, or_more: bool
) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield the title and the rows of each section of a chart.

    `or_more` says that the rows of three cards serve longer hands too.
    """
    more = " or more" if or_more else ""
    parts = {"": rows} | {f", {cards} cards{more}": some for cards, some in by_cards.items()}
    for ending, part in parts.items():
        for kind, title in SECTIONS.items():
            if section := {row: codes for row, codes in part.items() if row.startswith(kind)}:
                yield title + ending, section
