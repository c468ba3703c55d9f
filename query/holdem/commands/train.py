"""`oddsbook holdem train`."""

from pathlib import Path
from typing import Annotated

from ....schemas.holdem.model.push_fold import MOST_SEATS
from ....schemas.support.arguments import as_path, check_seed
from ...cli.commands import OpenStore, command, option
from ...output.answer import Answer
from ..lookups.table_play import table_play, table_plays
from ..parsing.spots import parse_any_spot
from ..parsing.stakes import parse_players, parse_stack_span, parse_stakes
from .table_options import Facing, Position, PostingOptions


@command("holdem train", "holdem train --players 6 --stack 10 --bb-ante 1 --position BTN")
def train(
    store: OpenStore,
    posting: PostingOptions,
    players: Annotated[int, option("2..9", "The players who are dealt in.")] = MOST_SEATS,
    stack: Annotated[str, option("BB", "What everyone has, or a span of stacks.")] = "5-15bb",
    position: Position = None,
    facing: Facing = None,
    seed: Annotated[int | None, option("S", "Deal the same hands again.")] = None,
    history: Annotated[
        Path | None, option("FILE", "Default: drills.sqlite in your data folder.")
    ] = None,
) -> Answer:
    """Drill push or fold in the terminal. On leaving, print your totals."""
    from ...trainer.app import check_terminal
    from ...trainer.drill import DrillHistory, DrillSession
    from ...trainer.drill_app import DrillTrainer
    from ..trainer.push_fold_drill import PushFoldDrill

    seats, (least, most) = parse_players(players), posting.stacks_in(stack)
    stacks = [least] if most is None else parse_stack_span(least, most)
    asked = [parse_stakes([each] * seats, **posting.keywords) for each in stacks]
    spot = parse_any_spot(seats, position, facing or ())
    seed = None if seed is None else check_seed(seed)
    check_terminal("holdem pushfold")
    with DrillHistory.opened(history and as_path(history, "--history")) as saved:
        plays = [table_play(store, *asked)] if most is None else table_plays(store, asked)
        session = DrillSession(PushFoldDrill(plays, spot), saved, seed)
        DrillTrainer(session).play()
        return session.statistics()
