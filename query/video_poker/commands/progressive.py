"""`oddsbook vp progressive`."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Annotated

import typer

from ....schemas.support.errors import InputError, listed
from ...cli.commands import OutputFormat, PlotFile, command, option
from ...output.answer import Answer, Field, Grid, number
from ...output.render import Format
from ..game import at_bet
from ..lookups.progressive import HoldChange, MeterLevel, Progressive
from ..output.answers import about, context
from ..parsing.money import Denomination
from .money_options import TypedMeters, jackpot_line
from .options import ChosenVideoPoker

_CHANGES_SHOWN = 12


@command(
    'vp progressive --game "8/5 jacks" --out meter.png',
    "vp progressive --game \"8/5 jacks\" --denomination 0.25 --meter '$2,166.25'",
    'vp progressive --game "DDB 9/6" --line four_of_a_kind:A/234',
    'vp progressive --game "DDB 9/6" --meter royal=5600 --meter "aces with a kicker=2480"',
)
def progressive(
    game: ChosenVideoPoker,
    meters: TypedMeters,
    out: PlotFile,
    output: OutputFormat,
    line: Annotated[
        str | None, typer.Option("--line", metavar="LINE", help="The line. Default: the royal.")
    ] = None,
    top: Annotated[
        int | None, option("N", "Changes of hold to list. Default: 12, or all in JSON.", min=0)
    ] = None,
) -> Answer:
    """The return against a jackpot, the break-even meter, and where holds change."""
    if top is not None and output is Format.CSV:
        raise InputError("--top counts changes of hold, and CSV has only the curve. Use JSON.")
    coin, jackpots = meters.coin, meters.by_line(game, line)
    followed = jackpot_line(game, line)
    if line is None and jackpots and followed not in jackpots:
        if len(jackpots) > 1:
            choices = listed(f"--line {name}" for name in jackpots)
            raise InputError(f"Say which of the meters to follow: {choices}.")
        followed = next(iter(jackpots))
    game = game.with_meters({name: jackpots[name] for name in jackpots if name != followed})
    result = game.progressive(followed, meter=jackpots.get(followed))
    if top is not None:
        if result.hold_changes is None:
            raise InputError("--top counts changes of hold, which a sequential royal rules out.")
        result = replace(result, hold_changes=result.hold_changes[:top])
    verdict, subject = _verdict(result, coin), f"{result.label} · {context(at_bet(game))}"
    if out:
        from ..output.progressive_plot import plot

        plot(result, coin, out, verdict, subject)
    grids, remarks = [_curve(result, coin)], []
    if result.hold_changes is None:
        remarks.append("Changes of hold are not listed: here they also turn on the cards' order.")
    elif changes := result.hold_changes[: top or _CHANGES_SHOWN]:
        grids.append(_changes(changes, coin))
        remarks.append("The new hold is right in some hands at From, and in all of them at To.")
        remarks.append(f"Hands that change above {coin.show(result.curve[-1].coins)} are left out.")
    if result.meter:
        remarks.insert(0, f"{verdict}.")
        shown = coin.show_both(result.meter.coins)
        verdict = f"Returns {_percent(result.meter.total_return)} at {shown}"
    break_even = result.break_even_coins
    return Answer(
        {
            **about(at_bet(game)),
            **asdict(result),
            "meters": {name: float(coins) for name, coins in jackpots.items()},
            "break_even_money": None if break_even is None else coin.money(break_even),
        },
        grids,
        headline=verdict,
        context=subject,
        footer="\n".join(remarks),
    )


def _verdict(result: Progressive, coin: Denomination) -> str:
    if result.break_even_coins is None:
        return "No jackpot within the limit breaks even"
    if result.break_even_coins == 0:
        return "Returns 100% or more without this line"
    return f"Breaks even at {coin.show_both(result.break_even_coins)}"


def _percent(total_return: float) -> str:
    """Five decimals, or as many as it takes for a losing game not to read as 100%."""
    shown = (f"{total_return:.{places}%}" for places in range(5, 16))
    return next(text for text in shown if total_return >= 1 or not text.startswith("100."))


def _curve(result: Progressive, coin: Denomination) -> Grid:
    def remark(level: MeterLevel) -> str:
        marks = {
            "the paytable's": result.base_coins,
            "breaks even": result.break_even_coins,
            "the meter": result.meter.coins if result.meter else None,
        }
        return ", ".join(name for name, coins in marks.items() if coins == level.coins)

    fields = [
        Field("coins", "Jackpot", coin.show, "right"),
        Field("money"),
        Field("total_return", "Return", _percent, "right"),
        number("one_in", "One in", ",.0f"),
        Field("remark", ""),
    ]
    rows = [
        (level.coins, coin.money(level.coins), level.total_return, level.one_in, remark(level))
        for level in result.curve
    ]
    return Grid(fields, rows)


def _changes(changes: Sequence[HoldChange], coin: Denomination) -> Grid:
    def amount(coins: int) -> str:
        return f"{coins:,}" if coin.value is None else coin.show(coins)

    fields = [
        Field("from_coins", "From", amount, "right"),
        Field("to_coins", "To", amount, "right"),
        Field("hold", "Hold"),
        Field("instead_of", "Instead of"),
        Field("probability", "One deal in", lambda chance: f"{1 / chance:,.0f}", "right"),
    ]
    rows = [(c.from_coins, c.to_coins, c.hold, c.instead_of, c.probability) for c in changes]
    return Grid(fields, sorted(rows), "The commonest changes of hold")
