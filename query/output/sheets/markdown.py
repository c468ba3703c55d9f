"""Draws a sheet as Markdown."""

from collections.abc import Iterable, Sequence

from ....schemas.cards import pretty
from ..text import escape_markdown, one_line
from .faces import instruction
from .model import Block, Content, Face, Matrix, Meaning, Rank, Ranking

_RANK_HEADINGS = ("Line", "Hold", "Example", "Kind")
_RULES = {"prose": ":--", "left": ":--", "center": ":-:", "right": "--:"}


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
    if content.legend:
        parts += ["## Legend", "\n".join(map(_meaning, content.legend))]
    return "\n\n".join(filter(None, parts)) + "\n"


def _meaning(entry: Meaning) -> str:
    term = f"**{_text(entry.term)}**: " if entry.term else ""
    return f"- {term}{_text(entry.text)}"


def _block(block: Block) -> str:
    if isinstance(block, Ranking):
        count = 4 if block.ranks[0].tag else 3
        ranks = (_rank(rank)[:count] for rank in block.ranks)
        return _table(_RANK_HEADINGS[:count], ("--:", *[":--"] * (count - 1)), ranks)
    if isinstance(block, Matrix):
        rows = (
            (f"**{_text(label)}**", *(_text(f"{cell.text} {cell.detail}") for cell in cells))
            for label, cells in block.rows
        )
        return _table(("", *block.columns), (":--", *[":-:"] * len(block.columns)), rows)
    headings = block.headings or [""] * len(block.rows[0])
    rules = [_RULES[each] for each in block.alignments]
    return _table(headings, rules, (map(_text, row) for row in block.rows))


def _table(headings: Sequence[str], rules: Sequence[str], rows: Iterable[Iterable[str]]) -> str:
    return "\n".join(f"| {' | '.join(line)} |" for line in (map(_text, headings), rules, *rows))


def _rank(rank: Rank) -> tuple[str, ...]:
    example = " ".join(map(_face, rank.example))
    return rank.label, _text(rank.text), example, rank.tag.text if rank.tag else ""


def _face(face: Face) -> str:
    return f"**{pretty(face.card)}**" if face.held else pretty(face.card)


def _text(text: str) -> str:
    return escape_markdown(one_line(text))
