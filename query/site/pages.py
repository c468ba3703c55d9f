"""What a game gives the site: its pages, their PDFs, and the data that their scripts read."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from markupsafe import Markup

from ..output.sheets.html import fragment
from ..output.sheets.model import Content
from ..output.sheets.sheet import PAPERS, Sheet

Files: TypeAlias = dict[str, bytes]
"""The contents of some files, by their paths in the site. A path uses `/`."""

_BETWEEN_ROWS = re.compile(r"(?=<tr\b|<table\b)|(?<=</table>)")


class Download(NamedTuple):
    """A sheet that a page offers as a PDF for each paper."""

    label: str
    stem: str
    sheet: Sheet
    choice: str = ""
    """The name by which a page's script picks this download, if the page has several."""

    def paths(self) -> dict[str, str]:
        return {paper: f"pdf/{self.stem}-{paper}.pdf" for paper in PAPERS}


class Page(NamedTuple):
    """One page of the site, before its template is filled in with `values`."""

    path: str
    template: str
    """The name of a file in the game's `templates` folder, which extends `base.html`."""
    values: Mapping[str, Any]
    menu: str = ""
    """The page's entry in the site's menu, if it has one."""
    downloads: Sequence[Download] = ()
    data: Files | None = None
    """The files that the page's scripts read."""


def data_script(name: str, data: Any) -> Files:
    """Return the file from which a page gets `data` when it calls `need(name)`.

    The file is a script, because a page that was opened from disk may not fetch JSON.
    """
    text = json.dumps([name, data], separators=(",", ":"))
    return {f"assets/{name}-data.js": f"loaded(...{text});\n".encode()}


def in_pieces(contents: Iterable[Content]) -> dict[str, Any]:
    """Return sheets as `showSheet` in picker.js takes them, with each distinct row sent once."""
    pieces: dict[str, int] = {}
    sheets = [
        [pieces.setdefault(piece, len(pieces)) for piece in _BETWEEN_ROWS.split(drawn(content, 2))]
        for content in contents
    ]
    return {"pieces": list(pieces), "sheets": sheets}


def drawn(content: Content, level: int) -> Markup:
    """Return a sheet's HTML for a template, with its title as a heading of `level`."""
    return Markup(fragment(content, level))
