"""The data of the push or fold page: a script for each stored chart and whole big blind.

A seat is counted back from the big blind, so the later seats of a table are a smaller table.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from ....schemas.holdem.model.hands import CLASS_GRID, GRID_RANKS, hand_classes, share_of
from ....schemas.holdem.model.push_fold import MOST_SEATS, Spot, positions_of, spots_of
from ....schemas.holdem.tables.table_plays import STORED_CHARTS, TABLE_PLAYS, StoredChart
from ...output.sheets.sheet import content_of
from ...site.pages import Files, data_script, sheet_frame
from ...storage.store import Store
from ..lookups.push_fold import PushFold
from ..lookups.table_play import table_notes
from ..output.sheets import ALWAYS, SOMETIMES, table_sheet
from ..output.wording import exploitable_words, frequency_words

IN_GRID_ORDER = [name for row in CLASS_GRID for name in row]
_HEADS_UP = StoredChart(range(2, 3))
"""The chart whose place is taken by the book's finer steps of the stack."""
_EXACT_DECIMALS, _APPROXIMATE_DECIMALS = 4, 2


def push_fold_data(store: Store, heads_up: Sequence[PushFold]) -> tuple[dict[str, Any], Files]:
    """Return what the page knows of the charts, and their scripts. Missing charts are built."""
    others = [chart for chart in STORED_CHARTS if chart != _HEADS_UP]
    store.ensure([it.recipe() for it in others if not store.does_without(it.recipe())])
    by_chart = {_HEADS_UP: {play.stack: _heads_up(play) for play in heads_up}}
    by_chart |= {chart: dict(_tables(store, chart)) for chart in others}
    charts, files = [], dict[str, bytes]()
    for chart, by_stack in by_chart.items():
        key = chart.recipe().key
        antes = {"ante": chart.ante, "bb_ante": chart.bb_ante}
        charts.append({"key": key, "sizes": list(chart.sizes), "stacks": list(by_stack), **antes})
        scripts: dict[int, dict[str, Any]] = defaultdict(dict)
        for stack, table in by_stack.items():
            scripts[int(stack)][f"{stack:g}"] = table
        for whole, tables in scripts.items():
            files |= data_script(f"push-fold/{key}-{whole}", tables)
    positions = {size: positions_of(size)[::-1] for size in range(2, MOST_SEATS + 1)}
    fills = {"always": ALWAYS, "sometimes": SOMETIMES}
    return {"charts": charts, "positions": positions, "ranks": GRID_RANKS, **fills}, files


def _heads_up(play: PushFold) -> dict[str, Any]:
    content = content_of(play.sheet())
    plays = (play.push, play.push_gain), (play.call, play.call_gain)
    spots = [
        _spot(spot, *its_play, _EXACT_DECIMALS) | {"heading": grid.title}
        for spot, its_play, grid in zip(spots_of(2), plays, content.blocks, strict=True)
    ]
    size = {"frame": sheet_frame(content), "notes": play.notes}
    return {"spots": spots, "decimals": _EXACT_DECIMALS, "bySize": {2: size}}


def _tables(store: Store, chart: StoredChart) -> Iterator[tuple[float, dict[str, Any]]]:
    """Yield each stack of a chart, with the spots of its largest table and the words of each."""
    tables, most = store.stored(chart.recipe()), chart.sizes[-1]
    decimals = _EXACT_DECIMALS if most == 2 else _APPROXIMATE_DECIMALS
    precisions = tables.select(TABLE_PLAYS, "DISTINCT stack, players, exploitability")
    exploitability = {(stack, players): gain for stack, players, gain in precisions}
    rows = tables.select(TABLE_PLAYS, "stack, frequencies, gains", "WHERE players = ?", [most])
    for stack, its_rows in groupby(rows, itemgetter(0)):
        spots = [
            _spot(spot, _by_class(frequencies), _by_class(gains), decimals)
            for spot, (_, frequencies, gains) in zip(spots_of(most), its_rows, strict=True)
        ]
        by_size = {it: _words(chart, stack, it, exploitability[stack, it]) for it in chart.sizes}
        yield stack, {"spots": spots, "decimals": decimals, "bySize": by_size}


def _words(chart: StoredChart, stack: float, players: int, exploitability: float) -> dict[str, Any]:
    """Return what a table's sheet says around its grids, and the notes on an answer."""
    stakes = chart.stakes(stack, players)
    notes = table_notes(stakes, exploitability)
    sheet = table_sheet(stakes, {spots_of(players)[0]: {}}, exploitability, notes, None)
    precision = [f"{exploitable_words(stakes, exploitability)}."] * (players > 2)
    return {"frame": sheet_frame(content_of(sheet)) | {"figure": ""}, "notes": [*precision, *notes]}


def _by_class(values: Sequence[Any]) -> dict[str, Any]:
    return dict(zip(hand_classes(), values, strict=True))


def _spot(
    spot: Spot, frequencies: Mapping[str, float], gains: Mapping[str, float | None], decimals: int
) -> dict[str, Any]:
    """Return each class's play in a spot: how often (0, 1 or words), and its gain, scaled."""
    often, its_gains = [frequencies[it] for it in IN_GRID_ORDER], map(gains.get, IN_GRID_ORDER)
    return {
        "seat": spot.players - 1 - spot.seat,
        "allIn": [spot.players - 1 - seat for seat in spot.all_in],
        "share": f"{share_of(frequencies):.1%}",
        "plays": [int(it) if it in (0, 1) else frequency_words(it) for it in often],
        "gains": [None if gain is None else round(gain * 10**decimals) for gain in its_gains],
    }
