"""Parses the TOML files that users write, and checks their keys against a pydantic model."""

import re
import tomllib
from collections.abc import Collection, Mapping
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, ValidationError

from ...schemas.support.errors import InputError, check_format, listed, quoted, suggestion

_INTEGER_BITS = 64
# tomllib's time and memory grow with the square of a dotted key's length.
_MOST_DOTS_IN_A_LINE = 500
_PASTED = re.compile("[\N{NO-BREAK SPACE}“”„\N{LEFT SINGLE QUOTATION MARK}]|```")
_UNQUOTED = {"0": 0, "1": 1, "2": 2, "5": 5, "true": True, "false": False}


def parse_toml(
    text: str,
    model: type[BaseModel],
    newest_version: int,
    inner_models: Mapping[str, type[BaseModel]] = {},
    never_text: Collection[str] = (),
) -> dict[str, Any]:
    """Return the contents of a TOML text, or refuse unknown keys and values of a wrong type.

    An error quotes the description of a `model`'s field. `inner_models` are those of the keys that
    hold tables. The value of a key in `never_text`, or of `version`, may stand in quotes.
    """
    if any(line.count(".") > _MOST_DOTS_IN_A_LINE for line in text.split("\n")):
        raise InputError(f"A line has more than the limit of {_MOST_DOTS_IN_A_LINE} dots.")
    try:
        loaded = tomllib.loads(text, parse_float=Decimal)
        document: dict[str, Any] = _with_plain_keys(loaded, {"version", *never_text})
    except InputError:
        raise
    except (ValueError, ArithmeticError, RecursionError) as error:
        hint = " Use straight quotes and plain spaces, and leave out any ``` lines."
        raise InputError(
            f"This is not valid TOML: {error}.{hint if _PASTED.search(text) else ''}"
        ) from None
    if isinstance(version := document.get("version"), int):
        check_format("This file", version, newest_version, InputError)
    try:
        model.model_validate(document)
    except ValidationError as error:
        raise InputError(_explain(error, model, inner_models)) from None
    return document


def _with_plain_keys(value: Any, never_text: Collection[str]) -> Any:
    """Return parsed TOML with `Deuces-Wild` as `deuces_wild`, and `version = "1"` as a number."""
    if isinstance(value, list):
        return [_with_plain_keys(item, never_text) for item in value]
    if isinstance(value, int) and value.bit_length() > _INTEGER_BITS:
        raise InputError("A number is far above every limit.")
    if not isinstance(value, dict):
        return value
    plain = {}
    for key, item in value.items():
        spelling = key.strip().lower().replace("-", "_").replace(" ", "_")
        if spelling in plain:
            raise InputError(f"The key {spelling} is there twice.")
        if spelling in never_text and isinstance(item, str):
            item = _UNQUOTED.get(item.strip().lower(), item)
        plain[spelling] = _with_plain_keys(item, never_text)
    return plain


def _explain(
    error: ValidationError, model: type[BaseModel], inner_models: Mapping[str, type[BaseModel]]
) -> str:
    """Return one sentence about the most telling fault that pydantic found in a file."""
    # A misspelt key is also a missing one, and the misspelling is the better clue.
    problem = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
    place, fields, key = "", model.model_fields, str(problem["loc"][0])
    match problem["loc"]:
        case (str(outer), int(index), str(inner), *_) if outer in inner_models:
            place, key = f"Entry {index + 1} of {outer}: ", inner
            fields = inner_models[outer].model_fields
        case (str(outer), str(inner), *_) if outer in inner_models:
            place, key, fields = f"In {outer}: ", inner, inner_models[outer].model_fields
    if problem["type"] == "extra_forbidden":
        hint = suggestion(key, fields) or f" The keys are {listed(fields, 'and')}."
        return f"{place}Unknown key {quoted(key)}.{hint}"
    verb = "is missing. It is" if problem["type"] == "missing" else "must be"
    return f"{place}{key} {verb} {fields[key].description}."
