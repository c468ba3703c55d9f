"""Checks the question and puts the answer together. The solvers count in bets, callers in coins."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import expm1, log1p, sqrt
from numbers import Real

from ....schemas.errors import InputError, quoted
from ....schemas.video_poker.paytable import Paytable
from ..reading.money import Denomination
from .lifetime import lifetime_ruin
from .results import BankrollNeed, LineChance, Outlook, Percentile, ResultDistribution

MAX_HANDS = 10_000_000
MAX_BANKROLL = 10**15
MIN_RISK = 1e-6
USUAL_RISKS = (0.5, 0.25, 0.1, 0.05, 0.01, 0.001)
PERCENTILES = (0.01, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99)
RESOLUTION = 1e-9
"""A smaller chance could be rounding error."""


def outlook(
    paytable: Paytable,
    coins: int,
    combinations: Sequence[int],
    hands: int,
    bankroll: float | None = None,
    cashback: float = 0.0,
    risk: float | None = None,
) -> Outlook:
    """`combinations` has each line's exact frequency, out of their sum."""
    _check(coins, hands, bankroll, cashback, risk)
    from .ruin import session_ruin
    from .totals import totals

    hands, rate = int(hands), _as_typed(cashback)
    gains = _gains(paytable.pays(coins), combinations)
    session, lifetime = session_ruin(gains, hands), lifetime_ruin(gains, rate)
    ends = totals(gains, hands)
    total_return, variance = paytable.values(coins).mean_and_variance(combinations)
    rebate = rate * hands
    behind, even, ahead = map(_without_noise, ends.around(-rebate))
    session_risk = lifetime_risk = None
    if bankroll is not None:
        bets = _as_typed(bankroll) / coins
        session_risk = _without_noise(session.chance(bets))
        lifetime_risk = lifetime.chance(bets) if lifetime else 1.0
    exact = {
        "distribution": ends.walk.exact,
        "session": session.walk.exact,
        "lifetime": lifetime is None or lifetime.exact,
    }
    point = ends.walk.spacing * coins
    results = ends.points * float(point.numerator) / point.denominator + float(rebate * coins)
    return Outlook(
        hands=hands,
        total_bet=hands * coins,
        cashback=float(cashback),
        return_with_cashback=float(total_return + rate),
        expected_result=float((total_return + rate - 1) * hands * coins),
        standard_deviation=sqrt(variance * hands) * coins,
        chance_ahead=ahead,
        chance_even=even,
        chance_behind=behind,
        percentiles=tuple(
            Percentile(share, float((ends.percentile(share) + rebate) * coins))
            for share in PERCENTILES
        ),
        lines=_line_chances(paytable, combinations, hands),
        bankroll=None if bankroll is None else float(bankroll),
        session_risk=session_risk,
        lifetime_risk=lifetime_risk,
        bankrolls=tuple(
            BankrollNeed(
                risk=each,
                session=session.bets_for(each) * coins,
                lifetime=lifetime.bets_for(each) * coins if lifetime else None,
            )
            for each in (USUAL_RISKS if risk is None else [float(risk)])
        ),
        approximate=tuple(name for name in exact if not exact[name]),
        distribution=ResultDistribution(
            array("d", results.tobytes()), array("d", ends.probabilities.tobytes())
        ),
    )


def _check(
    coins: int, hands: int, bankroll: float | None, cashback: float, risk: float | None
) -> None:
    optional = {"bankroll": bankroll, "risk": risk}
    given = {name: value for name, value in optional.items() if value is not None}
    numbers: dict[str, object] = {"hands": hands, "cashback": cashback, **given}
    for name, value in numbers.items():
        if isinstance(value, bool) or not isinstance(value, Real):
            raise InputError(
                f"{name} takes a number, not the {type(value).__name__} {quoted(value)}."
            )
    if not 1 <= hands <= MAX_HANDS or hands % 1:
        raise InputError(f"A session is 1 to {MAX_HANDS:,} whole hands, not {quoted(hands)}.")
    if bankroll is not None and not abs(bankroll) <= MAX_BANKROLL:
        raise InputError(f"A bankroll is at most {MAX_BANKROLL:,} coins, not {quoted(bankroll)}.")
    if bankroll is not None and bankroll < coins:
        have, need = Denomination().show(float(bankroll)), Denomination().show(coins)
        raise InputError(f"A bankroll of {have} does not cover one bet of {need}.")
    if not 0 <= cashback < 1:
        raise InputError(f"Cashback is from 0% to under 100%, not {float(cashback) * 100:g}%.")
    if risk is not None and not MIN_RISK <= risk < 1:
        raise InputError(
            f"A risk is from {MIN_RISK:.4%} to under 100%, not {float(risk) * 100:g}%."
        )


def _as_typed(number: float) -> Fraction:
    """0.005 as 1/200, so that cashback can bring a session to exactly even."""
    return Fraction(float(number)).limit_denominator(10**9)


def _gains(pays: Sequence[Fraction], combinations: Sequence[int]) -> dict[Fraction, Fraction]:
    """The chance of each amount that a hand can add to the balance."""
    gains: defaultdict[Fraction, Fraction] = defaultdict(Fraction)
    for pay, count in zip(pays, combinations, strict=True):
        if count:
            gains[pay - 1] += Fraction(count, sum(combinations))
    return gains


def _line_chances(
    paytable: Paytable, combinations: Sequence[int], hands: int
) -> tuple[LineChance, ...]:
    total = sum(combinations)
    *lines, _nothing = zip(paytable.line_names, paytable.line_labels, combinations, strict=True)
    return tuple(
        LineChance(name, label, hands * count / total, abs(expm1(hands * log1p(-count / total))))
        for name, label, count in lines
    )


def _without_noise(chance: float) -> float:
    if chance < RESOLUTION:
        return 0.0
    return 1.0 if chance > 1 - RESOLUTION else chance
