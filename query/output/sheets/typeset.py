"""PDF, PNG and SVG, through Typst."""

import json
from pathlib import Path
from typing import Any, cast

from ..text import one_line
from .compiler import TypesetFormat, compiled
from .faces import drawing, instruction
from .fonts import needs_system_fonts
from .model import Block, Content, Face

_TEMPLATE = Path(__file__).parent / "templates" / "sheet.typ"
_PAGE_PPI, _WALLET_PPI = 200, 400
# Beyond these lengths a heading would crowd out the sheet, even in the smallest type.
_LONGEST_TITLE, _LONGEST_TEXT = 300, 1200


def render(content: Content, kind: str, paper: str) -> bytes:
    is_wallet = paper == "wallet"
    sheet = _plain(content) | {
        "title": _shortened(content.title, _LONGEST_TITLE),
        "full_title": one_line(content.title),
        # Wallet panels have no room for examples.
        "instruction": content.instruction if is_wallet else instruction(content),
    }
    text = json.dumps(sheet, ensure_ascii=False)
    return compiled(
        _TEMPLATE,
        cast(TypesetFormat, kind),
        {"sheet": text, "kind": kind, "paper": paper},
        ppi=_WALLET_PPI if is_wallet else _PAGE_PPI,
        system_fonts=needs_system_fonts(text),
    )


def _plain(value: Any) -> Any:
    """The model as JSON values, with its fields' names and each block's kind."""
    if isinstance(value, Face):
        return drawing(value)._asdict()
    if hasattr(value, "_asdict"):
        kind = {"kind": type(value).__name__.lower()} if isinstance(value, Block) else {}
        return kind | {name: _plain(field) for name, field in value._asdict().items()}
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return _shortened(value, _LONGEST_TEXT) if isinstance(value, str) else value


def _shortened(text: str, longest: int) -> str:
    line = one_line(text)
    return line if len(line) <= longest else f"{line[: longest - 1]}…"
