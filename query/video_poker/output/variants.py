"""The answers of `vp ultimate-x` and `vp multi-strike`."""

from collections.abc import Mapping
from dataclasses import asdict, astuple

from ...output.answer import Answer, Field, Grid, number
from ..lookups.results import GameAtBet
from ..lookups.variants.multi_strike import MultiStrike
from ..lookups.variants.ultimate_x import UltimateX
from .answers import about

_RETURNS = ("total_return", "single_strategy_return")


def ultimate_x_figures(variant: UltimateX) -> dict[str, object]:
    """Return the JSON keys that every answer about Ultimate X has."""
    return {key: getattr(variant, key) for key in ("plays", "multipliers", *_RETURNS)}


def ultimate_x_answer(variant: UltimateX, game: GameAtBet, setting: str) -> Answer:
    """Return the answer that gives the game's return, and each line's pay and multiplier."""
    fields = [
        Field("line"),
        Field("label", "Line"),
        number("pays", "Pays", ",.10g"),
        number("multiplier", "Next hand", "d"),
        *map(Field, _RETURNS),
    ]
    returns = variant.total_return, variant.single_strategy_return
    rows = [
        (line.name, label, float(line.pays[-1]), variant.multipliers[line.name], *returns)
        for line, label in zip(game.paytable.lines, game.paytable.line_labels, strict=False)
    ]
    return Answer(
        {**about(game), **ultimate_x_figures(variant)},
        [Grid(fields, rows)],
        headline=f"Returns {variant.total_return:.4%}",
        context=f"{setting}, 10 coins a play",
        footer="That is with the best hold for the multipliers in play. One strategy for all "
        f"of them returns {variant.single_strategy_return:.4%}; --strategy shows its card.",
    )


def multi_strike_figures(variant: MultiStrike) -> dict[str, object]:
    """Return the JSON keys that every answer about Multi-Strike has."""
    return {"total_return": variant.total_return, "levels": list(map(asdict, variant.levels))}


def multi_strike_answer(variant: MultiStrike, game: GameAtBet, setting: str) -> Answer:
    """Return the answer that gives the game's return, level by level."""
    fields = [
        number("level", "Level", "d"),
        Field("multiplier", "Pays", "×{}".format, "right"),
        number("free_ride", "Free Ride", ".2%"),
        number("bonus", "A win adds", ".4f"),
        number("probability", "Reached", ".2%"),
        number("contribution", "Return", ".4%"),
    ]
    return Answer(
        {**about(game), **multi_strike_figures(variant)},
        [Grid(fields, map(astuple, variant.levels))],
        headline=f"Returns {variant.total_return:.4%}",
        context=f"{setting} a level",
        footer="Play each level as if every win paid so much more a coin. --level shows its card.",
    )


def extended(answer: Answer, figures: Mapping[str, object], remark: str) -> Answer:
    """Return an answer with `figures` added to its JSON, and `remark` at the top of its footer."""
    footer = f"{remark}\n{answer.footer}".rstrip()
    return answer._replace(document={**figures, **answer.document}, footer=footer)
