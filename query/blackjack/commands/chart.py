"""`oddsbook bj chart`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, astuple
from functools import partial
from typing import Annotated, Any

from ....schemas.blackjack.model.charts import CODES, SURRENDERS, UPCARDS, row_label
from ....schemas.blackjack.model.levels import ADVANCED, PERFECT
from ....schemas.support.errors import InputError
from ...cli.commands import command, option, switch
from ...cli.sheet_options import SheetOptions
from ...output.answer import Answer, Field, Grid, number
from ..lookups.chart_rows import sections
from ..lookups.results import EXCEPTIONS_SHOWN, Departure
from ..output.colours import code_colour
from ..parsing.cards import parse_level
from ..parsing.counts import how_it_is_kept
from .options import LEVEL_HELP, ChosenBlackjack, GivenCount, show_cards


@command(
    "bj chart --decks 2 --s17 --surrender none",
    "bj chart --table european --true-count 3",
    "bj chart --level bjc-great",
    "bj chart --decks 1 --exceptions --top 12 --out chart.pdf",
)
def chart(
    game: ChosenBlackjack,
    sheet: SheetOptions,
    typed_count: GivenCount,
    level: Annotated[str, option("NAME", LEVEL_HELP)] = ADVANCED,
    exceptions: Annotated[
        bool, switch("--exceptions", "List the hands where perfect play differs.")
    ] = False,
    top: Annotated[
        int | None, option("N", "Only the N exceptions, or indices, that are worth most.", min=1)
    ] = None,
    indices: Annotated[
        bool, switch("--indices", "Put count indices on the sheet of --out.")
    ] = False,
) -> Answer:
    """The basic strategy chart."""
    if indices and sheet.out is None:
        raise InputError("--indices is for a sheet: add --out FILE, or see `oddsbook bj indices`.")
    level = parse_level(level)
    if level == PERFECT:  # That is the computed chart together with its exceptions.
        level, exceptions = ADVANCED, True
    if top and not (exceptions or indices):
        raise InputError(
            "--top is the length of a list. Add --exceptions, or --indices on a sheet."
        )
    now = typed_count.now(game, has_another_use=indices)
    if now and exceptions:
        raise InputError("Exceptions are those of a full shoe. Ask for them without a count.")
    at_count = now.keywords if now else {}
    shown, chart_ev = game.chart(level, **at_count), game.level_evs()[level]
    document: dict[str, Any] = {**asdict(shown), "upcards": UPCARDS, "level": level}
    document |= {"chart_ev": chart_ev, "rules": asdict(game.rules)}
    parts = sections(shown.rows, shown.by_cards, or_more=not game.rules.charlie)
    rows = dict(shown.rows)
    rows |= {
        f"{row}/{n}": codes for n, some in shown.by_cards.items() for row, codes in some.items()
    }
    grids, remarks = [_section(*part) for part in parts], _legend(rows)
    csv = Grid(
        [Field(key) for key in ("hand", *UPCARDS)], [(r, *codes) for r, codes in rows.items()]
    )
    if shown.by_cards:
        remarks.append("Where there is a row for your number of cards, it comes first.")
    if now:
        document |= {**at_count, "approximate": True, "chart_ev": None}
        remarks += ["By approximate indices.", how_it_is_kept(now.count, game.rules)]
    elif indices:
        at_count = {"count": typed_count.count}
    if exceptions:
        found = game.exceptions(level)
        document["exceptions"], csv = list(map(asdict, found[:top])), _exceptions(found[:top])
        grids.append(_exceptions(found[: top or EXCEPTIONS_SHOWN]))
        worth = sum(each.worth for each in found)
        remarks.append(
            f"All {len(found)} exceptions in unsplit hands are worth {worth:.4%} a round."
        )
    sheet.write(
        partial(game.sheet, level, indices=indices, exceptions=exceptions, top=top, **at_count)
    )
    return Answer(
        document,
        grids,
        headline=f"Level {level}" if level != ADVANCED else "Strategy" if now else "Basic strategy",
        context=f"{now or f'{chart_ev:+.4%} per bet'} · the dealer's card is along the top",
        footer="\n".join([*remarks, str(game.rules)]),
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
    """The codes that this chart uses, with a line of their own for the surrenders."""
    used = set("".join(rows.values()))
    lines: dict[bool, list[str]] = {}
    for code, meaning in CODES.items():
        if code in used:
            lines.setdefault(code in SURRENDERS, []).append(f"{code} {meaning}")
    return [" · ".join(entries) for entries in lines.values()]
