"""The answers of `oddsbook holdem pushfold` for a table of any size."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from ....schemas.holdem.model.hands import GRID_LEGEND
from ....schemas.holdem.model.push_fold import THREE_HANDED_NAMES, Spot, positions_of
from ...output.answer import Answer, Field, Grid, number
from ..lookups.table_play import SpotRange, TablePushFold, ranges_of, reached_ranges, stakes_of
from .grids import FREQUENCY_LEGEND, frequency_grid
from .wording import advice, exploitable_words, stakes_words, to_paste

_NO_SPOT = "this spot never comes"
_MOST_GRIDS = 6


def table_document(play: TablePushFold, spot: Spot | None = None) -> dict[str, Any]:
    """Return a play as JSON, with every spot or with one. Two and three players have more keys."""
    document, stakes = asdict(play), stakes_of(play)
    if stakes.is_heads_up_for_chips:
        document |= {"stack": min(play.stacks), "sb_ev": play.evs[0]}
        for verb, each in zip(("push", "call"), play.spots, strict=True):
            document[verb], document[f"{verb}_gain"] = each.frequencies, each.gains
            document[f"{verb}_share"], document[f"{verb}_range"] = each.share, each.range
    elif stakes.players == 3:
        document["ranges"] = dict(zip(THREE_HANDED_NAMES.values(), document["spots"], strict=True))
    return document | {"spots": [asdict(ranges_of(play)[spot])]} if spot else document


def table_answer(play: TablePushFold, spot: Spot | None) -> Answer:
    """Return the ranges of one spot or of all: as grids if they are few, and else as text."""
    asked, reached = _asked(play, spot), reached_ranges(play)
    shown = {each: played for each, played in asked.items() if each in reached}
    if len(asked) <= _MOST_GRIDS:
        grids = [
            frequency_grid(it.frequencies, f"{s.title} {it.share:.1%}") for s, it in shown.items()
        ]
        ranges = (f"{s.title}: {_to_paste(shown[s]) if s in shown else _NO_SPOT}" for s in asked)
        remarks = [FREQUENCY_LEGEND, GRID_LEGEND, *_precision(play), "", *ranges]
    else:
        grids = [
            _ranges_grid(shown, "First in: push these", 0),
            _ranges_grid(shown, "Call one push", 1),
        ]
        remarks = [
            "--position and --facing give a spot's grid, and calls of two.",
            *_precision(play),
        ]
    first, played = next(iter(asked.items()))
    return Answer(
        table_document(play, spot),
        grids,
        headline=f"{first.title} {played.share:.1%}"
        if first in shown
        else f"{first.title}: {_NO_SPOT}",
        context=stakes_words(stakes_of(play)),
        footer="\n".join(remarks),
        csv=Grid(
            list(map(Field, ("spot", "hand", "frequency", "gain", "position", "facing"))),
            (
                (_name(each), hand, frequency, it.gains[hand], each.position, each.facing)
                for each, it in asked.items()
                for hand, frequency in it.frequencies.items()
            ),
        ),
    )


def table_hand_answer(play: TablePushFold, spot: Spot | None, hand: str) -> Answer:
    """Return one class's play in one spot, or in all. A large table shows no calls of two."""
    asked, reached = _asked(play, spot), reached_ranges(play)
    fields = list(map(Field, ("spot", "action", "frequency", "gain", "position", "facing")))
    actions = {
        s: advice(s.verb, it.frequencies[hand]) if s in reached else _NO_SPOT
        for s, it in asked.items()
    }
    rows = [
        (_name(s), actions[s], it.frequencies[hand], it.gains[hand], s.position, s.facing)
        for s, it in asked.items()
    ]
    shown = Grid(
        [
            Field("position", "Seat"),
            Field("facing", "Against", lambda facing: " and ".join(facing) or "first in"),
            Field("action", "Play", str.capitalize),
            number("gain", "All in, over folding", "+z.4f"),
        ],
        [
            (s.position, s.facing, actions[s], it.gains[hand])
            for s, it in asked.items()
            if len(asked) <= _MOST_GRIDS or len(s.all_in) < 2
        ],
    )
    document = {"hand": hand, **table_document(play, spot)}
    if len(play.stacks) == 3 and not spot:
        document["spots"] = {
            name: {"frequency": it, "gain": gain} for name, _, it, gain, *_ in rows
        }
    first = next(iter(asked))
    against = f" against {' and '.join(first.facing)}" if first.facing else ", first in"
    return Answer(
        document,
        [shown],
        headline=f"{hand}: {actions[first]} as {first.position}{against}",
        context=stakes_words(stakes_of(play)),
        footer="\n".join(
            [f"Gains are in {'prizes' if play.payouts else 'big blinds'}.", _precision(play)[1]]
        ),
        csv=Grid(fields, rows),
    )


def _asked(play: TablePushFold, spot: Spot | None) -> dict[Spot, SpotRange]:
    return {each: played for each, played in ranges_of(play).items() if spot in (each, None)}


def _name(spot: Spot) -> str:
    return THREE_HANDED_NAMES.get(spot, spot.title)


def _to_paste(played: SpotRange) -> str:
    return to_paste(played.range) or "never"


def _ranges_grid(ranges: Mapping[Spot, SpotRange], title: str, all_in: int) -> Grid:
    """Return a table of the spots in which so many players are all in."""
    fields = [
        Field("facing", "Against" if all_in else None, " and ".join),
        Field("position", "Seat"),
        number("share", "Share", ".1%"),
        Field("range", "Hands", wraps=True),
    ]
    spots = sorted((it for it in ranges if len(it.all_in) == all_in), key=lambda it: it.all_in)
    rows = [(it.facing, it.position, ranges[it].share, _to_paste(ranges[it])) for it in spots]
    return Grid(fields, rows, title)


def _precision(play: TablePushFold) -> list[str]:
    """Return a line with each seat's EV, and one that says how exact the answer is."""
    spec, unit = (",.4f", "Equities in prizes") if play.payouts else ("+z.4f", "EVs in bb a deal")
    seats = zip(positions_of(len(play.stacks)), play.evs, strict=True)
    evs = ", ".join(f"{position} {ev:{spec}}" for position, ev in seats)
    return [f"{unit}: {evs}.", f"{exploitable_words(stakes_of(play), play.exploitability)}."]
