"""Draws a sheet as HTML: a whole page, or a fragment for another page to hold."""

from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from ..text import one_line, printable
from .faces import drawing, instruction
from .model import Content
from .papers import PAGE_MILLIMETRES

_TEMPLATES = Path(__file__).with_name("templates")


def fragment(content: Content, level: int = 2) -> str:
    """Return a sheet's HTML. Its title is a heading of `level`, and its blocks' are one lower."""
    template = _templates().get_template("fragment.html")
    return "".join(
        template.render(sheet=part, number=number, level=level, instruction=instruction(part))
        for number, part in enumerate(content.parts)
    )


def stylesheet() -> str:
    """Return the CSS for sheets. It styles nothing outside an `oddsbook-sheet`."""
    return (_TEMPLATES / "sheet.css").read_text(encoding="utf-8")


def embedded(content: Content) -> str:
    """Return a sheet with its styles, for a page that knows nothing of it."""
    return f"<style>\n{stylesheet()}</style>\n{fragment(content)}"


def page(content: Content, paper: str) -> str:
    template = _templates().get_template("page.html")
    return template.render(
        title=content.title,
        size=PAGE_MILLIMETRES[paper],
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


@cache
def _templates() -> jinja2.Environment:
    environment = templates_in(_TEMPLATES)
    environment.filters.update(
        drawing=drawing,
        one_line=one_line,
        kind=lambda block: type(block).__name__.lower(),
    )
    return environment
