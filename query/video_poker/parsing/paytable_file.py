"""The format of paytable files: parses and checks those that users wrote, and writes them."""

import json
import re
from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from ....schemas.support.arguments import as_path, as_switch
from ....schemas.support.errors import InputError, quoted
from ....schemas.video_poker.model.lines import BETS, MAX_COINS, Line, parse_pay
from ....schemas.video_poker.model.paytable import Paytable
from ...output.files import format_of, save_file
from ...parsing.amounts import POINT_OR_THOUSANDS
from ...parsing.text_files import read_text
from ...parsing.toml_files import parse_toml
from .changes import change_term
from .pays import JACKPOT, is_fraction, may_be_for_five_coins, stock_pays, with_point_checked

FORMAT_VERSION = 1
MAX_FILE_BYTES = 64 * 1024
MAX_NAME_LENGTH = 120

_Number = int | Decimal | str
_SWITCH = re.compile(r"(deuces.wild|reversible)[\"'\s]*=\s*(true|false)\b", re.IGNORECASE)
"""Matches a switch in any letter case. TOML itself takes only `true` and `false`."""
_NEVER_TEXT = ("jokers", "deuces_wild", "reversible", "extra_coins", "pays_for_coins")


class _LineEntry(BaseModel):
    """The keys of one entry in a file's `lines`. An error quotes each key's description."""

    model_config = ConfigDict(strict=True, extra="forbid")

    hand: Annotated[str, Field(description='text, like "flush"')]
    pays: Annotated[_Number | list[_Number], Field(description="a number, or a list of five")]
    ranks: Annotated[str | int, Field(description='text, like "234"')] = ""
    kickers: Annotated[str | int, Field(description='text, like "234"')] = ""
    reversible: Annotated[bool, Field(description="true or false")] = False
    multiplier: Annotated[int, Field(description="a whole number")] = 1


class _RandomMultiplier(BaseModel):
    """The keys of a file's `random_multiplier`. An error quotes each key's description."""

    model_config = ConfigDict(strict=True, extra="forbid")

    name: Annotated[str, Field(max_length=40, description="text of up to 40 letters")] = ""
    extra_coins: Annotated[int, Field(description="a whole number")]
    one_deal_in: Annotated[_Number, Field(description="a number, like 15")]
    weights: Annotated[dict[str, int], Field(description="whole numbers, like { 2 = 3, 5 = 1 }")]


class _PaytableFile(BaseModel):
    """The keys of a paytable file. An error quotes each key's description."""

    model_config = ConfigDict(strict=True, extra="forbid")

    version: Annotated[int, Field(ge=1, description="1")] = FORMAT_VERSION
    name: Annotated[
        str,
        Field(max_length=MAX_NAME_LENGTH, description=f"text of up to {MAX_NAME_LENGTH} letters"),
    ] = ""
    jokers: Annotated[int, Field(description="0, 1 or 2")] = 0
    deuces_wild: Annotated[bool, Field(description="true or false")] = False
    min_pair: Annotated[str | int, Field(description='a rank, like "J"')] = "J"
    extra_coins: Annotated[int, Field(description="a whole number")] = 0
    plays: Annotated[int, Field(description="a whole number")] = 0
    random_multiplier: Annotated[
        _RandomMultiplier | None, Field(description="{ extra_coins = ..., one_deal_in = ..., ... }")
    ] = None
    pays_for_coins: Annotated[Literal[1, 5], Field(description="1 or 5")] = 1
    lines: Annotated[list[_LineEntry], Field(description="a list of { hand = ..., pays = ... }")]


_INNER_MODELS: dict[str, type[BaseModel]] = {
    "lines": _LineEntry,
    "random_multiplier": _RandomMultiplier,
}


def read_paytable(path: Path) -> Paytable:
    """Return the paytable in a file. Its id is the file's stem."""
    text = read_text(path, MAX_FILE_BYTES)
    try:
        return parse_paytable(text, path.stem)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def parse_paytable(text: str, game_id: str) -> Paytable:
    """Return the paytable in a user's text, or refuse pays that can be taken two ways."""
    document = _checked_document(text)
    entries = document["lines"]
    if document.get("pays_for_coins") == MAX_COINS:
        document["lines"] = list(map(_per_coin, entries))
    paytable = Paytable.from_document(game_id, document)
    for entry, line in zip(entries, paytable.lines, strict=True):
        for pay in entry["pays"] if isinstance(entry["pays"], list) else [entry["pays"]]:
            if POINT_OR_THOUSANDS.fullmatch(str(pay).strip()):
                with_point_checked(pay, max(stock_pays(line, paytable)))
        if paytable.plays and "multiplier" not in entry:
            raise InputError(
                f"In Ultimate X every line needs a multiplier. Give {line.name} one, as in "
                "multiplier = 2, or 1 for none."
            )
    stated = _lines_stated_in_name(paytable)
    if "pays_for_coins" not in document and (doubt := _doubt(paytable, entries, stated)):
        raise InputError(doubt)
    return paytable


def parse_copy(text: str, game_id: str) -> Paytable:
    """Return the paytable in a book's own copy, whose pays are per coin whatever they look like."""
    return Paytable.from_document(game_id, _checked_document(text))


