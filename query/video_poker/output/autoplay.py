"""Shows what some hands paid beside what perfect play expects, for autoplay and the trainer."""

from dataclasses import asdict, astuple

from ...output.answer import Answer, Field, Grid, counted, number
from ..lookups.play_results import Autoplay, PlayResults
from ..lookups.results import GameAtBet
from .answers import about, context


def autoplay_answer(run: Autoplay, game: GameAtBet) -> Answer:
    """Return the answer of `vp autoplay`."""
    return Answer(
        {**about(game), **asdict(run)},
        [line_counts(run)],
        headline=f"Returned {run.actual_return:.4%} in {counted(run.hands, 'hand')}",
        context=f"{context(game)}, seed {run.seed}",
        footer=f"{return_words(run)}\nBet {run.bet:,} coins and won {run.won:,.12g}.",
    )


def line_counts(results: PlayResults) -> Grid:
    """Return the table of how often each line came, beside its expected count."""
    fields = [
        Field("line"),
        Field("label", "Line"),
        number("count", "Came", ","),
        number("expected", "Expected", ",.1f"),
        number("standard_error", "Standard error", ",.1f"),
    ]
    return Grid(fields, [astuple(line) for line in results.lines])


def return_words(results: PlayResults) -> str:
    """Return the sentence that gives the expected return, or "" if no hand was played."""
    if results.expected_return is None:
        return ""
    error = f"{results.standard_error:.4%}"
    return f"Perfect play expects {results.expected_return:.4%}, with a standard error of {error}."
