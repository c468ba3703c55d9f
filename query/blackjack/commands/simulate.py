"""`oddsbook bj simulate`."""

import re
from collections.abc import Iterator
from dataclasses import asdict, astuple
from functools import partial
from typing import Annotated

from ....schemas.blackjack.levels import ADVANCED, CHART_LEVELS
from ....schemas.blackjack.rules import Rules
from ....schemas.cards import DECK_SIZE
from ....schemas.errors import InputError, listed, quoted
from ...cli.commands import Jobs, PlotFile, Scheduler, command, option, switch
from ...output.answer import (
    Answer,
    Field,
    Grid,
    counted,
    number,
    show_chance,
    show_money,
    show_share,
)
from ...reading.amounts import parse_count, parse_share
from ...reading.money import TypedAmount, read_money
from ..counts import how_it_is_kept, read_count
from ..simulation.results import Simulation
from .options import ChosenBlackjack, CountName

_bets = partial(option, panel="Bets")
_ERRORS_TO_BE_SURE = 3
_FEW_ROUNDS = 1000
"""Under these, the standard error is itself in doubt."""


@command(
    "bj simulate --penetration 80% --ramp 2=4,3=8,4=12 --bankroll 1000",
    "bj simulate --table european --count zen --spread 12 --leave-below 0 --out shoe.png",
    "bj simulate --rounds 1e9 --cut 234 --no-indices",
)
def simulate(
    game: ChosenBlackjack,
    out: PlotFile,
    rounds: Annotated[int, option("N", "How many, like 10m or 1e9.")] = 10**8,
    cut: Annotated[
        int | None, option("N", "Cards dealt before a shuffle; 1 for a fresh shoe.")
    ] = None,
    penetration: Annotated[str | None, option("SHARE", "The cut as a share. Default: 75%.")] = None,
    ramp: Annotated[str | None, _bets("STEPS", "Units from each count up, like 2=4,3=8.")] = None,
    spread: Annotated[str | None, _bets("N", "Find the best ramp from 1 to N units.")] = None,
    leave_below: Annotated[int | None, _bets("COUNT", "Sit out rounds below this count.")] = None,
    bankroll: Annotated[str | None, _bets("UNITS", "Or money, for the risk of ruin.")] = None,
    unit: Annotated[str, _bets("MONEY", "What one unit is.")] = "10",
    pace: Annotated[float, _bets("N", "Rounds an hour.")] = 100,
    count: CountName = None,
    level: Annotated[str, option("NAME", f"The chart: {listed(CHART_LEVELS)}.")] = ADVANCED,
    indices: Annotated[
        bool, switch("--indices/--no-indices", "Whether the play follows the count.")
    ] = True,
    insurance: Annotated[
        bool | None,
        switch(
            "--insurance/--no-insurance", "Whether to insure by the count. Default: as indices."
        ),
    ] = None,
    seed: Annotated[int, option("S", "The same seed deals the same cards.")] = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> Answer:
    """Deal real shoes: what a counter wins, and the bankroll that it takes."""
    units, unit_value, symbol = _money(bankroll, unit)
    top_bet = None if spread is None else _top_bet(spread)
    run = game.simulate(
        rounds,
        cut=cut,
        penetration=None if penetration is None else parse_share(penetration, "--penetration", 1),
        ramp=ramp,
        spread=top_bet,
        leave_below=leave_below,
        count=count,
        level=level,
        indices=indices,
        insurance=insurance,
        bankroll=units,
        unit=unit_value,
        pace=pace,
        seed=seed,
        jobs=jobs,
        scheduler=scheduler,
        progress=True,
    )
    setting = f"{game.rules}\n{_setting(run, game.rules.decks)}"
    if out:
        from ..simulation.plot import plot

        plot(run, out, setting.replace("\n", ". ") + f" {counted(run.rounds, 'round')}.")
    by_count = _by_count(run)
    hourly, error = abs(run.win_per_hour), run.standard_error_per_hour
    return Answer(
        {**asdict(run), "rules": asdict(game.rules)},
        [
            Grid(
                [Field("figure", "Simulated"), Field("value", "", align="right")],
                _summary(run, symbol),
            ),
            by_count,
        ],
        headline=f"You {'win' if run.ev > 0 else 'lose'} {show_money(hourly, symbol)} "
        f"± {show_money(error, symbol)} an hour",
        context=f"simulated, {counted(run.rounds, 'round')}, seed {run.seed}",
        footer="\n".join([setting, *_remarks(run, top_bet, game.rules)]),
        csv=by_count,
        notes=[f"Wrote {out}."] if out else [],
    )


def _money(bankroll: str | None, unit: str) -> tuple[float | None, float, str]:
    """The bankroll in units, the unit in money, and their currency's sign."""

    def read(text: str, flag: str, example: str) -> TypedAmount:
        typed = read_money(text, flag)
        if typed is None or not typed.number or (typed.in_coins and flag == "--unit"):
            raise InputError(
                f"{flag} takes {example}, not {quoted(text)}. "
                "In a shell, put single quotes around a $."
            )
        return typed

    one = read(unit, "--unit", "money, like 25 or '$25'")
    if bankroll is None:
        return None, float(one.number), one.symbol or "$"
    whole = read(bankroll, "--bankroll", "units or money, like 1000 or '$10,000'")
    if one.symbol and whole.symbol and one.symbol != whole.symbol:
        raise InputError(
            f"--bankroll is in {whole.symbol}, and --unit in {one.symbol}. Use one currency."
        )
    units = whole.number / (one.number if whole.is_money else 1)
    return float(units), float(one.number), one.symbol or whole.symbol or "$"


def _summary(run: Simulation, symbol: str) -> Iterator[tuple[str, str]]:
    def money(amount: float, decimals: int = 2) -> str:
        return show_money(amount, symbol, decimals)

    def both(units: float) -> str:
        return f"{units:,.10g} units, {money(units * run.unit)}"

    yield "Units won a round", f"{run.ev:+.5f} ± {run.standard_error:.5f}"
    yield (
        f"A round, at {money(run.unit)} a unit",
        f"{money(run.win_per_round, 4)} ± {money(run.standard_error * run.unit, 4)}",
    )
    yield (
        f"An hour, at {run.pace:,g} rounds",
        f"{money(run.win_per_hour)} ± {money(run.standard_error_per_hour)}",
    )
    yield "Standard deviation of an hour", money(run.standard_deviation_per_hour)
    yield "Variance of a round", f"{run.variance:,.4f}"
    yield "Average bet, in units", f"{run.average_bet:,.3f}"
    if run.leave_below is not None:
        yield "Rounds played", f"{run.share_played:.2%}"
    if run.average_bet:
        yield "Edge on all that is bet", f"{run.ev / run.average_bet:+.3%}"
    if _is_in_doubt(run):
        yield "SCORE, N0 and risk of ruin", "too few rounds to tell"
        return
    yield "SCORE", f"{run.score:,.2f} ± {run.score_standard_error:,.2f}" if run.score else "no edge"
    yield "N0, in rounds", f"{run.n0:,.0f}" if run.n0 else "no edge"
    if run.bankroll and run.risk_of_ruin is not None:
        risk = f"≈ {show_chance(run.risk_of_ruin)}" if run.score else "certain"
        yield f"Risk of ruin with {both(round(run.bankroll, 2))}", risk
    for need in run.bankrolls:
        yield f"Bankroll for a {show_share(need.risk)} risk", f"≈ {both(need.bankroll)}"


def _by_count(run: Simulation) -> Grid:
    fields = [
        Field("count", read_count(run.count).kind.capitalize(), _signed, "right"),
        number("frequency", "Rounds", ".3%"),
        number("ev", "Edge", "+.3%"),
        Field("variance"),
        number("standard_error", "±", ".3%"),
        Field("bet", "Bet", lambda bet: f"{bet:g}" if bet else "out", "right"),
        Field("simulated"),
    ]
    return Grid(fields, [(*astuple(each), True) for each in run.by_count])


def _setting(run: Simulation, decks: int) -> str:
    size = decks * DECK_SIZE
    shoe = f"Cut after {run.cut} of {size} cards, a penetration of {run.cut / size:.0%}."
    play = "with indices" if run.indices else "without indices"
    insurance = "insurance" if run.insurance else "no insurance"
    level = "" if run.level == ADVANCED else f", level {run.level}"
    count = read_count(run.count).name
    shoe = shoe if run.cut > 1 else "A fresh shoe every round."
    return f"{shoe} {count} {play}, {insurance}{level}."


def _remarks(run: Simulation, spread: int | None, rules: Rules) -> Iterator[str]:
    yield how_it_is_kept(read_count(run.count), rules)
    if run.optimised_for:
        ramp = ",".join(f"{count}={bet:g}" for count, bet in run.ramp.items())
        found = f"--ramp {ramp}" if ramp else "A flat bet"
        aim = "has the highest SCORE" if run.score else "has no edge, and nor has any other"
        yield f"{found} {aim} among ramps of 1 to {spread} whole units."
        yield "It was fitted to these very rounds. Another --seed tests it fairly."
    elif not run.ramp and run.leave_below is None:
        yield "The bet is flat. See --ramp and --spread."
    if _is_in_doubt(run):
        yield "These rounds are too few to tell a win from a loss. Add --rounds."
    yield "± is one standard error. The lowest and highest counts take all beyond them."
    if run.score and not _is_in_doubt(run):
        yield "≈ Risks are for a lifetime at these bets, taking the simulated edge as true."


def _is_in_doubt(run: Simulation) -> bool:
    return abs(run.ev) < _ERRORS_TO_BE_SURE * run.standard_error or run.rounds < _FEW_ROUNDS


def _top_bet(spread: str) -> int:
    """Players write 12 as 1-12."""
    return parse_count(re.sub(r"^\s*1 ?(-|–|:|to) ?", "", spread), "--spread")


def _signed(count: int) -> str:
    return f"{count:+}" if count else "0"
