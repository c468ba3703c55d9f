"""Parses the stacks, antes and prizes that a caller gives as numbers."""

from collections.abc import Iterable, Mapping
from itertools import islice, pairwise
from typing import Any

from ....schemas.holdem.model.push_fold import BIG_BLIND, MOST_SEATS, SMALL_BLIND, Stakes
from ....schemas.support.arguments import as_number, as_plain, as_whole
from ....schemas.support.errors import InputError, quoted

SHORTEST_STACK = 0.01
DEEPEST_STACK = 1000
LARGEST_AMOUNT = 10**12
_MOST_STACKS = 250
_DEEPEST_CHARTED = 30
_SMALLEST_CHIPS = 1e-6
_MOST_PAYOUTS = 10_000
_DECIMALS = 12
"""The decimals that an amount keeps, so that a computed 10.100000000000001 is the stored 10.1."""


def parse_stakes(
    stacks: object,
    ante: object = 0,
    bb_ante: object = 0,
    payouts: object = None,
    bounties: object = None,
    other_stacks: object = (),
    small_blind: object = SMALL_BLIND,
) -> Stakes:
    """Return the stakes of a deal of push or fold, or refuse impossible ones."""
    chips = tuple(map(_checked_stack, _as_list(stacks, "The stacks", _MOST_STACKS)))
    if not 2 <= len(chips) <= MOST_SEATS:
        raise InputError(
            f"Give 2 to {MOST_SEATS} stacks, not {len(chips)}, from the first to act to the big "
            "blind. Players at other tables go in --other-stacks."
        )
    listed = _as_list(other_stacks, "The other stacks", _MOST_STACKS - len(chips))
    others = tuple(map(_checked_stack, listed))
    prizes = None if payouts is None else parse_payouts(payouts, len(chips) + len(others))
    if others and not prizes:
        raise InputError("Players at other tables matter only for prizes. Add --payouts.")
    heads = None if bounties is None else _parse_bounties(bounties, len(chips))
    if prizes and len(prizes) == 2 and not heads:
        raise InputError("Prizes do not change the play of the last two players. Leave them out.")
    if prizes and prizes[0] == prizes[-1]:
        raise InputError("With the same prize for every place, there is nothing to play for.")
    antes = _checked_ante(ante, max(chips)), _checked_ante(bb_ante, max(chips), "big-blind ante")
    small = as_number(small_blind, 0, BIG_BLIND, "The small blind is 0 to 1 big blinds")
    return Stakes(chips, *antes, prizes, heads, others, round(small, _DECIMALS))


def parse_players(players: object) -> int:
    return as_whole(players, 2, MOST_SEATS, f"A table has 2 to {MOST_SEATS} players")


def parse_stack_span(least: object, most: object) -> range:
    """Return the whole stacks of a chart of many stacks, both ends included."""
    rule = f"A chart's stacks are whole big blinds from 1 to {_DEEPEST_CHARTED}"
    first, last = (as_whole(each, 1, _DEEPEST_CHARTED, rule) for each in (least, most))
    if first >= last:
        raise InputError(f"Give the smaller stack first, as in 2-20, not {first}-{last}.")
    return range(first, last + 1)


def _parse_bounties(values: object, players: int) -> tuple[float, ...] | None:
    """Return a bounty for each seat. One amount is everyone's."""
    rule = f"A bounty is a number from 0 to {LARGEST_AMOUNT:,}"
    listed = _as_list(values, "The bounties", _MOST_STACKS)
    if len(listed) not in (1, players):
        raise InputError(f"Give one bounty for all, or one for each of the {players} seats.")
    bounties = tuple(as_number(each, 0, LARGEST_AMOUNT, rule) for each in listed)
    return bounties * (players // len(listed)) if any(bounties) else None


def parse_chip_stacks(stacks: object) -> tuple[float, ...]:
    """Return the chips of the two or more players who are left in a tournament."""
    rule = f"A stack is 0 to {LARGEST_AMOUNT:,} chips"
    listed = _as_list(stacks, "The stacks", _MOST_STACKS)
    chips = tuple(as_number(each, 0, LARGEST_AMOUNT, rule) for each in listed)
    if any(0 < each < _SMALLEST_CHIPS for each in chips):
        raise InputError(f"A stack is 0, or at least {_SMALLEST_CHIPS:f} chips.")
    if len(chips) < 2 or not any(chips):
        raise InputError("ICM needs the stacks of two or more players, like 5000 3000 2000.")
    return chips


def parse_payouts(values: object, players: int) -> tuple[float, ...]:
    """Return a prize for each place that is still open. Lower places have been paid already."""
    rule = f"A prize is a number from 0 to {LARGEST_AMOUNT:,}"
    listed = _as_list(values, "The payouts", _MOST_PAYOUTS)
    prizes = [as_number(each, 0, LARGEST_AMOUNT, rule) for each in listed]
    for place, (better, worse) in enumerate(pairwise(prizes), 1):
        if worse > better:
            raise InputError(
                f"Place {place + 1} would win {worse:,g}, and place {place} only {better:,g}. "
                "List the payouts from first place down."
            )
    if not any(prizes):
        raise InputError("The payouts need a prize above 0, like 50,30,20.")
    return (*prizes, *[0] * players)[:players]


def _big_blinds(value: object, what: str) -> float:
    rule = f"The {what} is a number of big blinds"
    return round(float(as_number(value, -1e300, 1e300, rule)), _DECIMALS)


def _checked_stack(value: object) -> float:
    if not SHORTEST_STACK <= (stack := _big_blinds(value, "stack")) <= DEEPEST_STACK:
        raise InputError(
            f"A stack is {SHORTEST_STACK} to {DEEPEST_STACK:,} big blinds, not {stack:,.12g}. "
            "For chips, give the blinds too, as --blinds 400/800."
        )
    return stack


def _checked_ante(value: object, stack: float, what: str = "ante") -> float:
    if (ante := _big_blinds(value, what)) < 0:
        raise InputError(f"An ante is 0 or more big blinds, not {ante:g}.")
    if ante >= stack:
        raise InputError(
            f"An ante of {ante:g} leaves nothing of a stack of {stack:g}. "
            "Both are in big blinds: an ante of a tenth of the big blind is 0.1."
        )
    return ante


def _as_list(values: Any, what: str, most: int) -> list[Any]:
    """Return a caller's ordered amounts as a list, or refuse more than `most`."""
    values = as_plain(values)
    if not isinstance(values, Iterable) or isinstance(values, str | bytes | set | Mapping):
        raise InputError(f"{what} are a list of numbers, not {quoted(values)}.")
    amounts = list(islice(values, most + 1))
    if len(amounts) > most:
        raise InputError(f"{what} are over the limit of {most:,}.")
    return amounts
