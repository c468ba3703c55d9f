"""`oddsbook vp sweep`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from ....schemas.support.arguments import as_path
from ....schemas.support.errors import InputError, quoted
from ...cli.commands import Jobs, Scheduler, command, option
from ...output.answer import Answer, Field, Grid, counted, number
from ...output.files import format_of, write_file
from ..game import at_bet, paytable_of
from ..lookups.sweep import SweepPoint, refuse_repeats
from ..output.answers import about, context
from .options import Changes, ChosenVideoPoker


@command(
    "vp sweep --vary full_house=6..10 --vary flush=5,6,7",
    'vp sweep --game "8/5 jacks" --vary royal=800..2000:200 --out royals.parquet',
)
def sweep(
    game: ChosenVideoPoker,
    changes: Changes,
    vary: Annotated[
        list[str] | None,
        option(
            "LINE=PAYS",
            "A line's pays per coin, like flush=5,6,7 or royal=800..2000:200. Repeatable.",
        ),
    ] = None,
    out: Annotated[Path | None, option("FILE", "Write the table as .parquet instead.")] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> Answer:
    """The return and variance at every combination of some pays."""
    if out:
        _check_file(out)
    pays, paytable = _pays(vary or []), paytable_of(game)
    fixed = {paytable.line_called(line).name for line in changes.get("pays") or ()}
    for line in fixed.intersection(paytable.line_called(line).name for line in pays):
        raise InputError(f"--pay and --vary both give the pay of {line}. Leave one out.")
    points = game.sweep(pays, jobs=jobs, scheduler=scheduler)
    grid, size = _grid(points), counted(len(points), "paytable")
    if out:
        write_file(out, _parquet(grid))
        return Answer(
            {**about(at_bet(game)), "file": str(out), "rows": len(points)},
            headline=f"Wrote {size} to {out}",
            context=context(at_bet(game)),
            csv=Grid([Field("file"), Field("rows")], [[str(out), len(points)]]),
        )
    document = {**about(at_bet(game)), "points": [asdict(point) for point in points]}
    return Answer(document, [grid], headline=size, context=context(at_bet(game)))


def _pays(options: list[str]) -> dict[str, str]:
    pairs = []
    for text in options:
        line, equals, pays = text.partition("=")
        if not equals:
            raise InputError(f"--vary takes LINE=PAYS, like full_house=6..10, not {quoted(text)}.")
        pairs.append((line.strip(), pays))
    refuse_repeats(line for line, _ in pairs)
    return dict(pairs)


def _check_file(out: Path) -> None:
    """Refuse before the work, not after."""
    format_of(out, ["parquet"])
    if not as_path(out, "--out").parent.is_dir():
        raise InputError(f"Cannot write {out}: there is no folder {out.parent}.")


def _grid(points: list[SweepPoint]) -> Grid:
    fields = [
        *(number(line, line, ",.10g") for line in points[0].pays),
        number("total_return", "Return", ".4%"),
        number("variance", "Variance", ".2f"),
    ]
    return Grid(fields, ((*p.pays.values(), p.total_return, p.variance) for p in points))


def _parquet(grid: Grid) -> bytes:
    import pyarrow as pa
    import pyarrow.parquet as pq

    table = pa.table(list(zip(*grid.rows, strict=True)), [field.key for field in grid.fields])
    sink = pa.BufferOutputStream()
    pq.write_table(table, sink, compression="zstd")
    return bytes(sink.getvalue())
