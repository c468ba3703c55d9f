"""Checks a question about a session of play."""

from fractions import Fraction
from numbers import Real
from typing import NamedTuple

from ....schemas.support.errors import InputError, quoted
from .money import Denomination

MAX_HANDS = 10_000_000
MAX_BANKROLL = 10**15
MAX_PACE = 100_000
MIN_RISK = 1e-6


class SessionPlan(NamedTuple):
    """The arguments of `VideoPoker.bankroll`."""

    hands: int
    plays: int
    bankroll: float | None
    cashback: float
    risk: float | None
    pace: float | None


def check_session(asked: SessionPlan, stake: Fraction) -> None:
    """Refuse a session that is outside the limits. `stake` is what a deal costs, in coins."""
    hands, _, bankroll, cashback, risk, pace = asked
    optional = {"bankroll": bankroll, "risk": risk, "pace": pace}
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
    if bankroll is not None and bankroll < stake:
        have, need = Denomination().show(float(bankroll)), Denomination().show(float(stake))
        raise InputError(f"A bankroll of {have} does not cover one bet of {need}.")
    if pace is not None and not 0 < pace <= MAX_PACE:
        raise InputError(f"A pace is over 0 and up to {MAX_PACE:,} deals an hour, not {pace}.")
    if not 0 <= cashback < 1:
        raise InputError(f"Cashback is from 0% to under 100%, not {float(cashback) * 100:g}%.")
    if risk is not None and not MIN_RISK <= risk < 1:
        raise InputError(
            f"A risk is from {MIN_RISK:.4%} to under 100%, not {float(risk) * 100:g}%."
        )
