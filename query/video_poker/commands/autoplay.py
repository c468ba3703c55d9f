"""`oddsbook vp autoplay`."""

from dataclasses import asdict
from typing import Annotated

from ...cli.commands import command, option
from ...output.answer import Answer, counted
from ..game import at_bet
from ..lookups.play_results import line_counts, return_words
from ..output.answers import about, context
from .options import ChosenVideoPoker


@command("vp autoplay --hands 1e6 --seed 7 --game NSUD")
def autoplay(
    game: ChosenVideoPoker,
    hands: Annotated[int, option("N", "How many, like 10k or 1e6.")] = 100_000,
    seed: Annotated[int, option("S", "The same seed deals the same cards.")] = 0,
) -> Answer:
    """Play perfectly with no screen, and set the results beside the theory."""
    run = game.autoplay(hands, seed=seed)
    return Answer(
        {**about(at_bet(game)), **asdict(run)},
        [line_counts(run)],
        headline=f"Returned {run.actual_return:.4%} in {counted(run.hands, 'hand')}",
        context=f"{context(at_bet(game))}, seed {seed}",
        footer=f"{return_words(run)}\nBet {run.bet:,} coins and won {run.won:,.12g}.",
    )
