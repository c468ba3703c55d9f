"""Draws a sheet as Markdown."""

from collections.abc import Iterable, Sequence

from ....schemas.cards import pretty
from ..text import escape_markdown, one_line
from .faces import instruction
from .model import Block, Content, Face, Matrix, Ranking


def page(content: Content) -> str:
    # Markdown drops a # at the end of a heading, unless it is escaped.
    title = _text(content.title)
    if title.endswith("#") and title != r"\#":
        title = title[:-1] + r"\#"
    parts = [
        f"# {title}",
        f"**{_text(content.figure)}** · {_text(content.terms)}",
        _text(instruction(content, held="bold")),
    ]
    for block in content.blocks:
        if block.title:
            parts.append(f"## {_text(block.title)}")
        parts.append(_block(block))
    legend = (f"- **{_text(each.term)}**: {_text(each.text)}" for each in content.legend)
    return "\n\n".join([*parts, "## Legend", "\n".join(legend)]) + "\n"


def _block(block: Block) -> str:
    if isinstance(block, Ranking):
        ranks = ((r.label, _text(r.text), " ".join(map(_face, r.example))) for r in block.ranks)
        return _table(("Line", "Hold", "Example"), ("--:", ":--", ":--"), ranks)
    if isinstance(block, Matrix):
        rows = (
            (f"**{_text(label)}**", *(_text(f"{cell.text} {cell.detail}") for cell in cells))
            for label, cells in block.rows
        )
        return _table(("", *block.columns), (":--", *[":-:"] * len(block.columns)), rows)
    headings = block.headings or [""] * len(block.rows[0])
    rules = (":--", *["--:"] * (len(headings) - 1))
    return _table(headings, rules, (map(_text, row) for row in block.rows))


def _table(headings: Sequence[str], rules: Sequence[str], rows: Iterable[Iterable[str]]) -> str:
    return "\n".join(f"| {' | '.join(line)} |" for line in (map(_text, headings), rules, *rows))


def _face(face: Face) -> str:
    return f"**{pretty(face.card)}**" if face.held else pretty(face.card)


def _text(text: str) -> str:
    return escape_markdown(one_line(text))
