"""The answer of `vp sweep`, as a table or as a Parquet file."""

from dataclasses import asdict
from pathlib import Path

from ...output.answer import Answer, Field, Grid, counted, number
from ...output.files import write_file
from ..lookups.results import GameAtBet
from ..lookups.sweep import SweepPoint
from .answers import about, context


def sweep_answer(points: list[SweepPoint], game: GameAtBet) -> Answer:
    """Return the answer that has a row for each point of a sweep."""
    document = {**about(game), "points": list(map(asdict, points))}
    size = counted(len(points), "paytable")
    return Answer(document, [_grid(points)], headline=size, context=context(game))


def save_sweep(points: list[SweepPoint], out: Path, game: GameAtBet) -> Answer:
    """Write the points as a Parquet file, and return the answer that says so."""
    write_file(out, _parquet(_grid(points)))
    return Answer(
        {**about(game), "file": str(out), "rows": len(points)},
        headline=f"Wrote {counted(len(points), 'paytable')} to {out}",
        context=context(game),
        csv=Grid([Field("file"), Field("rows")], [[str(out), len(points)]]),
    )


def _grid(points: list[SweepPoint]) -> Grid:
    fields = [
        *(number(line, line, ",.10g") for line in points[0].pays),
        number("total_return", "Return", ".4%"),
        number("variance", "Variance", ".2f"),
    ]
    return Grid(fields, ((*p.pays.values(), p.total_return, p.variance) for p in points))


def _parquet(grid: Grid) -> bytes:
    """Return a grid as the contents of a Parquet file."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    table = pa.table(list(zip(*grid.rows, strict=True)), [field.key for field in grid.fields])
    sink = pa.BufferOutputStream()
    pq.write_table(table, sink, compression="zstd")
    return bytes(sink.getvalue())
