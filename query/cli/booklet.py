"""The command `oddsbook booklet`."""

from pathlib import Path
from typing import Annotated

import typer

from ...schemas.support.arguments import as_path
from ..output.answer import Answer, Field, Grid, counted
from ..output.files import check_target
from ..output.sheets.booklet import parse_booklet_paper
from ..output.sheets.sheet import content_of
from ..output.text import one_line
from .booklet_entries import read_booklet
from .commands import OpenBook, command, option


@command("booklet reno.toml --out reno.pdf", "booklet reno.toml --out reno.pdf --paper a5")
def booklet(
    book: OpenBook,
    file: Annotated[
        Path, typer.Argument(metavar="FILE.toml", help="A title, and the commands of the sheets.")
    ],
    out: Annotated[Path, option("FILE.pdf", "The booklet. An existing file is replaced.")],
    paper: Annotated[str | None, option("SIZE", "a4 (the default), letter, a5 or 6x9.")] = None,
) -> Answer:
    """Bind sheets and plots into one PDF, with a cover and contents."""
    check_target(out := as_path(out, "--out"), ["pdf"])
    paper = parse_booklet_paper(paper)
    bound = read_booklet(file, book)
    bound.save(out, paper=paper)
    fields = [Field("title", "Sheet", wraps=True), Field("terms", "For", wraps=True)]
    rows = [(one_line(it.title), one_line(it.terms)) for it in map(content_of, bound.sheets)]
    sheets = [{"title": title, "terms": terms} for title, terms in rows]
    return Answer(
        {"file": str(out), "title": bound.title, "paper": paper, "sheets": sheets},
        [Grid(fields, rows)],
        headline=f"Bound {counted(len(rows), 'sheet')}",
        context=bound.title,
    )
