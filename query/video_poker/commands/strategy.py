"""`oddsbook vp strategy`."""

from dataclasses import asdict, astuple
from functools import partial
from itertools import groupby
from typing import Annotated

from ...cli.commands import command, option
from ...cli.sheet_options import SheetOptions
from ...output.answer import Answer, Field, Grid, counted, show_cards
from ..answers import about, context
from .options import ChosenVideoPoker


@command("vp strategy --max-lines 16", "vp strategy --game NSUD --exceptions 5 --out nsud.pdf")
def strategy(
    game: ChosenVideoPoker,
    sheet: SheetOptions,
    max_lines: Annotated[
        int | None, option("N", "The best card found of at most this length.")
    ] = None,
    exceptions: Annotated[int, option("N", "Add the costliest departures, by penalty card.")] = 0,
) -> Answer:
    """A ranked strategy card, with its exact return."""
    card = game.strategy(max_lines=max_lines, exceptions=exceptions)
    grids = []
    for section, rules in groupby(card.rules, lambda rule: rule.section):
        rows = [(each.number, each.text, _example(each.example, each.hold)) for each in rules]
        fields = [Field("number", "", align="right"), Field("text", "Hold", wraps=True)]
        grids.append(Grid([*fields, Field("example", "Example")], rows, section))
    if card.exceptions:
        rows = [
            (each.line, each.text, _example(each.example, each.hold)) for each in card.exceptions
        ]
        fields = [Field("line", "Line", align="right"), Field("text", "Rule", wraps=True)]
        title = "Exceptions: follow the first that applies"
        grids.append(Grid([*fields, Field("example", "Example")], rows, title))
    meanings = (f"{term}: {text}" for term, text in card.legend.items())
    keys = [*asdict(card.rules[0]), "gain"]
    records = [(*astuple(each), None) for each in card.rules]
    records += [
        (e.line, "exception", e.text, e.example, e.hold, None, e.gain) for e in card.exceptions
    ]
    return Answer(
        {**about(game), **asdict(card)},
        grids,
        headline=f"Returns {card.total_return:.4%} in {counted(len(card.rules), 'line')}",
        context=f"perfect play {card.perfect_return:.4%} · {context(game)}",
        footer="\n".join([card.instruction, "Examples have the hold in brackets.", *meanings]),
        csv=Grid(list(map(Field, keys)), records),
        notes=sheet.write(partial(game.sheet, max_lines=max_lines, exceptions=exceptions)),
    )


def _example(cards: tuple[str, ...], hold: tuple[str, ...]) -> str:
    runs = groupby(cards, hold.__contains__)
    return " ".join(f"[{show_cards(run)}]" if held else show_cards(run) for held, run in runs)
