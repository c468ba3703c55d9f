"""Draws a sheet as PDF, PNG or SVG, and a booklet as PDF, through Typst."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from ....schemas.support.notes import note
from ..text import one_line
from .compiler import TypesetFormat, compiled
from .faces import drawing, instruction
from .model import Block, Content, Face, Listing
from .papers import PAGE_MILLIMETRES, WALLET

_TEMPLATES = Path(__file__).with_name("templates")
_PAGE_PPI, _WALLET_PPI = 200, 400
# Beyond these lengths a heading would crowd out the sheet, even in the smallest type.
_LONGEST_TITLE, _LONGEST_TEXT = 300, 1200

IN_THE_USUAL_FONTS = (
    r"\x20-\u04ff\u1e00-\u1eff"  # Latin, Greek and Cyrillic
    r"\u05d0-\u05ea\u0621-\u063a\u0640-\u0655"  # Hebrew and Arabic
    r"\u2010-\u203a\u20a0-\u20bf\u2116\u2122\u2190-\u22ff\u2580-\u259f★♠-♧"  # Signs, bars
)
"""The characters that need no installed font. A sheet with no others is the same on any machine."""


def sheet(content: Content, kind: str, paper: str, embed: bool) -> bytes:
    """Return a sheet as a file of one `kind`: pdf, png or svg. `embed` cuts it to its content."""
    document = {"parts": _parts(content, paper), "title": one_line(content.title)}
    return _typeset("sheet.typ", document | {"kind": kind, "embed": embed}, kind, paper)


def booklet(title: str, author: str, contents: Sequence[Content], paper: str) -> bytes:
    """Return the PDF of some sheets, behind a cover and a table of contents."""
    titles = Counter(content.title for content in contents)

    def bookmark(it: Content) -> str:
        tells_it_apart = titles[it.title] == 1 and it.title.strip()
        return it.title if tells_it_apart else f"{it.title}: {it.terms}".strip(": ")

    sheets = [
        {
            "parts": _parts(it, paper),
            "bookmark": _shortened(bookmark(it), _LONGEST_TITLE),
        }
        for it in contents
    ]
    document = {"title": one_line(title), "author": one_line(author), "sheets": sheets}
    return _typeset("booklet.typ", document, "pdf", paper)


def _typeset(template: str, document: dict[str, Any], kind: str, paper: str) -> bytes:
    text = json.dumps(document | {"page": PAGE_MILLIMETRES.get(paper)}, ensure_ascii=False)
    needs_system_fonts = re.search(f"[^{IN_THE_USUAL_FONTS}]", text) is not None
    if needs_system_fonts:
        note(
            "Some letters of this sheet may come from the installed fonts. If they print as "
            "boxes, install a font that has them or save the sheet as HTML."
        )
    return compiled(
        _TEMPLATES / template,
        cast(TypesetFormat, kind),
        {"document": text},
        ppi=_WALLET_PPI if paper == WALLET else _PAGE_PPI,
        system_fonts=needs_system_fonts,
    )


def _parts(content: Content, paper: str) -> list[dict[str, Any]]:
    return [
        _plain(part)
        | {
            "title": _shortened(part.title, _LONGEST_TITLE),
            # Wallet panels have no room for examples.
            "instruction": part.instruction if paper == WALLET else instruction(part),
            "finder": _plain(tuple(part.finder)),
            "plot": part.plot,
        }
        for part in content.parts
    ]


def _plain(value: Any) -> Any:
    """Return part of a sheet as JSON values, with its fields' names and each block's kind."""
    if isinstance(value, Face):
        return drawing(value)._asdict()
    if hasattr(value, "_asdict"):
        fields = {name: _plain(field) for name, field in value._asdict().items()}
        if isinstance(value, Listing):
            fields["alignments"] = value.alignments
        if isinstance(value, Block):
            fields["kind"] = type(value).__name__.lower()
        return fields
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return _shortened(value, _LONGEST_TEXT) if isinstance(value, str) else value


def _shortened(text: str, longest: int) -> str:
    line = one_line(text)
    return line if len(line) <= longest else f"{line[: longest - 1]}…"
