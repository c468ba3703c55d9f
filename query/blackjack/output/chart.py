"""The answer of `bj chart`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, astuple
from typing import Any

from ....schemas.blackjack.model.charts import CODES, SURRENDERS, UPCARDS, row_label
from ....schemas.blackjack.model.counts import CountNow
from ....schemas.blackjack.model.levels import ADVANCED
from ....schemas.blackjack.model.rules import Rules
from ...output.answer import Answer, Field, Grid, number
from ..lookups.chart_rows import StrategyChart
from ..lookups.results import Departure
from .colours import code_colour
from .wording import EXCEPTIONS_SHOWN, how_it_is_kept, sections, show_cards


def chart_answer(
    chart: StrategyChart,
    rules: Rules,
    level: str,
    chart_ev: float,
    now: CountNow | None,
    exceptions: Sequence[Departure] | None,
    top: int | None,
) -> Answer:
    """Return a chart in colour, with the `top` of its `exceptions` if those were asked for."""
    document: dict[str, Any] = {**asdict(chart), "upcards": UPCARDS, "level": level}
    document |= {"chart_ev": chart_ev, "rules": asdict(rules)}
    rows = dict(chart.rows)
    for cards, longer in chart.by_cards.items():
        rows |= {f"{row}/{cards}": codes for row, codes in longer.items()}
    parts = sections(chart.rows, chart.by_cards, or_more=not rules.charlie)
    grids, remarks = [_section(*part) for part in parts], _legend(rows)
    csv = Grid(
        [Field(key) for key in ("hand", *UPCARDS)], [(r, *codes) for r, codes in rows.items()]
    )
    if chart.by_cards:
        remarks.append("Where there is a row for your number of cards, it comes first.")
    if now:
        document |= {**now.keywords, "count": now.count.key, "approximate": True, "chart_ev": None}
        remarks += ["By approximate indices.", how_it_is_kept(now.count, rules)]
    if exceptions is not None:
        document["exceptions"] = list(map(asdict, exceptions[:top]))
        csv = _exceptions(exceptions[:top])
        grids.append(_exceptions(exceptions[: top or EXCEPTIONS_SHOWN]))
        worth = sum(each.worth for each in exceptions)
        remarks.append(
            f"All {len(exceptions)} exceptions in unsplit hands are worth {worth:.4%} a round."
        )
    return Answer(
        document,
        grids,
        headline=f"Level {level}" if level != ADVANCED else "Strategy" if now else "Basic strategy",
        context=f"{now or f'{chart_ev:+.4%} per bet'} · the dealer's card is along the top",
        footer="\n".join([*remarks, str(rules)]),
        csv=csv,
    )


def _exceptions(found: Sequence[Departure]) -> Grid:
    fields = [
        Field("cards", "Hand", show_cards),
        Field("dealer", "Dealer", lambda card: show_cards([card]), "right"),
        Field("chart_action", "The chart says"),
        Field("best_action", "Better"),
        number("worth", "Worth", ".6%"),
    ]
    return Grid(fields, map(astuple, found), "Where perfect play leaves the chart")


def _section(title: str, rows: Mapping[str, str]) -> Grid:
    kind, _, cards = title.partition(",")
    fields = [
        Field("hand", f"{kind:5}", lambda row: row_label(row).removeprefix("soft ")),
        *(Field(upcard, upcard, " {} ".format, "center", _colour) for upcard in UPCARDS),
    ]
    section = [(row, *codes) for row, codes in rows.items()]
    return Grid(fields, section, f"With{cards}" if cards else "", dense=True)


def _colour(code: str) -> str:
    return f"#000000 on {code_colour(code)}"


def _legend(rows: Mapping[str, str]) -> list[str]:
    """Return lines that explain the codes which a chart uses, with the surrenders on their own."""
    used = set("".join(rows.values()))
    lines: dict[bool, list[str]] = {}
    for code, meaning in CODES.items():
        if code in used:
            lines.setdefault(code in SURRENDERS, []).append(f"{code} {meaning}")
    return [" · ".join(entries) for entries in lines.values()]
