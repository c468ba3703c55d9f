"""The wording that blackjack's answers and sheets share."""

from collections.abc import Iterable, Iterator, Mapping

from ....schemas.blackjack.model.cards import letter
from ....schemas.blackjack.model.charts import SECTIONS, ByCards
from ....schemas.blackjack.model.counts import AT_OR_ABOVE, Count, signed
from ....schemas.blackjack.model.rules import Rules
from ...output.answer import Field, counted
from ..lookups.results import IndexPlay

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


def how_it_is_kept(count: Count, rules: Rules) -> str:
    """Return a sentence or two on how a count is kept under some rules."""
    rule = "The true count is the running count over the exact decks unseen, rounded down."
    if count.imbalance:
        start = count.start(rules.decks)
        rule = f"The running count starts each shoe at {start:g}, and is rounded down."
    longest = f" Hands of over {rules.charlie - 3} cards have no indices." if rules.charlie else ""
    return rule + longest


def when(plays: list[IndexPlay]) -> str:
    """Return the counts at which one cell's action gains, such as `+3 or more` or `-2 to +4`."""
    low, *others = sorted(plays, key=lambda play: play.index)
    if len(others) == 1 and low.direction == AT_OR_ABOVE:
        return f"{signed(low.index)} to {signed(others[0].index - 1)}"
    return ", ".join(play.when for play in (low, *others))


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
