"""The answers of `oddsbook holdem pushfold --stacks`."""

from dataclasses import asdict

from ....schemas.holdem.model.hands import GRID_LEGEND
from ....schemas.holdem.tables.three_handed import SEAT_NAMES, SPOTS, Stakes
from ...output.answer import Answer, Field, Grid, number
from ..lookups.three_handed import ThreeHandedPushFold, comes
from ..output.wording import exploitable_words, stakes_words
from .grids import FREQUENCY_LEGEND, advice, frequency_grid, to_paste

_NO_SPOT = "this spot never comes"


def all_spots(play: ThreeHandedPushFold) -> Answer:
    spots, stakes = list(zip(SPOTS, play.ranges.values(), strict=True)), _stakes(play)
    spec, unit = (",.4f", "Equities in prizes") if play.payouts else ("+z.4f", "EVs in bb a deal")
    evs = ", ".join(f"{seat} {ev:{spec}}" for seat, ev in zip(SEAT_NAMES, play.evs, strict=True))
    coming = [(spot, each) for spot, each in spots if comes(stakes, spot, each)]
    texts = {spot: to_paste(each.range) or "never" for spot, each in coming}
    ranges = (f"{spot.title}: {texts.get(spot, _NO_SPOT)}" for spot in SPOTS)
    rows = [
        (spot.name, hand, frequency, each.gains[hand])
        for spot, each in spots
        for hand, frequency in each.frequencies.items()
    ]
    return Answer(
        asdict(play),
        [
            frequency_grid(each.frequencies, f"{spot.title} {each.share:.1%}")
            for spot, each in coming
        ],
        headline=f"The button pushes {spots[0][1].share:.1%}",
        context=stakes_words(_stakes(play)),
        footer="\n".join(
            [FREQUENCY_LEGEND, GRID_LEGEND, f"{unit}: {evs}.", _precision(play), "", *ranges]
        ),
        csv=Grid([Field(key) for key in ("spot", "hand", "frequency", "gain")], rows),
    )


def one_hand(play: ThreeHandedPushFold, hand: str) -> Answer:
    titles = {spot.name: spot.title for spot in SPOTS}
    fields = [
        Field("spot", "Spot", titles.__getitem__),
        Field("action", "Play", str.capitalize),
        Field("frequency"),
        number("gain", "All in, over folding", "+z.4f"),
    ]
    rows = [
        (
            spot.name,
            advice(spot.verb, each.frequencies[hand])
            if comes(_stakes(play), spot, each)
            else _NO_SPOT,
            each.frequencies[hand],
            each.gains[hand],
        )
        for spot, each in zip(SPOTS, play.ranges.values(), strict=True)
    ]
    spots = {name: {"frequency": often, "gain": gain} for name, _, often, gain in rows}
    return Answer(
        {"hand": hand, "spots": spots, **asdict(play)},
        [Grid(fields, rows)],
        headline=f"{hand}: {rows[0][1]} on the button",
        context=stakes_words(_stakes(play)),
        footer=f"Gains are in {'prizes' if play.payouts else 'big blinds'}.\n{_precision(play)}",
    )


def _stakes(play: ThreeHandedPushFold) -> Stakes:
    return Stakes(play.stacks, play.ante, play.bb_ante, play.payouts)


def _precision(play: ThreeHandedPushFold) -> str:
    return f"{exploitable_words(_stakes(play), play.exploitability)}."
