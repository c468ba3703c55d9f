"""What a game's `pages` are made of: a template's values, downloads and sheets for pickers."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from markupsafe import Markup

from ..output.sheets.html import fragment
from ..output.sheets.model import Content
from ..output.sheets.sheet import PAPERS, Sheet

Files: TypeAlias = dict[str, bytes]
"""By their paths in the site, which use `/`."""

_BETWEEN_ROWS = re.compile(r"(?=<tr\b|<table\b)|(?<=</table>)")


class Download(NamedTuple):
    """A sheet as PDFs."""

    label: str
    stem: str
    sheet: Sheet
    choice: str = ""
    """Of a page with several: the name by which its script asks for this one."""

    def paths(self) -> dict[str, str]:
        return {paper: f"pdf/{self.stem}-{paper}.pdf" for paper in PAPERS}


class Page(NamedTuple):
    path: str
    template: str
    """In the game's folder `templates`. It extends `base.html`."""
    values: Mapping[str, Any]
    menu: str = ""
    """Its entry in the site's menu, if it has one."""
    downloads: Sequence[Download] = ()
    data: Files | None = None
    """The files that its scripts read."""


def data_script(name: str, data: Any) -> Files:
    """What a page gets from `need(name)`. It is a script, as a page on disk may not fetch."""
    text = json.dumps([name, data], separators=(",", ":"))
    return {f"assets/{name}-data.js": f"loaded(...{text});\n".encode()}


def in_pieces(contents: Iterable[Content]) -> dict[str, Any]:
    """Sheets for `showSheet`. They share most rows, so each distinct piece of HTML is sent once."""
    pieces: dict[str, int] = {}
    sheets = [
        [pieces.setdefault(piece, len(pieces)) for piece in _BETWEEN_ROWS.split(drawn(content, 2))]
        for content in contents
    ]
    return {"pieces": list(pieces), "sheets": sheets}


def drawn(content: Content, level: int) -> Markup:
    return Markup(fragment(content, level))
