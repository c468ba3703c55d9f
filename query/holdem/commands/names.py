"""Ranges in headlines and tables."""

from ..ranges import show_range

_LONGEST = 20


def short_name(name: str) -> str:
    """JSON and CSV have the whole range."""
    if len(name) <= _LONGEST:
        return show_range(name)
    return name[:_LONGEST].rpartition(",")[0] + ",…"
