"""Makes a booklet's sheets, each by the command that its file gives for it."""

import shlex
from collections.abc import Callable
from contextlib import chdir
from typing import Any

import typer

from ...schemas.support.arguments import as_path
from ...schemas.support.errors import InputError, quoted, suggestion
from ..book import Book
from ..output.sheets.booklet import Booklet, check_cover
from ..output.sheets.collecting import collecting_sheets
from ..output.sheets.from_answer import answer_content
from ..output.sheets.sheet import Sheet
from ..parsing.booklet_file import read_booklet_file
from ..storage.store import PathText
from .commands import Writes
from .groups import LazyGroup
from .providers import options_of
from .quoted_options import naming, prepared_call
from .root import app
from .typed_words import Command

_NOT_IN_AN_ENTRY = ("--db", "--embed", "--format", "--out", "--paper", "--scheduler")
"""The booklet settles where its sheets go, and a file from someone else must reach no host."""
_AS_A_PAGE = ("--out", "page.pdf")
"""The option that makes a command draw. No such file is written, as the sheet is collected."""


def read_booklet(path: PathText, book: Book) -> Booklet:
    """Return the booklet that a `.toml` file describes, with its sheets made from a `book`.

    A file that an entry names is looked for beside the booklet's, so that folder is the working
    one during the call. Every entry is parsed before any sheet is made.
    """
    if not isinstance(book, Book):
        raise InputError("A booklet's sheets are made from a book. Get one from `open_book`.")
    file = as_path(path, "A booklet's file")
    described = read_booklet_file(file)
    with naming(str(file)):
        check_cover(described.title, described.author, len(described.sheets))
    with chdir(file.parent):
        makers = [
            _sheet_maker(entry, book, f"sheet {number} of {file}, {quoted(entry)}")
            for number, entry in enumerate(described.sheets, 1)
        ]
        sheets = [make() for make in makers]
    return Booklet(described.title, sheets, author=described.author)


def _sheet_maker(entry: str, book: Book, source: str) -> Callable[[], Sheet]:
    """Parse an entry, and return the function that makes its sheet."""
    with naming(source):
        command, words = _command_and_words(entry)
    call = prepared_call(command.function, [*_AS_A_PAGE, *words], book, source, command.loose_cards)

    def make() -> Sheet:
        with collecting_sheets() as collected:
            answer = call()
        [content] = collected
        if not content.plot:
            return Sheet(content)
        figures = answer_content(answer, content.title)  # A plot has its answer's tables below it.
        headline = "" if answer.headline == content.title else answer.headline
        return Sheet(figures._replace(terms=content.terms, figure=headline, plot=content.plot))

    return make


def _command_and_words(entry: str) -> tuple[type[Command], list[str]]:
    """Return the command that an entry starts with, and the words after its name."""
    try:
        words = shlex.split(entry.strip().removeprefix("$ ").removeprefix("oddsbook "))
    except ValueError:
        raise InputError("A quote is not closed.") from None
    found: Any = typer.main.get_command(app)
    while isinstance(found, LazyGroup):
        name = words.pop(0) if words else ""
        if name.lower() not in found.modules:
            hint = suggestion(name, found.modules) or " Write one such as `vp strategy`."
            raise InputError(f"{quoted(name) if name else 'This'} is not a command.{hint}")
        found = found.get_command(None, name.lower())
    options = options_of(type(found).function)
    if not any(Writes.A_PAGE in getattr(it.annotation, "__metadata__", ()) for it in options):
        raise InputError("This command makes no sheet and no plot.")
    for flag in (word.partition("=")[0] for word in words):
        if flag in _NOT_IN_AN_ENTRY:
            raise InputError(f"A sheet of a booklet takes no {flag}. Leave it out.")
    return type(found), words
