"""The options and wording that are shared by the commands that grade a log."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from ...schemas.support.errors import InputError, listed, quoted
from .commands import option
from .providers import Shared


def _columns(
    column: Annotated[
        list[str] | None,
        option("MEANING=NAME", "Which column holds what. With no NAME, none does. Repeatable."),
    ] = None,
) -> dict[str, str]:
    names: dict[str, str] = {}
    for text in column or ():
        meaning, equals, name = (part.strip() for part in text.partition("="))
        if not equals:
            raise InputError(f"--column takes MEANING=NAME, not {quoted(text)}.")
        if names.setdefault(meaning, name) != name:
            raise InputError(f"Two columns are named for {meaning}. Name one.")
    return names


LogColumns: TypeAlias = Annotated[dict[str, str], Shared(_columns)]
TopMistakes: TypeAlias = Annotated[int, option("N", "How many mistakes to list.")]


def show_unused(columns: Sequence[str]) -> str:
    """Return a footer's line that names the columns which played no part, or nothing."""
    if not columns:
        return ""
    return f"\nColumns that played no part: {listed(map(quoted, columns), 'and')}."
