"""The loops of the card search.

Ragged lists are a pair of arrays: list i is `items[starts[i]:starts[i + 1]]`. `shape_ids` and `evs`
are those of `deals.Deals`. `likings` is [preference, shape], and `prefers` has each line's
preference.
"""

from typing import NamedTuple

import numpy as np

from ....schemas.video_poker.hands import HOLD_COUNT
from ...kernels import (
    BoolArray,
    Float64Array,
    Int8Array,
    Int16Array,
    Int32Array,
    Int64Array,
    kernel,
)

NO_SHAPE = -1
OFF_THE_CARD = np.iinfo(np.int64).max
_UNSEEN = -1
_LEAST = np.iinfo(np.int64).min


class Ragged(NamedTuple):
    starts: Int64Array
    items: Int32Array


@kernel
def as_evs(values: Int64Array, per_coin: int) -> tuple[Float64Array, Int64Array, Int8Array]:
    """The EVs, in the memory of the values; each deal's highest value; the first hold with it."""
    evs = values.view(np.float64)
    best, holds = np.full(len(evs), -1), np.zeros(len(evs), np.int8)
    for deal in range(len(evs)):
        for hold in range(HOLD_COUNT):
            if values[deal, hold] > best[deal]:
                best[deal], holds[deal] = values[deal, hold], hold
        for hold in range(HOLD_COUNT):
            evs[deal, hold] = values[deal, hold] / per_coin
    return evs, best, holds


@kernel
def merge_deals(
    shape_ids: Int16Array,
    evs: Float64Array,
    best: Float64Array,
    scale: Float64Array,
    lines_of_shape: Ragged,
    stamps: Int64Array,
) -> tuple[Int16Array, Int64Array]:
    """One deal for all whose holds fit the same lines, hold by hold, with their losses added up.

    A loss is a hold's gap to the deal's `best` EV, times its `scale`. `stamps` has a random number
    for each line.
    """
    starts, lines = lines_of_shape
    stamp_of = np.zeros(len(starts), np.int64)  # The last is for NO_SHAPE.
    for shape in range(len(starts) - 1):
        stamp_of[shape] = stamps[lines[starts[shape] : starts[shape + 1]]].sum()
    merged: dict[int, int] = {}
    count = 0
    shapes, losses = np.empty_like(shape_ids), np.zeros(evs.shape)
    for deal in range(len(shape_ids)):
        stamp = 0
        for hold in range(HOLD_COUNT):
            stamp ^= stamp_of[shape_ids[deal, hold]] * (2 * hold + 1)
        if stamp not in merged:
            merged[stamp], shapes[count] = count, shape_ids[deal]
            count += 1
        lost, own, top, weight = losses[merged[stamp]], evs[deal], best[deal], scale[deal]
        for hold in range(HOLD_COUNT):
            lost[hold] += (top - own[hold]) * weight
    return shapes[:count], losses[:count].astype(np.int64)


@kernel
def group_deals(
    shape_ids: Int16Array,
    losses: Int64Array,
    likings: Int64Array,
    lines_of_shape: Ragged,
    prefers: Int64Array,
    stamps: Int64Array,
    room: int,
) -> tuple[Ragged, Int64Array]:
    """Group deals that fit the same lines. For each group: those lines, and what each loses.

    Where several holds fit a line, the worst of those that it prefers counts. `room` bounds the
    number of results.
    """
    starts, items, totals = [0], np.empty(room, np.int32), np.empty(room, np.int64)
    groups: dict[int, int] = {}
    seen_in = np.full(len(prefers), _UNSEEN)
    liking, loss = np.zeros(len(prefers), np.int64), np.zeros(len(prefers), np.int64)
    fitting = np.empty(len(prefers), np.int32)
    for deal in range(len(shape_ids)):
        count = stamp = 0
        for hold in range(HOLD_COUNT):
            shape = shape_ids[deal, hold]
            if shape == NO_SHAPE:
                continue
            lost = losses[deal, hold]
            for at in range(lines_of_shape.starts[shape], lines_of_shape.starts[shape + 1]):
                line = lines_of_shape.items[at]
                liked = likings[prefers[line], shape]
                if seen_in[line] != deal:
                    seen_in[line], fitting[count] = deal, line
                    liking[line], loss[line] = liked, lost
                    count += 1
                    stamp ^= stamps[line]
                elif liked > liking[line] or (liked == liking[line] and lost > loss[line]):
                    liking[line], loss[line] = liked, lost
        if stamp not in groups:
            groups[stamp] = starts[-1]
            for at in range(count):
                items[starts[-1] + at], totals[starts[-1] + at] = fitting[at], 0
            starts.append(starts[-1] + count)
        first = groups[stamp]
        for at in range(first, first + count):
            totals[at] += loss[items[at]]
    return Ragged(np.array(starts), items[: starts[-1]]), totals[: starts[-1]]


