"""Draws a sheet as PDF, PNG or SVG, through Typst."""

import json
import re
from pathlib import Path
from typing import Any, cast

from ....schemas.support.notes import note
from ..text import one_line
from .compiler import TypesetFormat, compiled
from .faces import drawing, instruction
from .model import Block, Content, Face

_TEMPLATE = Path(__file__).parent / "templates" / "sheet.typ"
_PAGE_PPI, _WALLET_PPI = 200, 400
# Beyond these lengths a heading would crowd out the sheet, even in the smallest type.
_LONGEST_TITLE, _LONGEST_TEXT = 300, 1200

IN_TYPST_S_FONTS = (
    r"\x20-\u04ff\u1e00-\u1eff"  # Latin, Greek and Cyrillic
    r"\u05d0-\u05ea\u0621-\u063a\u0640-\u0655"  # Hebrew and Arabic
    r"\u2010-\u203a\u20a0-\u20bf\u2116\u2122\u2190-\u22ff★♠-♧"  # Punctuation, money and signs
)
"""The characters that need no installed font. A sheet with no others is the same on any machine."""


def render(content: Content, kind: str, paper: str) -> bytes:
    """Return a sheet as a file of one `kind`: pdf, png or svg."""
    is_wallet = paper == "wallet"
    parts = [
        _plain(part)
        | {
            "title": _shortened(part.title, _LONGEST_TITLE),
            "full_title": one_line(part.title),
            # Wallet panels have no room for examples.
            "instruction": part.instruction if is_wallet else instruction(part),
        }
        for part in content.parts
    ]
    text = json.dumps(parts, ensure_ascii=False)
    needs_system_fonts = re.search(f"[^{IN_TYPST_S_FONTS}]", text) is not None
    if needs_system_fonts:
        note(
            "Some letters of this sheet may come from the installed fonts. If they print as "
            "boxes, install a font that has them or save the sheet as HTML."
        )
    return compiled(
        _TEMPLATE,
        cast(TypesetFormat, kind),
        {"sheet": text, "kind": kind, "paper": paper},
        ppi=_WALLET_PPI if is_wallet else _PAGE_PPI,
        system_fonts=needs_system_fonts,
    )


def _plain(value: Any) -> Any:
    """Return part of a sheet as JSON values, with its fields' names and each block's kind."""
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
