"""Reads one hand in PHH, the poker hand history format of the University of Toronto, which is TOML.

The first player is the small blind and the last has the button. Heads-up, the lists of antes and
blinds apply in reverse.
"""

import re
import tomllib
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from .ledger import NOTHING, Ledger, ReadHand, UnreadableHandError, cards_in

SECTION_LINE = re.compile(r"""\[ *["']?([^][,"']{1,40}?)["']? *\] *(?:#.*)?$""")
"""The line that starts each hand in a file of several."""

_MOST_CHIPS = Decimal(10) ** 18
"""A stack that the record gives as unknown or infinite."""
_DECIMALS = 6
_ROUNDING = Decimal("0.0001")
_LEAST_PAID_OUT = Decimal("0.8")
"""PHH does not record the rake. No room takes more than a fifth of a pot."""
_ACTION = re.compile(r"(?:d (dh) p([0-9]{1,2})|d (db)|p([0-9]{1,2}) (f|cc|cbr|sm))(?: (.+))?")
_AMOUNT = re.compile(r"[0-9]{1,15}(\.[0-9]{0,18})?")


def read_phh_hand(hand_id: str, lines: Sequence[str]) -> ReadHand:
    """Return the hand in some lines. `hand_id` serves unless the hand has a number of its own."""
    try:
        fields = tomllib.loads("\n".join(lines), parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        raise UnreadableHandError(f"It is not valid TOML: {error}.") from None
    if fields.get("variant") != "NT":
        raise UnreadableHandError("It is not a hand of no-limit Hold'em.")
    stacks = _amounts(fields, "starting_stacks")
    names = _texts(fields, "players") if "players" in fields else [""] * len(stacks)
    if len(names) != len(stacks):
        raise UnreadableHandError(f"It has {len(names)} players and {len(stacks)} stacks.")
    ledger = Ledger([name or f"p{number}" for number, name in enumerate(names, 1)], stacks)
    big_blind = _post(ledger, fields)
    seen = [player for action in _texts(fields, "actions") for player in _act(ledger, action)]
    history = ledger.finished(big_blind, _collected(ledger, fields, stacks))
    date = "{}-{:0>2}-{:0>2}".format(*(fields.get(key, "") for key in ("year", "month", "day")))
    return ReadHand(
        str(fields.get("hand", hand_id)),
        f"{date} {fields.get('time', '')}".strip() if "day" in fields else "",
        str(fields.get("currency_symbol", fields.get("currency", ""))),
        ledger.names[seen[0]] if len(seen) == 1 else None,
        history,
    )


def _post(ledger: Ledger, fields: Mapping[str, Any]) -> Decimal:
    """Post the antes and the blinds, and return the size of the big blind."""
    count = len(ledger.names)
    antes, blinds = (_amounts(fields, key, count) for key in ("antes", "blinds_or_straddles"))
    players = range(count) if count > 2 else (1, 0)
    for player, ante in zip(players, antes, strict=True):
        ledger.ante(player, min(ante, ledger.left(player)))
    kinds = ("small", "big", *["straddle"] * count)
    for player, blind, kind in zip(players, blinds, kinds, strict=False):
        if blind:  # A newcomer's blind is written as negative.
            ledger.post(player, kind, min(abs(blind), ledger.left(player)))
    return blinds[1]


def _act(ledger: Ledger, action: str) -> list[int]:
    """Enter one action in the ledger. Return its player if it deals cards that the record shows."""
    if not (words := " ".join(action.partition("#")[0].split())):
        return []
    found = _ACTION.fullmatch(words)
    player = int(found[2] or found[4] or 1) - 1 if found else -1
    if not found or not 0 <= player < len(ledger.names):
        raise UnreadableHandError(f'Cannot read the action "{words}".')
    verb, rest = found[1] or found[3] or found[5], found[6] or ""
    if verb in ("dh", "sm"):
        ledger.show(player, cards := cards_in(rest.removeprefix("-")))
        return [player] if verb == "dh" and cards else []
    if verb == "db":
        ledger.deal(cards_in(rest))
    elif verb == "f":
        ledger.fold(player)
    elif verb == "cc":
        everything = ledger.on_this_street[player] + ledger.left(player)
        ledger.bet_up_to(player, min(max(ledger.on_this_street), everything))
    elif _AMOUNT.fullmatch(rest):
        ledger.bet_up_to(player, Decimal(rest))
    else:
        raise UnreadableHandError(f'Cannot read the amount in "{words}".')
    return []


def _collected(
    ledger: Ledger, fields: Mapping[str, Any], stacks: list[Decimal]
) -> list[Decimal] | None:
    """Return what each player took from the pot, if the record says. A shortfall is the rake."""
    put_in, won = ledger.put_in(), None
    if "finishing_stacks" in fields and _MOST_CHIPS not in stacks:
        ends = zip(_amounts(fields, "finishing_stacks", len(stacks)), stacks, put_in, strict=True)
        won = [round(end - start + paid, _DECIMALS) for end, start, paid in ends]
    elif "winnings" in fields:
        won = [round(each, _DECIMALS) for each in _amounts(fields, "winnings", len(stacks))]
    if won and not _LEAST_PAID_OUT * sum(put_in) <= sum(won) <= sum(put_in) + _ROUNDING:
        paid = sum(won, NOTHING).normalize()
        raise UnreadableHandError(f"The players put in {sum(put_in)}, but win {paid:f}.")
    return won


def _amounts(fields: Mapping[str, Any], key: str, count: int | None = None) -> list[Decimal]:
    values = fields.get(key)
    if (
        not isinstance(values, list)
        or count not in (None, len(values))
        or not all(type(each) in (int, Decimal) and not Decimal(each).is_nan() for each in values)
    ):
        raise UnreadableHandError(f"Its {key} are not a number for each player.")
    return [max(min(Decimal(each), _MOST_CHIPS), -_MOST_CHIPS) for each in values]


def _texts(fields: Mapping[str, Any], key: str) -> list[str]:
    values = fields.get(key)
    if not isinstance(values, list) or not all(isinstance(each, str) for each in values):
        raise UnreadableHandError(f"Its {key} are not a list of texts.")
    return values
