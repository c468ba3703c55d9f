"""`oddsbook bj simulate`."""

from collections.abc import Iterator
from dataclasses import asdict, astuple
from functools import partial
from typing import Annotated

from ....schemas.blackjack.model.levels import ADVANCED, CHART_LEVELS
from ....schemas.blackjack.model.rules import Rules
from ....schemas.cards import DECK_SIZE
from ....schemas.support.errors import InputError, listed, quoted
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
from ...parsing.amounts import parse_share
from ...parsing.money import TypedAmount, parse_money
from ..lookups.simulation_results import Simulation
from ..parsing.counts import how_it_is_kept, read_count
from .options import ChosenBlackjack, CountName

_bets = partial(option, panel="Bets")


@command(
    "bj simulate --penetration 80% --ramp 2=4,3=8,4=12 --bankroll '1000 units'",
    "bj simulate --table european --count zen --spread 2-12 --leave-below 0 --out shoe.png",
    "bj simulate --rounds 1e9 --cut-off 1.5decks --no-indices",
)
def simulate(
    game: ChosenBlackjack,
    out: PlotFile,
    rounds: Annotated[int, option("N", "How many, like 10m or 1e9.")] = 10**8,
    cut: Annotated[
        int | None, option("N", "Cards dealt before a shuffle; 1 for a fresh shoe.")
    ] = None,
    cut_off: Annotated[
        str | None, option("CARDS", "Cards behind the cut card, like 78 or 1.5decks.")
    ] = None,
    penetration: Annotated[str | None, option("SHARE", "The cut as a share. Default: 75%.")] = None,
    ramp: Annotated[str | None, _bets("STEPS", "Units from each count up, like 2=4,3=8.")] = None,
    min_bet: Annotated[float | None, _bets("UNITS", "The bet below the ramp. Default: 1.")] = None,
    spread: Annotated[str | None, _bets("UNITS", "Find the best ramp, like 12 or 2-12.")] = None,
    leave_below: Annotated[int | None, _bets("COUNT", "Sit out rounds below this count.")] = None,
    bankroll: Annotated[
        str | None, _bets("AMOUNT", "For the risk of ruin: '$20,000' or '800 units'.")
    ] = None,
    unit: Annotated[str | None, _bets("MONEY", "What one unit is. Default: 10.")] = None,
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
    run = game.simulate(
        rounds,
        cut=cut,
        cut_off=cut_off,
        penetration=None if penetration is None else parse_share(penetration, "--penetration", 1),
        ramp=ramp,
        min_bet=min_bet,
        spread=spread,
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
        from ..output.simulation_plot import plot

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
        footer="\n".join([setting, *_remarks(run, game.rules)]),
        csv=by_count,
    )


def _money(bankroll: str | None, unit: str | None) -> tuple[float | None, float, str]:
    """The bankroll in units, the unit in money, and their currency's sign."""

    def read(text: str, flag: str, example: str) -> TypedAmount:
        typed = parse_money(text, flag)
        if typed is None or not typed.number or (typed.in_coins and flag == "--unit"):
            raise InputError(
                f"{flag} takes {example}, not {quoted(text)}. "
                "In a shell, put single quotes around a $."
            )
        return typed

    one = read("10" if unit is None else unit, "--unit", "money, like 25 or '$25'")
    if bankroll is None:
        return None, float(one.number), one.symbol or "$"
    whole = read(bankroll, "--bankroll", "units or money, like '800 units' or '$20,000'")
    if unit is not None and one.number != 1 and not (whole.is_money or whole.in_coins):
        figure = bankroll.strip()
        raise InputError(
            f"Beside --unit, --bankroll {figure} can be read two ways. "
            f"Write '{one.symbol or '$'}{figure}' or '{figure} units'."
        )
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
    if run.in_doubt:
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


def _remarks(run: Simulation, rules: Rules) -> Iterator[str]:
    yield how_it_is_kept(read_count(run.count), rules)
    if run.optimised_for:
        ramp = ",".join(f"{count}={bet:g}" for count, bet in run.ramp.items())
        lowest = f" --min-bet {run.min_bet:g}" if run.min_bet != 1 else ""
        found = f"--ramp {ramp}{lowest}" if ramp else f"A flat bet of {run.min_bet:g}"
        yield f"{found} did best in this spread, by SCORE."
        yield f"It was fitted to {run.fitted_rounds:,} other rounds, so these test it fairly."
    elif not run.ramp and run.leave_below is None:
        yield "The bet is flat. See --ramp and --spread."
    if run.in_doubt:
        yield "These rounds are too few to tell a win from a loss. Add --rounds."
    yield "± is one standard error. The lowest and highest counts take all beyond them."
    if run.score and not run.in_doubt:
        yield "≈ Risks are for a lifetime at these bets, taking the simulated edge as true."


def _signed(count: int) -> str:
    return f"{count:+}" if count else "0"
