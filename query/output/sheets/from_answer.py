"""Makes a sheet of what a command prints, for the answers that need no layout of their own."""

import re

from ..answer import Answer, Grid
from .model import Content, Listing, Meaning

# A footer's other line breaks only keep a sentence within the terminal.
_BETWEEN_REMARKS = re.compile(r"(?<=\.)\n|\n(?=[A-Z≈])")
_DEFINITION = re.compile(r"([^:.,]{1,20}): (.*)")


def answer_content(answer: Answer, title: str) -> Content:
    """Return an answer's headline, tables and footer as the content of a sheet."""
    listings = map(_listing, answer.grids)
    remarks = (" ".join(each.split()) for each in _BETWEEN_REMARKS.split(answer.footer))
    return Content(
        title=title,
        terms=answer.context,
        figure=answer.headline,
        instruction="",
        blocks=tuple(listing for listing in listings if listing.rows),
        legend=tuple(map(_meaning, filter(None, remarks))),
    )


def _listing(grid: Grid) -> Listing:
    fields, rows = grid.for_people()
    headings = tuple(field.title or "" for field in fields)
    return Listing(
        grid.title,
        headings if any(headings) else (),
        tuple(tuple(cell.text for cell in row) for row in rows),
        tuple("prose" if field.wraps else field.align for field in fields),
    )


def _meaning(remark: str) -> Meaning:
    found = _DEFINITION.fullmatch(remark)
    return Meaning(found[1], found[2]) if found else Meaning("", remark)
