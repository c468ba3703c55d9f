"""Runs a simulation, and works out its figures from the tally of outcomes by count."""

from collections.abc import Callable, Iterator
from math import sqrt
from typing import TypeAlias

import numpy as np

from ....schemas.blackjack.model.rules import Rules
from ....schemas.blackjack.model.simulation import (
    FEWEST_ROUNDS,
    BankrollRisk,
    ResultAtCount,
    Simulation,
    SimulationPlan,
)
from ....schemas.support.errors import InputError
from ...kernels import Float64Array, Int64Array
from ...ruin import lifetime_ruin
from .dealing import outcome_wins
from .ramps import best_ramp, bets_of

DealRounds: TypeAlias = Callable[[str, int], Int64Array]
"""A function that takes a progress label and a seed, and returns the tally of a plan's rounds."""

_RISKS = (0.135, 0.05, 0.01)
"""The chances of ruin that get a bankroll. Fixed bets that are sized to grow fastest run 13.5%."""
_SCORE_SCALE = 10**6
_ERRORS_TO_BE_SURE = 3
_FEW_ROUNDS = 1000
"""The number of rounds below which the standard error is itself in doubt."""


def simulate(rules: Rules, plan: SimulationPlan, deal: DealRounds) -> Simulation:
    """Deal the rounds of a plan, and return what its bets win and risk."""
    wins, ramp = outcome_wins(rules), plan.ramp
    plays = np.array([plan.leave_below is None or n >= plan.leave_below for n in plan.counts])
    if plan.spread:  # A ramp would flatter itself on the rounds that it was fitted to.
        fitted = deal("Fitting", ~plan.seed) * plays[:, None] / plan.rounds
        ramp = best_ramp(fitted @ wins, fitted @ wins**2, plan.counts, plan.spread, plan.min_bet)
    tally = deal("Rounds", plan.seed)
    _check_bets_were_made(plan, tally, int(tally[plays].sum()))
    bets, chances = bets_of(ramp, plan.counts, plan.min_bet) * plays, tally / plan.rounds
    gains = np.outer(bets, wins)[tally > 0]
    ev, variance = _mean_and_variance(gains, chances[tally > 0])
    error, hourly = sqrt(variance / plan.rounds), plan.unit * plan.pace
    has_edge = ev > 0 > gains.min()  # A very short run may never have lost.
    lifetime = lifetime_ruin(gains, chances[tally > 0], ev, exact=False) if has_edge else None
    risk = lifetime.chance(plan.bankroll or 0) if lifetime else 1.0
    return Simulation(
        rounds=plan.rounds,
        seed=plan.seed,
        cut=plan.cut,
        count=plan.count.key,
        level=plan.level,
        indices=plan.indices,
        insurance=plan.insurance,
        ramp=ramp,
        optimised_for="score" if plan.spread else None,
        leave_below=plan.leave_below,
        ev=ev,
        variance=variance,
        standard_error=error,
        average_bet=float(bets @ tally.sum(axis=1) / plan.rounds),
        share_played=float(tally[plays].sum() / plan.rounds),
        score=_SCORE_SCALE * ev**2 / variance if has_edge else None,
        score_standard_error=2 * _SCORE_SCALE * ev * error / variance if has_edge else None,
        n0=variance / ev**2 if has_edge else None,
        unit=plan.unit,
        currency=plan.currency,
        pace=plan.pace,
        win_per_round=ev * plan.unit,
        win_per_hour=ev * hourly,
        standard_error_per_hour=error * hourly,
        standard_deviation_per_hour=sqrt(variance * plan.pace) * plan.unit,
        bankroll=plan.bankroll,
        risk_of_ruin=None if plan.bankroll is None else risk,
        bankrolls=tuple(BankrollRisk(r, lifetime.bets_for(r)) for r in _RISKS) if lifetime else (),
        by_count=tuple(_results_by_count(plan, tally, wins, bets)),
        min_bet=plan.min_bet,
        fitted_rounds=plan.rounds if plan.spread else 0,
        in_doubt=abs(ev) < _ERRORS_TO_BE_SURE * error or plan.rounds < _FEW_ROUNDS,
    )


def _check_bets_were_made(plan: SimulationPlan, tally: Int64Array, played: int) -> None:
    """Refuse a run that played too few rounds, or never reached the top step of its ramp."""
    highest = plan.counts[np.flatnonzero(tally.any(axis=1))[-1]]
    if played < FEWEST_ROUNDS:
        raise InputError(
            f"Only {played} of the rounds were played, and a result takes {FEWEST_ROUNDS}. "
            "Lower --leave-below, or add --rounds."
        )
    if (top := max(plan.ramp, default=highest)) > highest:
        raise InputError(
            f"The ramp's step at {top:+} was never bet: the {plan.count.kind} never rose above "
            f"{highest:+}. Lower that step, or add --rounds."
        )


def _results_by_count(
    plan: SimulationPlan, tally: Int64Array, wins: Float64Array, bets: Float64Array
) -> Iterator[ResultAtCount]:
    _, usual_variance = _mean_and_variance(wins, (tally / plan.rounds).sum(axis=0))
    for count, rounds, bet in zip(plan.counts, tally, bets.tolist(), strict=True):
        if came := int(rounds.sum()):
            ev, variance = _mean_and_variance(wins, rounds / came)
            error = sqrt((variance if came >= FEWEST_ROUNDS else usual_variance) / came)
            yield ResultAtCount(count, came / plan.rounds, ev, variance, error, bet)


def _mean_and_variance(gains: Float64Array, chances: Float64Array) -> tuple[float, float]:
    mean = float(chances @ gains)
    return mean, float(chances @ (gains - mean) ** 2)
