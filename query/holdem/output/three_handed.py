"""The answers of `oddsbook holdem pushfold --stacks`."""

from dataclasses import asdict

from ....schemas.holdem.model.hands import GRID_LEGEND
from ....schemas.holdem.model.push_fold import SEAT_NAMES, SPOTS
from ...output.answer import Answer, Field, Grid, number
from ..lookups.three_handed import ThreeHandedPushFold, reached_spots, stakes_of
from .grids import FREQUENCY_LEGEND, frequency_grid
from .wording import advice, exploitable_words, stakes_words, to_paste

_NO_SPOT = "this spot never comes"


def three_handed_answer(play: ThreeHandedPushFold) -> Answer:
    """Return the range of every spot, as a grid and as text to paste."""
    reached = reached_spots(play).items()
    spec, unit = (",.4f", "Equities in prizes") if play.payouts else ("+z.4f", "EVs in bb a deal")
    evs = ", ".join(f"{seat} {ev:{spec}}" for seat, ev in zip(SEAT_NAMES, play.evs, strict=True))
    texts = {spot: to_paste(each.range) or "never" for spot, each in reached}
    ranges = (f"{spot.title}: {texts.get(spot, _NO_SPOT)}" for spot in SPOTS)
    rows = [
        (name, hand, frequency, each.gains[hand])
        for name, each in play.ranges.items()
        for hand, frequency in each.frequencies.items()
    ]
    return Answer(
        asdict(play),
        [frequency_grid(each.frequencies, f"{s.title} {each.share:.1%}") for s, each in reached],
        headline=f"The button pushes {play.ranges[SPOTS[0].name].share:.1%}",
        context=stakes_words(stakes_of(play)),
        footer="\n".join(
            [FREQUENCY_LEGEND, GRID_LEGEND, f"{unit}: {evs}.", _precision(play), "", *ranges]
        ),
        csv=Grid([Field(key) for key in ("spot", "hand", "frequency", "gain")], rows),
    )


def three_handed_hand_answer(play: ThreeHandedPushFold, hand: str) -> Answer:
    """Return one class's play in every spot."""
    titles = {spot.name: spot.title for spot in SPOTS}
    fields = [
        Field("spot", "Spot", titles.__getitem__),
        Field("action", "Play", str.capitalize),
        Field("frequency"),
        number("gain", "All in, over folding", "+z.4f"),
    ]
    reached, rows = reached_spots(play), []
    for spot, each in zip(SPOTS, play.ranges.values(), strict=True):
        action = advice(spot.verb, each.frequencies[hand]) if spot in reached else _NO_SPOT
        rows.append((spot.name, action, each.frequencies[hand], each.gains[hand]))
    spots = {name: {"frequency": often, "gain": gain} for name, _, often, gain in rows}
    return Answer(
        {"hand": hand, "spots": spots, **asdict(play)},
        [Grid(fields, rows)],
        headline=f"{hand}: {rows[0][1]} on the button",
        context=stakes_words(stakes_of(play)),
        footer=f"Gains are in {'prizes' if play.payouts else 'big blinds'}.\n{_precision(play)}",
    )


def _precision(play: ThreeHandedPushFold) -> str:
    return f"{exploitable_words(stakes_of(play), play.exploitability)}."
