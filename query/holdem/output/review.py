"""The answer of `oddsbook holdem review`, and its rows as a file."""

import io
from collections.abc import Iterator
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

from ...output.answer import Answer, Field, Grid, counted, number, show_cards
from ...output.files import format_of, save_file
from ...output.render import write_csv
from ..lookups.review.results import AllInResult, GradedDecision, HandReview, SkippedHand

ROW_FORMATS = ("parquet", "csv")

_USUALLY_SHOWN = 10
_ROW_TYPES = AllInResult, GradedDecision, SkippedHand
_COLUMNS = {"kind": str} | {it.name: it.type for row in _ROW_TYPES for it in fields(row)}
"""The columns of the one table that has a row for each all-in, decision and skipped hand."""


def review_answer(review: HandReview, most: int | None) -> Answer:
    """Return the review with at `most` so many rows of a kind. With None, only tables are cut."""
    top = _USUALLY_SHOWN if most is None else most
    mistakes = [each for each in review.decisions if each.cost]
    swings = sorted(review.all_ins, key=lambda it: -abs(it.won - it.expected) / it.big_blind)
    grids = [
        _all_ins(swings[:top], _title("All-ins, by luck", top, len(swings))),
        _mistakes(mistakes[:top], _title("Mistakes, approximate", top, len(mistakes))),
        Grid(
            [Field("hand_id", "Hand"), Field("file", "File"), Field("reason", "Why", wraps=True)],
            [(it.hand_id, Path(it.file).name, it.reason) for it in review.skipped[:top]],
            _title("Skipped", top, len(review.skipped)),
        ),
    ]
    graded = (
        f"Of {counted(len(review.decisions), 'short-stack decision')}, {len(mistakes):,} went "
        f"against the chart, and cost about {review.cost:,.2f} bb. That is approximate: "
        "the chart is for chips, at equal stacks and the nearest antes."
    )
    listed = review
    if most is not None:
        firsts = (tuple(swings[:most]), review.decisions[:most], review.skipped[:most])
        listed = replace(review, all_ins=firsts[0], decisions=firsts[1], skipped=firsts[2])
    return Answer(
        asdict(listed),
        [grid for grid in grids if grid.rows],
        headline=luck_words(review),
        context=f"{counted(review.hands, 'hand')} read, {review.played:,} played, "
        f"{len(review.skipped):,} skipped",
        footer=graded if review.decisions else "",
        csv=_rows(listed),
    )


def luck_words(review: HandReview) -> str:
    """Say what the all-ins won, against what they were expected to."""
    if not review.played:
        return (
            "No hand says whose it is: name a --player" if review.hands else "No hand could be read"
        )
    if not review.all_ins:
        return "No all-in was shown down"
    return (
        f"{counted(len(review.all_ins), 'all-in')} won {review.won_bb:+z,.1f} bb, "
        f"against {review.expected_bb:+z,.1f} expected"
    )


def save_rows(review: HandReview, path: Path) -> None:
    """Write a review's rows as Parquet or CSV, by the file's extension."""
    rows = _rows(review)
    if format_of(path, ROW_FORMATS) == "csv":
        write_csv(rows, text := io.StringIO())
        save_file(path, text.getvalue().encode())
        return
    import pyarrow as pa
    import pyarrow.parquet as pq

    types: dict[object, pa.DataType] = {float: pa.float64(), int: pa.int32()}
    schema = pa.schema((name, types.get(kind, pa.string())) for name, kind in _COLUMNS.items())
    table = pa.Table.from_pylist(
        [dict(zip(_COLUMNS, row, strict=True)) for row in rows.rows], schema
    )
    pq.write_table(table, content := io.BytesIO(), compression="zstd")
    save_file(path, content.getvalue())


def _rows(review: HandReview) -> Grid:
    def rows() -> Iterator[list[Any]]:
        kinds = {"all_in": review.all_ins, "decision": review.decisions, "skipped": review.skipped}
        for kind, results in kinds.items():
            for result in results:
                values = (getattr(result, name, None) for name in list(_COLUMNS)[1:])
                yield [kind, *(" ".join(it) if isinstance(it, tuple) else it for it in values)]

    return Grid(list(map(Field, _COLUMNS)), rows())


def _title(what: str, shown: int, count: int) -> str:
    return what if count <= shown else f"{what}: {shown} of {count:,}"


def _all_ins(results: list[AllInResult], title: str) -> Grid:
    columns = [
        Field("hand_id", "Hand"),
        Field("cards", "Cards", show_cards),
        Field("street", "All in on", str.capitalize),
        number("equity", "Equity", ".2%"),
        number("won", "Won, bb", "+z,.1f"),
        number("expected", "Expected", "+z,.1f"),
    ]
    rows = [
        (
            it.hand_id,
            it.cards,
            it.street,
            it.equity,
            it.won / it.big_blind,
            it.expected / it.big_blind,
        )
        for it in results
    ]
    return Grid(columns, rows, title)


def _mistakes(results: list[GradedDecision], title: str) -> Grid:
    columns = [
        Field("hand_id", "Hand"),
        Field("hand", "Cards"),
        Field("position", "Seat"),
        Field("facing", "Against", lambda facing: " ".join(facing) or "first in"),
        number("stack", "Stack", ".1f"),
        Field("played", "Played"),
        Field("best", "Best"),
        number("cost", "Cost, bb", ".2f"),
    ]
    return Grid(columns, [[getattr(it, column.key) for column in columns] for it in results], title)
