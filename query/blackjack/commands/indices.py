"""`oddsbook bj indices`."""

from dataclasses import asdict, astuple
from typing import Annotated

from ....schemas.blackjack.charts import row_label
from ....schemas.blackjack.counting import AT_OR_ABOVE, HI_LO, INSURANCE
from ...cli.commands import command, option
from ...output.answer import Answer, Field, Grid, number
from ..results import IndexPlay, by_cell, when
from .options import ChosenBlackjack


@command("bj indices --s17 --top 25", "bj indices --decks 2 --surrender none")
def indices(
    game: ChosenBlackjack,
    top: Annotated[int | None, option("N", "Show only the N that are worth most.", min=1)] = None,
) -> Answer:
    """Hi-Lo indices, computed for these rules."""
    found = game.indices()
    insurance = IndexPlay(
        *INSURANCE, found.insurance, AT_OR_ABOVE, found.insurance_worth, HI_LO.known_as(*INSURANCE)
    )
    plays = sorted([insurance, *found.plays], key=lambda play: -play.worth)
    fields = [
        Field("hand", "Hand", lambda row: row if row == insurance.hand else row_label(row)),
        Field("dealer", "Dealer", align="center"),
        Field("action", "Play"),
        Field("when", "True count"),
        number("worth", "Worth", ".4%"),
        Field("known_as", ""),
    ]
    rows = [
        (*cell, when(found), sum(play.worth for play in found), found[0].known_as)
        for cell, found in by_cell(plays[:top]).items()
    ]
    return Answer(
        {**asdict(found), "approximate": True, "rules": asdict(game.rules)},
        [Grid(fields, rows)],
        headline=f"Take insurance at {insurance.when}",
        context=f"{HI_LO.name}, floored true counts",
        footer=f"{game.rules}\n"
        "Surrender comes first: an index to stand is for hands that do not surrender.\n"
        "Approximate: from the average shoe at each count, with a quarter of it dealt\n"
        "and at least a deck left. Worth is per round, at a flat bet.",
        csv=Grid([Field(key) for key in asdict(insurance)], map(astuple, plays[:top])),
    )