@kernel
def mean_evs(shape_ids: Int16Array, evs: Float64Array, shape_count: int) -> Float64Array:
    sums, counts = np.zeros(shape_count), np.zeros(shape_count)
    for deal in range(len(shape_ids)):
        for hold in range(HOLD_COUNT):
            if shape_ids[deal, hold] != NO_SHAPE:
                sums[shape_ids[deal, hold]] += evs[deal, hold]
                counts[shape_ids[deal, hold]] += 1
    for shape in range(shape_count):
        sums[shape] = sums[shape] / counts[shape] if counts[shape] else np.inf
    return sums


@kernel
def transposed(groups: Ragged, line_count: int) -> Ragged:
    """For each line, the groups that it fits."""
    starts = np.zeros(line_count + 1, np.int64)
    for line in groups.items:
        starts[line + 1] += 1
    for line in range(line_count):
        starts[line + 1] += starts[line]
    items, filled = np.empty(len(groups.items), np.int32), starts.copy()
    for group in range(len(groups.starts) - 1):
        for line in groups.items[groups.starts[group] : groups.starts[group + 1]]:
            items[filled[line]] = group
            filled[line] += 1
    return Ragged(starts, items)


@kernel
def played_by(
    marked: BoolArray, line: int, groups_of: Ragged, groups: Ragged, played: Int64Array
) -> Int64Array:
    """Those of the groups that `line` fits which are now played by a `marked` line."""
    fitting = groups_of.items[groups_of.starts[line] : groups_of.starts[line + 1]]
    found, count = np.empty(len(fitting), np.int64), 0
    for group in fitting:
        found[count] = group
        count += marked[groups.items[played[group]]]
    return found[:count]


@kernel
def reassign(
    moving: Int64Array,
    groups: Ragged,
    losses: Int64Array,
    places: Int64Array,
    played: Int64Array,
    gains: Int64Array,
) -> int:
    """Play some groups by their first line on the card, and return how much more is lost.

    `places` has each line's place on the card, or `OFF_THE_CARD`. `played` is where in `losses`
    each group's line is, or -1. `gains` is [line played, other line]: what the other would gain
    on the groups that the first plays. Both are kept up to date.
    """
    change = 0
    for group in moving:
        start, end, old = groups.starts[group], groups.starts[group + 1], played[group]
        new, first_place = start, places[groups.items[start]]
        for at in range(start, end):
            if places[groups.items[at]] < first_place:
                new, first_place = at, places[groups.items[at]]
        played[group] = new
        if new == old:
            continue
        for line_at, sign in ((new, 1), (old, -1)):
            if line_at >= 0:
                line, lost = groups.items[line_at], losses[line_at]
                change += sign * lost
                if places[line] != OFF_THE_CARD:
                    row = gains[line]
                    for at in range(start, end):
                        row[groups.items[at]] += sign * (lost - losses[at])
    return change


@kernel
def best_addition(
    gains: Int64Array, card: Int64Array, last_resorts: int, prices: Int64Array
) -> tuple[int, int, int]:
    """What the best new line gains beyond its price, if anything; its place; and the line."""
    best, net = (0, 0, 0), -prices
    for place in range(len(card) - 1, -1, -1):
        net += gains[card[place]]  # A line takes over from all that come after its place.
        if place <= len(card) - last_resorts and net.max() > best[0]:
            best = net.max(), place, int(net.argmax())
    return best


@kernel
def removal_losses(
    groups: Ragged, losses: Int64Array, places: Int64Array, played: Int64Array, removable: int
) -> Int64Array:
    """For each of the card's first so many places, how much more is lost without its line."""
    more = np.zeros(removable, np.int64)
    for group in range(len(played)):
        place = places[groups.items[played[group]]]
        if place < removable:
            runner_up, its_place = -1, OFF_THE_CARD
            for at in range(groups.starts[group], groups.starts[group + 1]):
                if place < places[groups.items[at]] < its_place:
                    runner_up, its_place = at, places[groups.items[at]]
            more[place] += losses[runner_up] - losses[played[group]]
    return more


@kernel
def replay(
    shape_ids: Int16Array, likings: Int64Array, first_line: Int64Array, prefers: Int64Array
) -> tuple[Int64Array, Int64Array, Int64Array]:
    """The first line that fits each deal. Then every hold that it allows, as a deal and a mask.

    `first_line` has for each shape the first line that fits it, or `len(prefers)`. So has its last
    entry, for `NO_SHAPE`.
    """
    lines, count = np.full(len(shape_ids), len(prefers)), 0
    choices = np.empty(shape_ids.size, np.int64)
    for deal in range(len(shape_ids)):
        line, most, first = len(prefers) - 1, _LEAST, count
        for hold in range(HOLD_COUNT):
            shape = shape_ids[deal, hold]
            if first_line[shape] <= line:
                liking = likings[prefers[first_line[shape]], shape]
                if first_line[shape] < line or liking > most:
                    line, most, count = first_line[shape], liking, first
                if liking == most:
                    choices[count] = deal * HOLD_COUNT + hold
                    count += 1
        lines[deal] = line
    return lines, choices[:count] // HOLD_COUNT, choices[:count] % HOLD_COUNT
