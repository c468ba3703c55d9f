"""The public face of a sheet. Its formats load only when one is asked for."""

import os
from dataclasses import dataclass

from ....schemas.support.arguments import as_path
from ....schemas.support.errors import InputError, listed, quoted
from ..files import format_of, save_file
from .model import Content

FORMATS = ("pdf", "png", "svg", "html", "md")
PAPERS = ("a4", "letter", "wallet")


@dataclass(frozen=True)
class Sheet:
    """A printable card or chart. The same sheet always gives the same bytes."""

    _content: Content

    def render(self, kind: str, *, paper: str | None = None) -> bytes:
        """Return the sheet as `pdf`, `png`, `svg`, `html` or `md`.

        `paper` is `a4` (the default), `letter` or `wallet`. HTML has no wallet layout, and
        Markdown has no paper.
        """
        size = PAPERS[0] if paper is None else paper
        for value, choices in ((kind, FORMATS), (size, PAPERS)):
            if not isinstance(value, str) or value.lower() not in choices:
                raise InputError(f"A sheet cannot be {quoted(value)}. Choose {listed(choices)}.")
        from . import html, markdown, typeset

        kind, size = kind.lower(), size.lower()
        if kind == "md" and paper is not None:
            raise InputError("Markdown has no paper. Leave it out, or write a PDF, PNG or SVG.")
        if (kind, size) == ("html", "wallet"):
            raise InputError("HTML has no wallet layout. Write a PDF, PNG or SVG for that paper.")
        if kind == "html":
            return html.page(self._content, size).encode()
        if kind == "md":
            return markdown.page(self._content).encode()
        return typeset.render(self._content, kind, size)

    def save(self, path: str | os.PathLike[str], *, paper: str | None = None) -> None:
        """Write the sheet in the format of the file's extension, on a paper as for `render`."""
        file = as_path(path, "A sheet's file")
        save_file(file, self.render(format_of(file, FORMATS), paper=paper))

    def _repr_html_(self) -> str:
        return notebook_html(self._content)

    def __repr__(self) -> str:
        return f"<Sheet {self._content.title}>"


def titled(content: Content, title: str | None) -> Sheet:
    """A user's title moves the usual one into the terms, so that the sheet still names its game."""
    if title is None:
        return Sheet(content)
    return Sheet(content._replace(title=str(title), terms=f"{content.title} · {content.terms}"))


def content_of(sheet: Sheet) -> Content:
    """For the site, which embeds sheets. It is no method, so that it stays out of the API."""
    return sheet._content  # noqa: SLF001


def notebook_html(content: Content) -> str:
    from . import html

    return f"<style>{html.stylesheet()}</style>{html.fragment(content)}"
