"""What a game gives the site: its pages, their PDFs, and the data that their scripts read."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from markupsafe import Markup

from ..output.sheets.html import fragment
from ..output.sheets.model import Content
from ..output.sheets.sheet import Sheet

Files: TypeAlias = dict[str, bytes]
"""The contents of some files, by their paths in the site. A path uses `/`."""

PAPERS = ("a4", "letter", "wallet")
"""The papers of the ready-made PDFs."""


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


def sheet_frame(content: Content) -> dict[str, Any]:
    """Return a sheet without its charts, as `showSheet` in sheets.js takes it."""
    return {
        name: getattr(content, name)
        for name in ("title", "terms", "figure", "instruction", "legend")
    }


def drawn(content: Content, level: int) -> Markup:
    """Return a sheet's HTML for a template, with its title as a heading of `level`."""
    return Markup(fragment(content, level))
