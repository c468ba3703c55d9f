"""The answers of `vp ultimate-x` and `vp multi-strike`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, astuple

from ...output.answer import Answer, Field, Grid, number
from ..lookups.results import GameAtBet, Hold
from ..lookups.variants.multi_strike import MultiStrike
from ..lookups.variants.ultimate_x import UltimateX
from .answers import about, context, holds_answer

_RETURNS = ("total_return", "single_strategy_return")


def ultimate_x_answer(variant: UltimateX, game: GameAtBet) -> Answer:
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
        {**about(game), **_ultimate_x_figures(variant)},
        [Grid(fields, rows)],
        headline=f"Returns {variant.total_return:.4%}",
        context=f"{_ultimate_x_setting(variant, game)}, 10 coins a play",
        footer="That is with the best hold for the multipliers in play. One strategy for all "
        f"of them returns {variant.single_strategy_return:.4%}; --strategy shows its card.",
    )


def ultimate_x_holds_answer(
    variant: UltimateX, game: GameAtBet, holds: Sequence[Hold], total: int | None, every_hold: bool
) -> Answer:
    """Return the answer that ranks a hand's holds, when the multipliers add up to `total`."""
    total = total or variant.plays
    setting = f"{_ultimate_x_setting(variant, game)}, multipliers adding up to {total}"
    return _extended(
        holds_answer(game, holds, every_hold, setting),
        _ultimate_x_figures(variant) | {"sum": total},
        "An EV counts this deal's pays, and what the multipliers that it wins will add.",
    )


def ultimate_x_card_answer(variant: UltimateX, card: Answer) -> Answer:
    """Return the answer about a strategy card, with the figures of Ultimate X added."""
    remark = f"The best single strategy returns {variant.single_strategy_return:.4%}."
    return _extended(card, _ultimate_x_figures(variant), remark)


def multi_strike_answer(variant: MultiStrike, game: GameAtBet) -> Answer:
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
        {**about(game), **_multi_strike_figures(variant)},
        [Grid(fields, map(astuple, variant.levels))],
        headline=f"Returns {variant.total_return:.4%}",
        context=f"Multi-Strike {context(game)} a level",
        footer="Play each level as if every win paid so much more a coin. --level shows its card.",
    )


def multi_strike_holds_answer(
    variant: MultiStrike,
    game: GameAtBet,
    holds: Sequence[Hold],
    level: int,
    free_ride: bool,
    every_hold: bool,
) -> Answer:
    """Return the answer that ranks a hand's holds on one level."""
    setting = f"Multi-Strike {context(game)}, level {level}{', Free Ride' * free_ride}"
    return _extended(
        holds_answer(game, holds, every_hold, setting),
        _multi_strike_figures(variant) | {"level": level, "free_ride": free_ride},
        "An EV counts this level and those above it, per coin of all four bets.",
    )


def multi_strike_card_answer(variant: MultiStrike, card: Answer, level: int) -> Answer:
    """Return the answer about one level's strategy card, with the figures of Multi-Strike added."""
    remark = "With a Free Ride, play the usual card. The return has the other levels perfect."
    return _extended(card, _multi_strike_figures(variant) | {"level": level}, remark)


def _ultimate_x_setting(variant: UltimateX, game: GameAtBet) -> str:
    return f"Ultimate X {game.paytable.name}, {variant.plays}-play"


def _ultimate_x_figures(variant: UltimateX) -> dict[str, object]:
    return {key: getattr(variant, key) for key in ("plays", "multipliers", *_RETURNS)}


def _multi_strike_figures(variant: MultiStrike) -> dict[str, object]:
    return {"total_return": variant.total_return, "levels": list(map(asdict, variant.levels))}


def _extended(answer: Answer, figures: Mapping[str, object], remark: str) -> Answer:
    """Return an answer with `figures` added to its JSON, and `remark` at the top of its footer."""
    footer = f"{remark}\n{answer.footer}".rstrip()
    return answer._replace(document={**figures, **answer.document}, footer=footer)
