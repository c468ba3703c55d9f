"""The answer that shows a review of played hands."""

from collections.abc import Sequence
from dataclasses import asdict

from ....schemas.video_poker.model.hands import HAND_SIZE
from ....schemas.video_poker.model.log_columns import MINOR_PERCENT, MODERATE_PERCENT
from ...output.answer import Answer, Field, Grid, counted, number, show_cards
from ..lookups.grading import Grade
from ..lookups.results import GameAtBet
from ..lookups.review.results import Review
from .answers import about, show_hold

_STYLES = {
    Grade.RIGHT: "green",
    Grade.MINOR: "",
    Grade.MODERATE: "yellow",
    Grade.SERIOUS: "bold magenta",
}
_GRADE = Field("grade", "Grade", style=_STYLES.__getitem__)


def review_answer(game: GameAtBet, result: Review, unused_note: str) -> Answer:
    """Return the answer of `vp review`. `unused_note` names the columns that played no part."""
    grids, most_played = [_grades(result), _figures(result)], result.games[0]
    grids += [_games(result)] if len(result.games) > 1 else []
    return Answer(
        about(game) | {"game": most_played.game, "name": most_played.name} | _document(result),
        [*grids, _mistakes(result)] if result.mistakes else grids,
        headline=f"{result.right:,} of {counted(result.hands, 'hand')} right",
        context=_context(result),
        footer=_caveat(result) + unused_note,
        csv=_mistakes(result),
    )


def _document(result: Review) -> dict[str, object]:
    """Return a review as JSON data. `asdict` would take seconds to copy many mistakes."""
    lists = {"mistakes": result.mistakes, "games": result.games}
    parts = {key: list(map(vars, items)) for key, items in lists.items()}
    return {**vars(result), "errors": asdict(result.errors), **parts}


def _context(result: Review) -> str:
    """Return the games and bets of a log, as they follow the headline."""
    lowest, highest = result.bets[0], result.bets[-1]
    span = f"bets of {lowest} to " if lowest < highest else ""
    games = counted(len(result.games), "game") if result.games[1:] else result.games[0].name
    return f"{games}, {span}{counted(highest, 'coin')}"


def _grades(result: Review) -> Grid:
    rows = [
        (Grade.RIGHT, "none", result.right),
        (Grade.MINOR, f"up to {MINOR_PERCENT}%", result.errors.minor),
        (Grade.MODERATE, f"up to {MODERATE_PERCENT}%", result.errors.moderate),
        (Grade.SERIOUS, f"over {MODERATE_PERCENT}%", result.errors.serious),
    ]
    fields = [
        _GRADE,
        Field("meaning", "EV given up"),
        number("hands", "Hands", ","),
        number("share", "Share", ".2%"),
    ]
    return Grid(fields, [(*row, row[-1] / result.hands) for row in rows])


def _figures(result: Review) -> Grid:
    error = "" if result.standard_error is None else f" ± {result.standard_error:.2%}"
    fields = [
        number("accuracy", "Accuracy", ".2%"),
        number("ev_possible", "EV possible", ",.4f"),
        number("ev_achieved", "EV achieved", ",.4f"),
        number("ev_ratio", "Ratio", ".2%"),
        Field("expected_return", "Return to expect", lambda r: f"{r:.2%}{error}", "right"),
    ]
    return Grid(fields, [[getattr(result, field.key) for field in fields]])


def _games(result: Review) -> Grid:
    fields = [
        Field("name", "Game"),
        number("hands", "Hands", ","),
        number("right", "Right", ","),
        number("accuracy", "Accuracy", ".2%"),
        number("cost_coins", "Cost in coins", ",.2f"),
    ]
    return Grid(fields, [[getattr(game, field.key) for field in fields] for game in result.games])


def _mistakes(result: Review) -> Grid:
    fields = [
        number("line", "Line", "d"),
        Field("hand", "Hand", show_cards),
        Field("held", "Held", _show_kept),
        Field("best_hold", "Best", _show_kept),
        Field("coins"),
        Field("ev"),
        Field("best_ev"),
        Field("cost_coins", "Costs", _show_coins, "right"),
        _GRADE,
        Field("game", "Game" if result.games[1:] else None),
    ]
    rows = ([getattr(mistake, field.key) for field in fields] for mistake in result.mistakes)
    return Grid(fields, rows, "The costliest mistakes, in coins")


def _caveat(result: Review) -> str:
    """Return the footer, which compares the play with perfect play and says what is estimated."""
    perfect = f"Perfect play returns {result.perfect_return:.2%}"
    if result.right == result.hands:
        return f"{perfect}. These hands show no mistake."
    error = "" if result.standard_error is None else ", ± one standard error"
    return (
        f"{perfect}. The mistakes cost {_show_coins(result.cost_coins)} coins in all.\n"
        f"The return to expect is an estimate from these hands{error}."
    )


def _show_kept(cards: Sequence[str]) -> str:
    return "(all five)" if len(cards) == HAND_SIZE else show_hold(cards)


def _show_coins(coins: float) -> str:
    return f"{coins:,.2f}" if coins >= 0.005 else "<0.01"
