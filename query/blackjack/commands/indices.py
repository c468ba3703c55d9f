"""`oddsbook bj indices`."""

from dataclasses import asdict, astuple, fields as fields_of, replace
from typing import Annotated

from ....schemas.blackjack.model.charts import row_label
from ....schemas.blackjack.model.counts import INSURANCE
from ...cli.commands import command, option
from ...output.answer import Answer, Field, Grid, number
from ..lookups.results import IndexPlay, by_cell, when
from ..parsing.counts import how_it_is_kept, read_count
from .options import ChosenBlackjack, CountName


@command("bj indices --s17 --top 25", "bj indices --count zen --decks 2 --surrender none")
def indices(
    game: ChosenBlackjack,
    count: CountName = None,
    top: Annotated[int | None, option("N", "Show only the N that are worth most.", min=1)] = None,
) -> Answer:
    """A count's indices, computed for these rules."""
    chosen, found = read_count(count), game.indices(count)
    insurance = found.insurance_play
    plays = sorted(filter(None, [insurance, *found.plays]), key=lambda play: -play.worth)
    cells = list(by_cell(plays).items())[:top]
    shown = {play for _, its_plays in cells for play in its_plays}
    plays = [play for play in plays if play in shown]
    found = replace(found, plays=tuple(play for play in found.plays if play in shown))
    depth = (
        "over a shoe that is dealt\nto three quarters"
        if chosen.imbalance
        else "with a quarter of it dealt\nand at least a deck left"
    )
    fields = [
        Field("hand", "Hand", lambda row: row if row in INSURANCE else row_label(row)),
        Field("dealer", "Dealer", align="center"),
        Field("action", "Play"),
        Field("when", chosen.kind.capitalize()),
        number("worth", "Worth", ".4%"),
        Field("known_as", ""),
    ]
    rows = [
        (*cell, when(found), sum(play.worth for play in found), found[0].known_as)
        for cell, found in cells
    ]
    return Answer(
        {**asdict(found), "approximate": True, "rules": asdict(game.rules)},
        [Grid(fields, rows)],
        headline=f"Take insurance at {insurance.when}" if insurance else "Never take insurance",
        context=f"{chosen.name}, floored {chosen.kind}s",
        footer=f"{game.rules}\n{how_it_is_kept(chosen, game.rules)}\n"
        "Surrender comes first: an index to stand is for hands that do not surrender.\n"
        f"Approximate: from the average shoe at each count, {depth}. "
        "Worth is per round, at a flat bet.",
        csv=Grid([Field(each.name) for each in fields_of(IndexPlay)], map(astuple, plays)),
    )
