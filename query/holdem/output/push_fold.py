"""The answers of `oddsbook holdem pushfold` for two players with one stack."""

from dataclasses import asdict

from ....schemas.holdem.model.hands import GRID_LEGEND
from ....schemas.holdem.tables.push_fold import STORED_STACKS
from ...output.answer import Answer, Field, Grid, number
from ..lookups.push_fold import PushFold, PushFoldHand
from ..lookups.table_play import as_table_play
from .grids import FREQUENCY_LEGEND, frequency_grid
from .table_play import table_document
from .wording import advice, ante_words, span_words, to_paste

_ROUNDING = 1e-12
"""An exploitability below this is floating-point noise."""


def heads_up_answer(result: PushFold) -> Answer:
    """Return both players' ranges, as grids and as text to paste."""
    return Answer(
        table_document(as_table_play(result)),
        [
            frequency_grid(result.push, "Small blind: push these"),
            frequency_grid(result.call, "Big blind: call with these"),
        ],
        headline=f"Push {result.push_share:.2%}, call {result.call_share:.2%}",
        context=_terms(result),
        footer=_footer(result),
        csv=_csv_rows(result),
    )


def _terms(result: PushFold | PushFoldHand) -> str:
    antes = ante_words(result.ante, result.bb_ante)
    return f"Heads-up equilibrium, stack {result.stack:g} bb, {antes}"


def heads_up_hand_answer(play: PushFoldHand, whole: PushFold) -> Answer:
    """Return one hand's play and EVs in both seats."""
    push, call = advice("push", play.push), advice("call", play.call)
    fields = [
        Field("seat", "Seat"),
        Field("action", "Play", str.capitalize),
        Field("frequency"),
        number("all_in_ev", "All in", "+z.4f"),
        number("fold_ev", "Fold", "+z.4f"),
        Field("stacks", "All in at stacks of", wraps=True),
    ]
    rows = [
        (
            "Small blind",
            push,
            play.push,
            play.push_ev,
            play.sb_fold_ev,
            span_words(play.push_stacks),
        ),
        ("Big blind", call, play.call, play.call_ev, play.bb_fold_ev, span_words(play.call_stacks)),
    ]
    return Answer(
        asdict(as_table_play(whole)) | asdict(play),
        [Grid(fields, rows)],
        headline=f"{play.hand}: {push} as the small blind, {call} as the big blind",
        context=_terms(play),
        footer="EVs are in big blinds, net of posting. The big blind's are against a push.\n"
        f"Stacks are tried from {STORED_STACKS[0]:g} to {STORED_STACKS[-1]:g}, in steps of 0.1.",
    )


def _footer(result: PushFold) -> str:
    gain = result.exploitability
    exploitable = f"less than {_ROUNDING:g}" if gain < _ROUNDING else f"{gain:.2g}"
    lines = [
        FREQUENCY_LEGEND,
        GRID_LEGEND,
        f"The small blind's EV is {result.sb_ev:+z.4f} bb a hand. Exploitable by {exploitable} bb.",
        "",
        f"Push: {to_paste(result.push_range)}",
        f"Call: {to_paste(result.call_range)}",
    ]
    return "\n".join(lines)


def _csv_rows(result: PushFold) -> Grid:
    keys = ("push", "call", "push_gain", "call_gain")
    rows = [(hand, *(getattr(result, key)[hand] for key in keys)) for hand in result.push]
    return Grid([Field("hand"), *map(Field, keys)], rows)
