"""Rewrites the reference half of sql.md from the declarations in `schemas`."""

from pathlib import Path

from oddsbook.schemas.contents import RELATIONS, is_public
from oddsbook.schemas.sql import Relation
from oddsbook.schemas.tables import Table

PAGE = Path(__file__).with_name("sql.md")
MARK = "<!-- `make docs` writes everything below. -->\n"


def section(relation: Relation) -> str:
    if isinstance(relation, Table):
        call, columns, example = relation.name, relation.all_columns, ""
    else:
        call, columns, example = relation.signature, relation.columns, relation.example
    parts = [f"### {relation.name}", relation.doc]
    if call != relation.name:
        parts.insert(1, f"`{call}`")
    rows = (f"| `{column.name}` | {column.type} | {column.description} |" for column in columns)
    if columns:
        parts.append("\n".join(["| Column | Type | Meaning |", "|---|---|---|", *rows]))
    if example:
        parts.append(f"```sql\n{example};\n```")
    return "\n\n".join(parts)


def page() -> str:
    introduction = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    sections = (section(relation) for name, relation in RELATIONS.items() if is_public(name))
    return f"{introduction}{MARK}\n" + "\n\n".join(sections) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
