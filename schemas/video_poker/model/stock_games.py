"""The paytables that come with Oddsbook. Each is a file in `stock/`, named for its id."""

import tomllib
from functools import cache
from pathlib import Path

from .paytable import Paytable

_STOCK_FOLDER = Path(__file__).parent / "stock"


@cache
def stock_ids() -> tuple[str, ...]:
    """Return the ids of the stock games, sorted."""
    return tuple(sorted(path.stem for path in _STOCK_FOLDER.glob("*.toml")))


@cache
def stock_paytable(game_id: str) -> Paytable:
    """Return the stock game that has exactly this id."""
    # The tests check these files as they would a user's, so a lookup need not.
    text = (_STOCK_FOLDER / f"{game_id}.toml").read_text(encoding="utf-8")
    return Paytable.from_document(game_id, tomllib.loads(text, parse_float=str))
