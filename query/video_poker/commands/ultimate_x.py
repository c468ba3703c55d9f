"""`oddsbook vp ultimate-x`."""

from typing import Annotated

import typer

from ....schemas.support.errors import InputError, quoted
from ...cli.commands import command, option
from ...output.answer import Answer, Field, Grid, number
from ...parsing.amounts import parse_count
from ..game import at_bet, paytable_of
from ..output.answers import about, holds_answer
from .card_answers import writes
from .options import ChosenVideoPoker
from .variant_options import AskedCard, EveryHold, HandCards, extended


@command(
    'vp ultimate-x --game "8/6 jacks" --plays 10',
    'vp ultimate-x 4s 4d 7c 8c 9c --game "8/6 jacks" --plays 10 --sum 34',
    'vp ultimate-x --game "9/6 DDB" --plays 10 --multiplier flush=11 --strategy',
)
def ultimate_x(
    game: ChosenVideoPoker,
    card: AskedCard,
    cards: HandCards = None,
    plays: Annotated[int | None, option("1..10", "The hands of each deal.")] = None,
    multiplier: Annotated[
        list[str] | None, option("LINE=N", "A line's multiplier, like flush=11. Repeatable.")
    ] = None,
    total: Annotated[
        int | None,
        typer.Option("--sum", metavar="N", help="Of the multipliers in play. Default: each is 1."),
    ] = None,
    every_hold: EveryHold = False,
) -> Answer:
    """Ultimate X: its return, a hand's best hold, or the best single strategy."""
    card.check(cards, {"--sum": total, "--all": every_hold})
    if writes(card.sheet, ".toml"):
        card.sheet.refuse_layout("a paytable file")
        if card.is_wanted:
            raise InputError("A .toml file holds the game, and not its card. Ask for them apart.")
    variant = game.ultimate_x(plays, multipliers=_multipliers(multiplier or []))
    setting = f"Ultimate X {game.name}, {variant.plays}-play"
    returns = {
        "total_return": variant.total_return,
        "single_strategy_return": variant.single_strategy_return,
    }
    multipliers = variant.multipliers
    figures = {"plays": variant.plays, "multipliers": multipliers, **returns}
    if card.is_wanted:
        answer = card.answer(game, variant.strategy, variant.sheet)
        best = variant.single_strategy_return
        return extended(answer, figures, f"The best single strategy returns {best:.4%}.")
    if cards:
        holds, total = variant.holds(cards, sum=total), total or variant.plays
        setting += f", multipliers adding up to {total}"
        remark = "An EV counts this deal's pays, and what the multipliers that it wins will add."
        answer = holds_answer(at_bet(game), holds, every_hold, setting)
        answer = extended(answer, figures | {"sum": total}, remark)
    else:
        paytable = paytable_of(game)
        lines = zip(paytable.lines, paytable.line_labels, strict=False)
        fields = [Field("line"), Field("label", "Line"), number("pays", "Pays", ",.10g")]
        rows = [
            (each.name, label, float(each.pays[-1]), multipliers[each.name], *returns.values())
            for each, label in lines
        ]
        answer = Answer(
            about(at_bet(game)) | figures,
            [Grid([*fields, number("multiplier", "Next hand", "d"), *map(Field, returns)], rows)],
            headline=f"Returns {variant.total_return:.4%}",
            context=f"{setting}, 10 coins a play",
            footer="That is with the best hold for the multipliers in play. One strategy for all "
            f"of them returns {variant.single_strategy_return:.4%}; --strategy shows its card.",
        )
    if card.sheet.out:
        variant.save(card.sheet.out, replace=card.force)
    return answer


def _multipliers(texts: list[str]) -> dict[str, int]:
    multipliers: dict[str, int] = {}
    for text in texts:
        line, _, times = (part.strip() for part in text.rpartition("="))
        if not line:
            raise InputError(f"--multiplier takes LINE=N, like flush=11, not {quoted(text)}.")
        count = parse_count(times.lower().strip("x×"), "--multiplier")
        if multipliers.setdefault(line, count) != count:
            raise InputError(f"--multiplier gives {line} twice.")
    return multipliers
