"""The Hold'em pages: any class against another, and push or fold at every stored table."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import Any

from ....schemas.holdem.model.push_fold import MOST_ALL_IN, MOST_SEATS, positions_of
from ....schemas.holdem.model.range_notation import CARD, REWRITES, SYMBOLS
from ....schemas.holdem.model.range_terms import class_spellings
from ....schemas.holdem.model.ranges import RANDOM
from ....schemas.holdem.tables.matchups import CLASSES, CLASSES_RECIPE, STARTING_HANDS
from ...output.sheets.sheet import content_of
from ...site.pages import Download, Files, Page, data_script
from ...storage.store import Store
from ..game import Holdem
from ..lookups.push_fold import stored_push_folds
from ..output.wording import STOPS
from .push_fold_data import IN_GRID_ORDER, push_fold_data

_USUAL_STACK = 10
_PRINTED_STACKS = (5, 8, 10, 12, 15, 20)


def _notation() -> dict[str, object]:
    """Return the range notation as classes.js takes it, with the terms that the site answers."""

    def in_javascript(replacement: str) -> str:
        return re.sub(r"\\(?:g<)?(\d)>?", r"$0\1", replacement).replace("$00", "$&")

    return {
        "classes": IN_GRID_ORDER,
        "card": CARD,
        "symbols": SYMBOLS,
        "rewrites": [(pattern, in_javascript(new)) for pattern, new in REWRITES],
        "terms": class_spellings() | dict.fromkeys([RANDOM, "100%", "top100%"], RANDOM),
    }


def pages(store: Store) -> Iterator[Page]:
    """Yield the page of matchups and the page of push or fold."""
    sheet = Holdem(store).chart().sheet()
    downloads = [Download("Against a random hand", "holdem-equity", sheet)]
    values = {"grid": content_of(sheet), "shades": STOPS, "notation": _notation()}
    yield Page("holdem.html", "holdem.html", values, "Hold'em", downloads, _showdowns(store))
    yield _push_fold_page(store)


def _showdowns(store: Store) -> Files:
    """Return the data of every class's wins, ties and losses against each opposing class.

    There is a file for each top rank of the opponent, and one for a random hand.
    """
    tables, counts = store.stored(CLASSES_RECIPE), "[wins, ties, losses]"
    rows = tables.select(CLASSES, f"villain, hero, {counts}")
    rows += tables.select(STARTING_HANDS, f"'{RANDOM}', hand, {counts}")
    by_pair = {(villain, hero): outcomes for villain, hero, outcomes in rows}
    scripts: dict[str, dict[str, list[list[int]]]] = defaultdict(dict)
    for villain in (*IN_GRID_ORDER, RANDOM):
        name = RANDOM if villain == RANDOM else villain[0].lower()
        scripts[name][villain] = [by_pair[villain, hero] for hero in IN_GRID_ORDER]
    files: Files = {}
    for name, data in scripts.items():
        files |= data_script(f"holdem/{name}", data)
    return files


def _push_fold_page(store: Store) -> Page:
    heads_up = {play.stack: play for play in stored_push_folds(store)}
    downloads = [
        Download(f"{it} big blinds", f"push-fold-{it}bb", heads_up[it].sheet(), choice=str(it))
        for it in _PRINTED_STACKS
    ]
    model, data = push_fold_data(store, list(heads_up.values()))
    seats = positions_of(MOST_SEATS)
    all_in = (some for count in range(1, MOST_ALL_IN) for some in combinations(seats[:-1], count))
    values = {
        "model": model,
        "sizes": [(size, size) for size in model["positions"]],
        "stacks": [(f"{stack:g}", f"{stack:g} bb") for stack in heads_up],
        "usual": f"{_USUAL_STACK:g}",
        "antes": [(f"{it:g}", f"{it * 100:g}%" if it else "none") for it in _stored(model, "ante")],
        "bb_antes": [
            (f"{it:g}", f"{it:g} bb" if it else "none") for it in _stored(model, "bb_ante")
        ],
        "positions": [("", "all"), *((seat, seat) for seat in seats)],
        "facings": [("", "nobody"), *((" ".join(it), " and ".join(it)) for it in all_in)],
        "grids": content_of(heads_up[_USUAL_STACK].sheet()),
        "notation": _notation(),
    }
    return Page("push-fold.html", "push-fold.html", values, "Push or fold", downloads, data)


def _stored(model: dict[str, Any], ante: str) -> list[float]:
    """Return the amounts of one kind of ante that some chart has."""
    return sorted({chart[ante] for chart in model["charts"]})
