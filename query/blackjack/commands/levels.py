"""`oddsbook bj levels`."""

from dataclasses import asdict

from ....schemas.blackjack.model.levels import PERFECT
from ...cli.commands import command
from ...output.answer import Answer, Field, Grid
from .options import ChosenBlackjack, ev_fields


@command("bj levels", "bj levels --decks 2 --s17 --surrender none")
def levels(game: ChosenBlackjack) -> Answer:
    """The exact house edge at each of the seven levels of play."""
    evs = game.level_evs()
    fields = [
        Field("level", "Level"),
        *ev_fields(),
        Field("cost", "Costs", lambda cost: f"{cost:.4%}" if cost else "", "right"),
    ]
    rows = [(level, ev, -ev, evs[PERFECT] - ev) for level, ev in evs.items()]
    keys = [field.key for field in fields]
    return Answer(
        {
            "levels": [dict(zip(keys, row, strict=True)) for row in rows],
            "rules": asdict(game.rules),
        },
        [Grid(fields, rows)],
        headline="Seven levels of play",
        context="from the easiest to perfect",
        footer=f"{game.rules}\n`oddsbook bj chart --level NAME` shows how a level plays.",
    )
