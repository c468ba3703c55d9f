"""Reports the play so far, and saves the log of hands to a file."""

import csv
import io
from dataclasses import asdict
from pathlib import Path

from ...output.answer import Answer, Field, Grid, counted
from ...output.files import format_of
from ...output.render import csv_cell
from ...trainer.reports import write_new
from ..lookups.play_results import play_results
from ..output.autoplay import line_counts, return_words
from ..parsing.changes import has_changes
from .session import TrainerSession


def play_so_far(session: TrainerSession) -> Answer:
    """Return the statistics of every run with this paytable, graded as by `vp review`."""
    history, key, names = session.history, session.game_key, session.paytable.line_names
    outcomes, seconds = history.outcomes(key), history.seconds(key)
    drawn = {(coins, names.index(line)): n for (coins, line), n in outcomes.items() if line}
    results, decisions = play_results(session.machine, drawn), history.decisions(key)
    review = session.game.review(decisions, top=0) if decisions else None
    minutes, per_hour = round(seconds / 60), outcomes.total() * 3600 / seconds if seconds else None
    figures = [
        ("hands", "Hands", outcomes.total(), ","),
        ("bet", "Bet", results.bet, ","),
        ("won", "Won", results.won, ",.12g"),
        ("actual_return", "Return", results.actual_return, ".2%"),
        ("minutes", "Minutes", minutes, ","),
        ("hands_an_hour", "Hands an hour", per_hour, ",.0f"),
        ("decisions", "Your decisions", len(decisions), ","),
    ]
    grades = [
        ("minor", "Minor errors", review and review.errors.minor, ","),
        ("moderate", "Moderate errors", review and review.errors.moderate, ","),
        ("serious", "Serious errors", review and review.errors.serious, ","),
        ("accuracy", "Accuracy", review and review.accuracy, ".2%"),
        ("ev_possible", "EV possible", review and review.ev_possible, ",.4f"),
        ("ev_achieved", "EV achieved", review and review.ev_achieved, ",.4f"),
        ("ev_ratio", "Achieved of possible", review and review.ev_ratio, ".2%"),
    ]
    shown = [
        [(label, "-" if value is None else format(value, spec)) for _, label, value, spec in side]
        for side in (figures, grades)
    ]
    amount = Field("value", "", align="right")
    fields = [Field("play", "Play"), amount, Field("skill", "Skill"), amount]
    overview = Grid(fields, [(*left, *right) for left, right in zip(*shown, strict=True)])
    values = {name: value for name, _, value, _ in figures + grades}
    csv_rows = dict(values)
    for each in results.lines:
        csv_rows |= {f"{each.line}_count": each.count, f"{each.line}_expected": each.expected}
    return Answer(
        {**values, "lines": list(map(asdict, results.lines))},
        [overview, line_counts(results)],
        headline=f"{counted(outcomes.total(), 'hand')} so far",
        context=session.paytable.name,
        footer=return_words(results),
        csv=Grid([Field("figure"), Field("value")], csv_rows.items()),
    )


def export_log(session: TrainerSession, path: Path) -> None:
    """Write the player's own holds to a new CSV file that `vp review` takes."""
    format_of(path, ["csv"])
    text = io.StringIO()
    # A what-if shares its id with the game that it changes.
    game = session.game.name if has_changes(session.settings.changes) else session.game.id
    decisions = session.history.decisions(session.game_key)
    rows = ((hand, held or "-", coins, csv_cell(game)) for hand, held, coins in decisions)
    csv.writer(text, lineterminator="\n").writerows([("hand", "held", "coins", "game"), *rows])
    write_new(path, text.getvalue())
