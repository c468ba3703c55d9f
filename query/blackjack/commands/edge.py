"""`oddsbook bj edge`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Annotated, Any

from ....schemas.blackjack.model.rules import RULES
from ....schemas.blackjack.tables.layout import STORED
from ...cli.commands import command, switch
from ...output.answer import Answer, Field, Grid, number
from ..lookups.results import RuleChange
from .options import ALL_ARE_SEEN, ChosenBlackjack, SeenCards, ev_fields, table_terms


@command(
    "bj edge --decks 1 --no-das --blackjack-pays 6:5",
    'bj edge --decks 2 --seen "5 5 4 6 K 2"',
    "bj edge --table australian --charlie 5",
    "bj edge --decks 1 --removal",
    loose_cards=ALL_ARE_SEEN,
)
def edge(
    game: ChosenBlackjack,
    seen: SeenCards,
    removal: Annotated[
        bool, switch("--removal", "Show what removing one card of each value does.")
    ] = False,
) -> Answer:
    """The house edge, and what each rule is worth."""
    game = game.after_seeing(seen)
    result = game.edge()
    document: dict[str, Any] = {**asdict(result), "rules": asdict(game.rules)}
    plays = {"Perfect": result.ev, "By the chart": result.chart_ev}
    grids = [Grid([Field("play", "Play"), *ev_fields()], [(p, ev, -ev) for p, ev in plays.items()])]
    record = {name: getattr(game.rules, name) for name in STORED} | asdict(result)
    if removal:
        document["removal"] = effects = game.effects_of_removal()
        record |= {f"removal_{card}": effect for card, effect in effects.items()}
        grids.append(_removal(effects))
    elif not seen:
        changes = game.rule_changes()
        document["rule_changes"] = list(map(asdict, changes))
        grids.append(_changes(changes))
    record |= asdict(game.rules)  # Programs may read the earlier columns by their place.
    start = "for the next round" if seen else "off the top of the shoe"
    return Answer(
        document,
        grids,
        headline=f"{'Player' if result.ev > 0 else 'House'} edge {abs(result.ev):.4%}",
        context="with perfect play",
        footer=f"{table_terms(game, seen)}\nPer initial bet, {start}, without insurance.",
        csv=Grid([Field(key) for key in record], [list(record.values())]),
    )


def _changes(changes: Sequence[RuleChange]) -> Grid:
    fields = [
        Field("rule", "With one rule changed"),
        number("worth", "Worth to you", "+z.4%"),
        number("house_edge", "House edge", ".4%"),
    ]
    return Grid(fields, [(RULES[c.rule].words(c.value), c.worth, -c.ev) for c in changes])


def _removal(effects: Mapping[str, float]) -> Grid:
    fields = [Field("card", "Card removed"), number("effect", "Worth to you", "+.4%")]
    return Grid(fields, effects.items())
