"""The public `Booklet`, which binds sheets into one PDF."""

import os
from collections.abc import Iterable

from ....schemas.support.arguments import as_list, as_path, as_string
from ....schemas.support.errors import InputError, listed
from ..files import format_of, save_file
from .papers import PAGE_MILLIMETRES, WALLET, parse_paper
from .sheet import Sheet, content_of

MOST_SHEETS = 100
_LONGEST_NAME = 200


class Booklet:
    """Sheets behind a cover and a table of contents, with page numbers and bookmarks."""

    def __init__(self, title: str, sheets: Iterable[Sheet], *, author: str = "") -> None:
        self.title, self.author = as_string(title, "A title"), as_string(author, "An author")
        self.sheets: tuple[Sheet, ...] = tuple(as_list(sheets))
        check_cover(self.title, self.author, len(self.sheets))
        if not all(isinstance(sheet, Sheet) for sheet in self.sheets):
            raise InputError("A booklet binds sheets, such as `book.blackjack().sheet()`.")

    def render(self, *, paper: str | None = None) -> bytes:
        """Return the booklet as a PDF. `paper` is `a4` (the default), `letter`, `a5` or `6x9`."""
        from . import typeset

        contents = list(map(content_of, self.sheets))
        return typeset.booklet(self.title, self.author, contents, parse_booklet_paper(paper))

    def save(self, path: str | os.PathLike[str], *, paper: str | None = None) -> None:
        """Write the booklet to `path`, a `.pdf` file. An existing file is replaced."""
        format_of(file := as_path(path, "A booklet's file"), ["pdf"])
        save_file(file, self.render(paper=paper))

    def __repr__(self) -> str:
        return f"<Booklet {self.title}>"


def check_cover(title: str, author: str, sheet_count: int) -> None:
    """Refuse a booklet without a title or without sheets, and one that passes a limit."""
    if not title.strip():
        raise InputError("A booklet needs a title.")
    if max(len(title), len(author)) > _LONGEST_NAME:
        raise InputError(f"A booklet's title and author have up to {_LONGEST_NAME} letters each.")
    if not 1 <= sheet_count <= MOST_SHEETS:
        raise InputError(f"A booklet has 1 to {MOST_SHEETS} sheets, not {sheet_count:,}.")


def parse_booklet_paper(paper: object) -> str:
    """Return the name of a paper that has pages to bind."""
    if (name := parse_paper(paper)) == WALLET:
        raise InputError(f"Wallet panels are not bound. Choose {listed(PAGE_MILLIMETRES)}.")
    return name
