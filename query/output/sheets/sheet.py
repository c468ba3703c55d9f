"""The public `Sheet`. The code that draws one is loaded only when it is rendered."""

import os
from dataclasses import dataclass

from ....schemas.support.arguments import as_path, as_switch
from ....schemas.support.errors import InputError, listed, quoted
from ..files import format_of, save_file
from .model import Content
from .papers import WALLET, parse_paper

FORMATS = ("pdf", "png", "svg", "html", "md")


@dataclass(frozen=True)
class Sheet:
    """A printable card or chart, from a `sheet()` method. It always gives the same bytes."""

    _content: Content

    def render(self, kind: str, *, paper: str | None = None, embed: bool = False) -> bytes:
        """Return the sheet's bytes as one `kind` of file: `pdf`, `png`, `svg`, `html` or `md`.

        `paper` is `a4` (the default), `letter`, `a5`, `6x9` or `wallet`. With `embed` the sheet is
        for a page of your own: HTML is a fragment, and a PDF or an image is cut to its content.
        """
        if not isinstance(kind, str) or kind.lower() not in FORMATS:
            raise InputError(f"A sheet cannot be {quoted(kind)}. Choose {listed(FORMATS)}.")
        kind, size, embed = kind.lower(), parse_paper(paper), as_switch(embed, "embed")
        from . import html, markdown, typeset

        if paper is not None and (kind == "md" or (kind == "html" and embed)):
            what = "Markdown" if kind == "md" else "An HTML fragment"
            raise InputError(f"{what} has no paper. Leave it out, or write a PDF, PNG or SVG.")
        if (kind, size) == ("html", WALLET):
            raise InputError("HTML has no wallet layout. Write a PDF, PNG or SVG for that paper.")
        if kind == "md" and embed:
            raise InputError("Markdown has no page around it as it is. Leave out --embed.")
        if kind == "md":
            return "\n".join(map(markdown.page, self._content.parts)).encode()
        if kind == "html" and embed:  # The page that takes it may be in any encoding.
            return html.embedded(self._content).encode("ascii", "xmlcharrefreplace")
        if kind == "html":
            return html.page(self._content, size).encode()
        return typeset.sheet(self._content, kind, size, embed)

    def save(
        self, path: str | os.PathLike[str], *, paper: str | None = None, embed: bool = False
    ) -> None:
        """Write the sheet to `path`, in the format of its extension. An existing file is replaced.

        `paper` and `embed` are those of `render`.
        """
        file = as_path(path, "A sheet's file")
        save_file(file, self.render(format_of(file, FORMATS), paper=paper, embed=embed))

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

    return html.embedded(content)
