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


def picker_data(name: str, contents: Iterable[Content], **more: Any) -> Files:
    """A script that sets `DATA`, since a page opened from disk may not fetch a file.

    Sheets share most of their rows. So each distinct piece of their HTML is sent once, and a sheet
    is a list of pieces: the browser draws nothing itself.
    """
    pieces: dict[str, int] = {}
    sheets = [
        [pieces.setdefault(piece, len(pieces)) for piece in _BETWEEN_ROWS.split(drawn(content))]
        for content in contents
    ]
    data = json.dumps({"pieces": list(pieces), "sheets": sheets, **more}, separators=(",", ":"))
    return {f"assets/{name}-data.js": f"const DATA = {data};\n".encode()}


def drawn(content: Content, level: int = 1) -> Markup:
    return Markup(fragment(content, level))