def _checked_document(text: str) -> dict[str, Any]:
    """Return the contents of a TOML text, or refuse unknown keys and values of a wrong type."""
    text = _SWITCH.sub(lambda it: it[0].lower(), text)
    return parse_toml(text, _PaytableFile, FORMAT_VERSION, _INNER_MODELS, _NEVER_TEXT)


def _per_coin(entry: dict[str, Any]) -> dict[str, Any]:
    """Return an entry whose one number is the pay for five coins, with that pay per coin."""
    pays = entry["pays"]
    if isinstance(pays, str) and is_fraction(pays):
        raise InputError(
            f"With pays_for_coins = 5, write the whole pay in place of {quoted(pays)}."
        )
    return entry if isinstance(pays, list) else entry | {"pays": parse_pay(pays) / MAX_COINS}


def _lines_stated_in_name(paytable: Paytable) -> list[Line]:
    """Return the lines whose pays are plainly per coin, since a generated name states them so.

    Releases before `pays_for_coins` saved files with such names: "... with royal_flush=4000",
    "... with royal flush at 20,000" for a meter, or a family and its whole glass.
    """
    # A line with five columns shows that the glass in the name is per coin.
    has_columns = paytable.pays(1) != paytable.pays(MAX_COINS)
    if has_columns and paytable.name.endswith(" " + paytable.glass().replace("-", "/")):
        return list(paytable.lines)
    terms, name, stated = re.split("[,;] | with ", paytable.name), f"{paytable.name};".lower(), []
    for line, label in zip(paytable.lines, paytable.line_labels, strict=False):
        meters = (f"{label} at {float(coins * line.pays[-1]):,.12g};" for coins in BETS[1:])
        if change_term(line) in terms or any(meter.lower() in name for meter in meters):
            stated.append(line)
    return stated


def _doubt(paytable: Paytable, entries: list[dict[str, Any]], sure: Collection[Line] = ()) -> str:
    """Return why a file's pays may not be per coin, or "". The `sure` lines are not doubted."""
    bare: dict[Line, Fraction] = {}
    for line, entry in zip(paytable.lines, entries, strict=True):
        if not isinstance(pays := entry["pays"], list):
            bare |= {} if is_fraction(pays) or not line.pays[-1] else {line: line.pays[-1]}
        elif line.pays[0] and len(set(map(parse_pay, pays[:-1]))) == 1:
            return (
                f"The columns of {line.name} do not rise. Give each bet's whole pay, not per coin."
            )
    in_fives = sum(pay % MAX_COINS == 0 for pay in bare.values()) > max(1, len(bare) / 2)
    for line, pay in bare.items():
        is_lowest = in_fives and pay == min(bare.values())
        if (is_lowest or pay > JACKPOT) and line not in sure:
            usual = max(stock_pays(line, paytable))
            if (is_lowest or usual >= JACKPOT) and may_be_for_five_coins(pay, usual):
                return (
                    f"The {pay} of {line.name} may be the pay for five coins or for each. Put "
                    "pays_for_coins = 5 above the lines if all are for five coins, or "
                    f'pays_for_coins = 1 if all are per coin. For just this one, write "{pay}/5".'
                )
    return ""


def save_paytable(paytable: Paytable, path: object, replace: bool) -> None:
    """Write a paytable to a `.toml` file. An existing file is replaced only with `replace`."""
    format_of(file := as_path(path, "A paytable file"), ["toml"])
    save_file(file, paytable_text(paytable).encode(), replace=as_switch(replace, "replace"))


def paytable_text(paytable: Paytable) -> str:
    """Return the text of a file from which `parse_paytable` gets this paytable without doubt."""
    is_doubtful = _doubt(paytable, paytable.document["lines"])
    text = copy_text(paytable, **{"pays_for_coins": 1} if is_doubtful else {})
    if paytable.plays:
        text = re.sub(r"(?m)^(  \{ (?!.*multiplier).*) \},$", r"\1, multiplier = 1 },", text)
    return re.sub(rf"(?<=[ \[]){POINT_OR_THOUSANDS.pattern}(?=[,\] ].*,\n)", r"\g<0>0", text)


def copy_text(paytable: Paytable, **more_settings: int) -> str:
    """Return a book's copy of a paytable. Every release must write the very same text."""
    settings = {"version": FORMAT_VERSION, **paytable.document, **more_settings}
    settings["name"] = paytable.name[:MAX_NAME_LENGTH]
    entries = [", ".join(map(_assignment, line.items())) for line in settings.pop("lines")]
    lines = ["lines = [", *(f"  {{ {entry} }}," for entry in entries), "]"]
    return "\n".join([*map(_assignment, settings.items()), *lines]) + "\n"


def _assignment(item: tuple[str, Any]) -> str:
    """Return one key and its value as TOML."""
    # These values are written alike in JSON and TOML, but that TOML also escapes DEL.
    key, value = item
    if isinstance(value, dict):
        return f"{key} = {{ {', '.join(map(_assignment, value.items()))} }}"
    return f"{key} = {json.dumps(value, ensure_ascii=False)}".replace("\x7f", r"\u007f")
