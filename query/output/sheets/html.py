"""Draws a sheet as HTML: a whole page, or a fragment for another page to hold."""

from functools import cache, lru_cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from ..text import one_line, printable
from .faces import drawing, instruction
from .model import Cell, Content

_TEMPLATES = Path(__file__).with_name("templates")
# A browser cannot fold panels, so a wallet sheet prints on whatever paper is chosen.
_PAGE_SIZES = {"a4": "A4", "letter": "letter"}
_ROWS_KEPT = 1024


def fragment(content: Content, level: int = 2) -> str:
    """Return a sheet's HTML. Its title is a heading of `level`, and its blocks' are one lower."""
    template = _templates().get_template("fragment.html")
    return "".join(
        template.render(sheet=part, number=number, level=level, instruction=instruction(part))
        for number, part in enumerate(content.parts)
    )


def stylesheet() -> str:
    """Return the CSS for sheets. It styles nothing outside an element of the class `sheet`."""
    return (_TEMPLATES / "sheet.css").read_text(encoding="utf-8")


def page(content: Content, paper: str) -> str:
    template = _templates().get_template("page.html")
    return template.render(
        title=content.title,
        size=_PAGE_SIZES[paper],
        style=Markup(stylesheet()),
        body=Markup(fragment(content, 1)),
    )


def templates_in(*folders: Path) -> jinja2.Environment:
    """Return a Jinja environment for some folders, which escapes every value that is plain."""
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(folders),
        autoescape=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


@lru_cache(_ROWS_KEPT)
def _matrix_row(row: tuple[str, tuple[Cell, ...]]) -> Markup:
    """Return one row of a matrix. It is cached, as the site's sheets share most of their rows."""
    label, cells = row
    template = _templates().get_template("matrix-row.html")
    return Markup(template.render(label=label, cells=cells).rstrip())


@cache
def _templates() -> jinja2.Environment:
    environment = templates_in(_TEMPLATES)
    environment.filters.update(
        drawing=drawing,
        one_line=one_line,
        matrix_row=_matrix_row,
        kind=lambda block: type(block).__name__.lower(),
    )
    return environment
