"""The answers that show a strategy card, or compare two."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, astuple, fields
from itertools import groupby

from ...output.answer import Answer, Field, Grid, counted, number, show_cards
from ..lookups.results import GameAtBet
from ..lookups.strategy.printed_card import (
    CardDeparture,
    CardDifference,
    CardLine,
    LineCost,
    with_note_numbers,
)
from ..lookups.strategy.results import CardComparison, StrategyCard
from .answers import about, context, show_hold

_COSTLIEST_SHOWN = 5
_NUMBER = Field("number", "", align="right")
_EXAMPLE = Field("example", "Example")
_COST = number("cost", "Costs", ".4%")
_CSV_KEYS = ("number", "section", "text", "example", "hold", "probability", "gain")


def card_answer(card: StrategyCard, game: GameAtBet, setting: str) -> Answer:
    """Return the answer that shows a card. `setting` names its game in the headline."""
    lines = ((r.number, r.section, r.text, r.example, r.hold, r.probability) for r in card.rules)
    records = [
        *((*each, None) for each in lines),
        *((e.line, "exception", e.text, e.example, e.hold, None, e.gain) for e in card.exceptions),
    ]
    length = counted(len(card.rules), "line")
    length += f" and {counted(len(card.exceptions), 'footnote')}" * bool(card.exceptions)
    return Answer(
        {**about(game), **asdict(card)},
        list(_card_grids(card)),
        headline=f"Returns {card.total_return:.4%} in {length}",
        context=f"perfect play {card.perfect_return:.4%} · {setting}",
        footer=_footer(card.warning, card.instruction, legend=card.legend),
        csv=Grid(list(map(Field, _CSV_KEYS)), records),
    )


def _card_grids(card: StrategyCard) -> Iterator[Grid]:
    line = Field("line", "Line", align="right")
    hold = Field("text", "Hold", wraps=True)
    for section, rules in groupby(card.rules, lambda rule: rule.section):
        rows = [(each.number, with_note_numbers(each), _example(each)) for each in rules]
        yield Grid([_NUMBER, hold, _EXAMPLE], rows, section)
    yield from _footnotes(card)
    if card.costliest:
        top = card.costliest[:_COSTLIEST_SHOWN]
        costs = [(each.line, each.text, each.cost, _example(each), each.best_hold) for each in top]
        best = Field("best_hold", "Better", show_hold)
        yield Grid([line, hold, _COST, _EXAMPLE, best], costs, "Costliest lines")


def _footnotes(card: StrategyCard) -> Iterator[Grid]:
    if notes := [(f"[{e.number}]", e.text, _example(e)) for e in card.exceptions]:
        yield Grid([_NUMBER, Field("text", "Rule", wraps=True), _EXAMPLE], notes, "Footnotes")


def comparison_answer(comparison: CardComparison, game: GameAtBet) -> Answer:
    """Return the answer that lists what a player of another game's card must relearn."""
    card, differences, document = comparison.card, comparison.differences, asdict(comparison)
    shown = [
        Field("section", "With" if any(each.section for each in differences) else None),
        Field("text", "Hold here", wraps=True),
        Field("other_text", "Not", wraps=True),
        Field("unless", "Unless you have", wraps=True),
        _EXAMPLE,
        _COST,
    ]
    rows = []
    for each in differences:
        unless = "; ".join(card.rules[number - 1].text for number in each.unless)
        rows.append((each.section, each.text, each.other_text, unless, _example(each), each.cost))
    advice = "Where that card gives the second hold and you have the first, hold the first."
    return Answer(
        {**about(game), **document.pop("card"), **document},
        [Grid(shown, rows), *_footnotes(card)] if rows else [],
        headline=f"The card for {comparison.compared_with} costs {comparison.cost:.4%} here",
        context=f"{comparison.other_return:.4%} against {card.total_return:.4%} · {context(game)}",
        footer=_footer(advice, legend=comparison.legend) if rows else "There is nothing to learn.",
        csv=Grid([Field(each.name) for each in fields(CardDifference)], map(astuple, differences)),
    )


def _footer(*remarks: str, legend: Mapping[str, str]) -> str:
    meanings = (f"{term}: {text}" for term, text in legend.items())
    return "\n".join([*filter(None, remarks), "Examples have the hold in brackets.", *meanings])


def _example(rule: CardLine | CardDeparture | LineCost | CardDifference) -> str:
    """Return a rule's example hand with its held cards in brackets."""
    runs = groupby(rule.example, rule.hold.__contains__)
    return " ".join(f"[{show_cards(run)}]" if held else show_cards(run) for held, run in runs)
