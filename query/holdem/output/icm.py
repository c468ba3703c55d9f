"""The answer of `oddsbook holdem icm`."""

from dataclasses import asdict

from ...output.answer import Answer, Grid, number
from ..lookups.icm import Icm
from .wording import prize_words


def icm_answer(result: Icm) -> Answer:
    """Return what each stack is worth, beside its share of the chips."""
    chips, prizes = sum(result.stacks), sum(result.payouts)
    spec = ",.2f" if prizes >= 100 else ".4f"
    fields = [
        number("player", "Player", "d"),
        number("stack", "Stack", ",.15g"),
        number("chip_share", "Of the chips", ".2%"),
        number("equity", "Equity", spec),
        number("prize_share", "Of the prizes", ".2%"),
    ]
    players = enumerate(zip(result.stacks, result.equities, strict=True), 1)
    rows = [(at, stack, stack / chips, equity, equity / prizes) for at, (stack, equity) in players]
    return Answer(
        asdict(result),
        [Grid(fields, rows)],
        headline=f"The biggest stack is worth {max(result.equities):{spec}}",
        context=f"the {len(rows)} players who are left play for {prize_words(result.payouts)}",
        footer="By the Malmuth-Harville model, which knows nothing of blinds or skill.",
    )
