"""The answer of `bj simulate`."""

from collections.abc import Iterator
from dataclasses import asdict, astuple

from ....schemas.blackjack.model.counts import signed
from ....schemas.blackjack.model.levels import ADVANCED
from ....schemas.blackjack.model.rules import Rules
from ....schemas.blackjack.model.simulation import Simulation
from ....schemas.cards import DECK_SIZE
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
from ..parsing.counts import parse_counting_system
from .wording import how_it_is_kept


def simulation_answer(run: Simulation, rules: Rules) -> Answer:
    """Return what a simulated counter wins and risks, above the edge at each count."""
    summary = Grid([Field("figure", "Simulated"), Field("value", "", align="right")], _summary(run))
    by_count = _by_count(run)
    hourly = show_money(abs(run.win_per_hour), run.currency)
    error = show_money(run.standard_error_per_hour, run.currency)
    return Answer(
        {**asdict(run), "rules": asdict(rules)},
        [summary, by_count],
        headline=f"You {'win' if run.ev > 0 else 'lose'} {hourly} ± {error} an hour",
        context=f"simulated, {counted(run.rounds, 'round')}, seed {run.seed}",
        footer="\n".join([setting(run, rules), *_remarks(run, rules)]),
        csv=by_count,
    )


def _summary(run: Simulation) -> Iterator[tuple[str, str]]:
    def money(amount: float, decimals: int = 2) -> str:
        return show_money(amount, run.currency, decimals)

    def both(units: float) -> str:
        return f"{units:,.10g} units, {money(units * run.unit)}"

    yield "Units won a round", f"{run.ev:+.5f} ± {run.standard_error:.5f}"
    per_round = f"{money(run.win_per_round, 4)} ± {money(run.standard_error * run.unit, 4)}"
    yield f"A round, at {money(run.unit)} a unit", per_round
    per_hour = f"{money(run.win_per_hour)} ± {money(run.standard_error_per_hour)}"
    yield f"An hour, at {run.pace:,g} rounds", per_hour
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
        Field("count", parse_counting_system(run.count).kind.capitalize(), signed, "right"),
        number("frequency", "Rounds", ".3%"),
        number("ev", "Edge", "+.3%"),
        Field("variance"),
        number("standard_error", "±", ".3%"),
        Field("bet", "Bet", lambda bet: f"{bet:g}" if bet else "out", "right"),
        Field("simulated"),
    ]
    return Grid(fields, [(*astuple(each), True) for each in run.by_count])


def setting(run: Simulation, rules: Rules) -> str:
    """Return two lines: the rules, and how the shoes were dealt and played."""
    size = rules.decks * DECK_SIZE
    shoe = f"Cut after {run.cut} of {size} cards, a penetration of {run.cut / size:.0%}."
    play = "with indices" if run.indices else "without indices"
    insurance = "insurance" if run.insurance else "no insurance"
    level = "" if run.level == ADVANCED else f", level {run.level}"
    count = parse_counting_system(run.count).name
    shoe = shoe if run.cut > 1 else "A fresh shoe every round."
    return f"{rules}\n{shoe} {count} {play}, {insurance}{level}."


def _remarks(run: Simulation, rules: Rules) -> Iterator[str]:
    yield how_it_is_kept(parse_counting_system(run.count), rules)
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
