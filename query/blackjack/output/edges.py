"""The answers of `bj edge` and `bj levels`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from ....schemas.blackjack.model.levels import PERFECT
from ....schemas.blackjack.model.rules import RULES, Rules
from ....schemas.blackjack.tables.layout import STORED
from ...output.answer import Answer, Field, Grid, number
from ..lookups.results import Edge, RuleChange
from .wording import edge_words, table_terms


def edge_answer(
    edge: Edge,
    rules: Rules,
    cards_left: int | None,
    removal: Mapping[str, float] | None,
    changes: Sequence[RuleChange] | None,
) -> Answer:
    """Return the house edge, above the effects of removal or what each rule is worth."""
    document: dict[str, Any] = {**asdict(edge), "rules": asdict(rules)}
    plays = {"Perfect": edge.ev, "By the chart": edge.chart_ev}
    grids = [
        Grid([Field("play", "Play"), *_ev_fields()], [(p, ev, -ev) for p, ev in plays.items()])
    ]
    record = {name: getattr(rules, name) for name in STORED} | asdict(edge)
    if removal is not None:
        document["removal"] = removal
        record |= {f"removal_{card}": effect for card, effect in removal.items()}
        grids.append(_removal(removal))
    if changes is not None:
        document["rule_changes"] = list(map(asdict, changes))
        grids.append(_changes(changes))
    record |= asdict(rules)  # The other rules come last, as programs may read columns by place.
    start = "off the top of the shoe" if cards_left is None else "for the next round"
    return Answer(
        document,
        grids,
        headline=edge_words(edge.ev),
        context="with perfect play",
        footer=f"{table_terms(rules, cards_left)}\nPer initial bet, {start}, without insurance.",
        csv=Grid([Field(key) for key in record], [list(record.values())]),
    )


def levels_answer(evs: Mapping[str, float], rules: Rules) -> Answer:
    """Return the EV of each level of play, and what the level costs beside perfect play."""
    fields = [
        Field("level", "Level"),
        *_ev_fields(),
        Field("cost", "Costs", lambda cost: f"{cost:.4%}" if cost else "", "right"),
    ]
    rows = [(level, ev, -ev, evs[PERFECT] - ev) for level, ev in evs.items()]
    keys = [field.key for field in fields]
    return Answer(
        {
            "levels": [dict(zip(keys, row, strict=True)) for row in rows],
            "rules": asdict(rules),
        },
        [Grid(fields, rows)],
        headline="Seven levels of play",
        context="from the easiest to perfect",
        footer=f"{rules}\n`oddsbook bj chart --level NAME` shows how a level plays.",
    )


def _ev_fields() -> list[Field]:
    return [number("ev", "Your EV", "+.4%"), number("house_edge", "House edge", ".4%")]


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
