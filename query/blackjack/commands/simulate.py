"""`oddsbook bj simulate`."""

from dataclasses import asdict, dataclass
from functools import partial
from typing import Annotated

from ....schemas.blackjack.model.levels import ADVANCED, CHART_LEVELS
from ....schemas.support.errors import listed
from ...cli.commands import Jobs, PlotFile, Scheduler, command, option, switch
from ...cli.providers import Shared
from ...output.answer import Answer
from ...parsing.amounts import parse_share
from ..output.simulation import simulation_answer
from .options import ChosenBlackjack, CountName

_bets = partial(option, panel="Bets")


@dataclass(frozen=True)
class TypedOptions:
    """The options of the command that are `SimulationOptions`, as they were typed."""

    cut: Annotated[int | None, option("N", "Cards dealt before a shuffle; 1 for a fresh shoe.")] = (
        None
    )
    cut_off: Annotated[
        str | None, option("CARDS", "Cards behind the cut card, like 78 or 1.5decks.")
    ] = None
    penetration: Annotated[str | None, option("SHARE", "The cut as a share. Default: 75%.")] = None
    ramp: Annotated[
        str | None, _bets("STEPS", "The bet from each count up: 2=4,3=8 or '2=$100,3=$200'.")
    ] = None
    min_bet: Annotated[str | None, _bets("BET", "The bet below the ramp. Default: 1 unit.")] = None
    spread: Annotated[str | None, _bets("BETS", "Find the best ramp: 12, 2-12 or '$25-$300'.")] = (
        None
    )
    leave_below: Annotated[int | None, _bets("COUNT", "Sit out rounds below this count.")] = None
    bankroll: Annotated[
        str | None, _bets("AMOUNT", "For the risk of ruin: '$20,000' or '800 units'.")
    ] = None
    unit: Annotated[str | None, _bets("MONEY", "What one unit is. Default: 10.")] = None
    pace: Annotated[float, _bets("N", "Rounds an hour.")] = 100
    count: CountName = None
    level: Annotated[str, option("NAME", f"The chart: {listed(CHART_LEVELS)}.")] = ADVANCED
    indices: Annotated[
        bool, switch("--indices/--no-indices", "Whether the play follows the count.")
    ] = True
    insurance: Annotated[
        bool | None,
        switch(
            "--insurance/--no-insurance", "Whether to insure by the count. Default: as indices."
        ),
    ] = None
    seed: Annotated[int, option("S", "The same seed deals the same cards.")] = 0
    jobs: Jobs = None
    scheduler: Scheduler = None


@command(
    "bj simulate --penetration 80% --ramp 2=4,3=8,4=12 --bankroll '1000 units'",
    "bj simulate --table european --count zen --spread 2-12 --leave-below 0 --out shoe.png",
    "bj simulate --rounds 1e9 --cut-off 1.5decks --no-indices",
)
def simulate(
    typed: Annotated[TypedOptions, Shared(TypedOptions)],
    game: ChosenBlackjack,
    out: PlotFile,
    rounds: Annotated[int, option("N", "How many, like 10m or 1e9.")] = 10**8,
) -> Answer:
    """Deal real shoes: what a counter wins, and the bankroll that it takes."""
    options = asdict(typed)
    if typed.penetration is not None:
        options["penetration"] = parse_share(typed.penetration, "--penetration", 1)
    run = game.simulate(rounds, **options, progress=True)
    if out:
        from ..output.simulation_plot import plot

        plot(run, game.rules, out)
    return simulation_answer(run, game.rules)
