"""`oddsbook vp compare` sets machines side by side."""

import re
import shlex
from typing import Annotated, NamedTuple

import typer

from ....schemas.support.errors import InputError, quoted
from ...cli.commands import OpenBook, command, option
from ...cli.quoted_options import prepared_call
from ...cli.sheet_options import SheetOptions
from ...output.answer import Answer
from ...output.sheets.sheet import titled
from ..game import USUAL_HOURS, USUAL_PACE, VideoPoker, paytable_of
from ..output.comparison import Comparison, comparison_answer, comparison_content
from ..parsing.money import Denomination, parse_money_options
from ..parsing.progressive import Meters
from .money_options import Cashback, TypedMeters, with_meters
from .options import FeaturedVideoPoker, Plays

MOST_MACHINES = 12
_Pace = Annotated[float | None, option("N", f"Deals an hour. Default: {USUAL_PACE}.")]


class _TypedMachine(NamedTuple):
    """One machine, with the options that were typed in its quotes."""

    game: VideoPoker
    meters: Meters
    plays: int | None
    cashback: float | None
    pace: float | None


def _machine(
    game: FeaturedVideoPoker,
    meters: TypedMeters,
    plays: Plays,
    cashback: Cashback,
    pace: _Pace = None,
) -> _TypedMachine:
    return _TypedMachine(game, meters, plays, cashback, pace)


@command(
    'vp compare "9/6 jacks" "9/6 DDB" NSUD --denomination 0.25 --bankroll 300',
    'vp compare "8/5 bonus --denomination 1" "9/6 DDB ultimate x --plays 10" --denomination 0.25',
    "vp compare JoB FPDW --cashback 0.3% --hand-pay 2000 --tip 20 --out floor.pdf",
)
def compare(
    machines: Annotated[
        list[str], typer.Argument(help="Each a game and any --plays or --feature, in quotes.")
    ],
    book: OpenBook,
    cashback: Cashback,
    sheet: SheetOptions,
    denomination: Annotated[str | None, option("MONEY", "A coin's value. Default: $1.")] = None,
    pace: _Pace = None,
    hours: Annotated[float, option("H", "The trip's length.")] = USUAL_HOURS,
    bankroll: Annotated[str | None, option("MONEY", "What you bring.")] = None,
    hand_pay: Annotated[
        str | None, option("MONEY", "Count the deals that pay this much or more.")
    ] = None,
    tip: Annotated[str | None, option("MONEY", "What you tip for each of those.")] = None,
) -> Answer:
    """Machines side by side: money an hour, the spread of a trip, and its risk."""
    if len(machines) > MOST_MACHINES:
        raise InputError(f"Compare up to {MOST_MACHINES} machines, not {len(machines):,}.")
    sheet.check()
    usual = Denomination.parse("1" if denomination is None else denomination)
    chosen = [prepared_call(_machine, _words(text), book, quoted(text))() for text in machines]
    denominations = [it.meters.coin if it.meters.coin.value else usual for it in chosen]
    _check_is_used("--denomination", denomination, [it.meters.coin.value for it in chosen])
    _check_is_used("--cashback", cashback, [it.cashback for it in chosen])
    _check_is_used("--pace", pace, [it.pace for it in chosen])
    typed = {"--bankroll": bankroll, "--hand-pay": hand_pay, "--tip": tip}
    symbol, amounts = parse_money_options(typed, denominations)
    brought, threshold, tipped = amounts["--bankroll"], amounts["--hand-pay"], amounts["--tip"]
    trips = [
        with_meters(it.game, it.meters._replace(coin=coin)).trip(
            hours,
            denomination=coin.money(1) or 1,
            pace=next(each for each in (it.pace, pace, USUAL_PACE) if each is not None),
            plays=it.plays,
            bankroll=brought,
            cashback=(cashback or 0) if it.cashback is None else it.cashback,
            hand_pay=threshold,
            tip=tipped or 0,
        )
        for it, coin in zip(chosen, denominations, strict=True)
    ]
    features = [feature for it in chosen if (feature := paytable_of(it.game).feature)]
    compared = Comparison(trips, features, hours, brought, threshold, tipped or 0, symbol)
    sheet.write(lambda title: titled(comparison_content(compared), title))
    return comparison_answer(compared)


def _words(machine: str) -> list[str]:
    """Return a machine's options. The words before the first of them name its game."""
    name, *options = re.split(r"(?:^|\s)(?=--)", machine, maxsplit=1)
    try:
        words = shlex.split("".join(options))
    except ValueError:
        raise InputError(f"In {quoted(machine)}, a quote is not closed.") from None
    name = re.sub(r"""^(["'])(.*)\1$""", r"\2", name.strip())
    return ["--game", name, *words] if name or not words else words


def _check_is_used(flag: str, shared: object, own_values: list[object]) -> None:
    """Refuse an option for all machines if each of them has its own."""
    if shared is not None and None not in own_values:
        raise InputError(f"Every machine has its own {flag}. Leave the shared one out.")
