"""The public `Sheet`. The code that draws one is loaded only when it is rendered."""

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
    """A printable card or chart, from a `sheet()` method. It always gives the same bytes."""

    _content: Content

    def render(self, kind: str, *, paper: str | None = None) -> bytes:
        """Return the sheet's bytes as one `kind` of file: `pdf`, `png`, `svg`, `html` or `md`.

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
            return "\n".join(map(markdown.page, self._content.parts)).encode()
        return typeset.render(self._content, kind, size)

    def save(self, path: str | os.PathLike[str], *, paper: str | None = None) -> None:
        """Write the sheet to `path`, in the format of its extension. An existing file is replaced.

        `paper` is `a4` (the default), `letter` or `wallet`, as for `render`.
        """
        file = as_path(path, "A sheet's file")
        save_file(file, self.render(format_of(file, FORMATS), paper=paper))

    def _repr_html_(self) -> str:
        return notebook_html(self._content)

    def __repr__(self) -> str:
        return f"<Sheet {self._content.title}>"


def titled(content: Content, title: str | None) -> Sheet:
    """Return a sheet with the user's title, if any. The usual one then moves to the line below."""
    if title is None:
        return Sheet(content)
    first, *more = (
        part._replace(title=str(title), terms=f"{part.title} · {part.terms}")
        for part in content.parts
    )
    return Sheet(first._replace(more=tuple(more)))


def content_of(sheet: Sheet) -> Content:
    """Return what a sheet says. This is a function so that `Sheet` does not expose it."""
    return sheet._content  # noqa: SLF001


def notebook_html(content: Content) -> str:
    """Return a sheet with its styles, as a Jupyter notebook shows it."""
    from . import html

    return f"<style>{html.stylesheet()}</style>{html.fragment(content)}"
