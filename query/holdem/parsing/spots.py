"""Parses the positions by which a player picks one spot of push or fold."""

import re
from collections.abc import Sequence

from ....schemas.holdem.model.push_fold import MOST_ALL_IN, Spot, positions_of
from ....schemas.support.arguments import as_list, as_string
from ....schemas.support.errors import InputError, listed, quoted
from .stakes import parse_players

_OTHER_NAMES = {
    "UTG": "under ?the ?gun",
    "LJ": "lo ?jack",
    "HJ": "hi ?jack",
    "CO": "cut ?off",
    "BTN": "button|bu|dealer",
    "SB": "small ?blind",
    "BB": "big ?blind",
}


def parse_spot(players: int, position: str, facing: str | Sequence[str] = ()) -> Spot:
    """Return the spot of a position, when the positions in `facing` are all in."""
    seats = _seats_in(position, players)
    if len(seats) != 1:
        raise InputError(f"Name one position, not {quoted(position)}.")
    all_in = [seat for text in as_list(facing) for seat in _seats_in(text, players)]
    spot = Spot(players, seats[0], tuple(sorted(all_in)))
    if len(set(all_in)) != len(all_in) or len(all_in) >= MOST_ALL_IN:
        raise InputError("A player faces one all-in, or two from different seats.")
    if all_in and spot.all_in[-1] >= spot.seat:
        raise InputError(
            f"{spot.position} cannot face {spot.facing[-1]}, who does not act earlier."
        )
    if not all_in and spot.seat == players - 1:
        raise InputError("If all fold, the big blind wins. Say who is all in, as --facing SB.")
    return spot


def parse_any_spot(players: int, position: str | None, facing: str | Sequence[str]) -> Spot | None:
    """Return the spot that is named, or None if neither a position nor any all-in is."""
    if position is None and facing:
        raise InputError("--facing says who is all in before you. Add your own --position.")
    return None if position is None else parse_spot(parse_players(players), position, facing)


def _seats_in(text: str, players: int) -> list[int]:
    words = re.sub(r"[-_\s]+", " ", as_string(text, "A position")).upper()
    for name, others in _OTHER_NAMES.items():
        words = re.sub(rf"\b({others.upper()})\b", name, words)
    words = re.sub(r"UTG ?\+? ?(?=[0-9])", "UTG+", words)
    return [_seat_of(word, players) for word in re.findall(r"[^ ,;/&]+", words) if word != "AND"]


def _seat_of(name: str, players: int) -> int:
    positions = positions_of(players)
    if name == "UTG" and players > 2:  # Whoever acts first is under the gun.
        return 0
    if name == "BTN" and players == 2:  # Heads-up, the button posts the small blind.
        return 0
    if name not in positions:
        raise InputError(
            f"With {players} players the positions are {listed(positions, 'and')}, "
            f"not {quoted(name)}."
        )
    return positions.index(name)
