"""The Hold'em pages: any class against another, and push or fold at every stored stack."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from ....schemas.holdem.model.hands import CLASS_GRID
from ....schemas.holdem.model.range_notation import CARD, REWRITES, SYMBOLS
from ....schemas.holdem.model.range_terms import class_spellings
from ....schemas.holdem.model.ranges import RANDOM
from ....schemas.holdem.tables.matchups import CLASSES, CLASSES_RECIPE, STARTING_HANDS
from ....schemas.holdem.tables.push_fold import STORED_STACKS
from ...output.sheets.sheet import content_of
from ...site.pages import Download, Files, Page, data_script, in_pieces
from ...storage.store import Store
from ..game import Holdem
from ..lookups.push_fold import PushFold, stored_push_folds
from ..output.wording import STOPS, frequency_words

_USUAL_STACK = 10
_PRINTED_STACKS = (5, 8, 10, 12, 15, 20)
_IN_GRID_ORDER = [name for row in CLASS_GRID for name in row]


def _notation() -> dict[str, object]:
    """Return the range notation as classes.js takes it, with the terms that the site answers."""

    def in_javascript(replacement: str) -> str:
        return re.sub(r"\\(?:g<)?(\d)>?", r"$0\1", replacement).replace("$00", "$&")

    return {
        "classes": _IN_GRID_ORDER,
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
    yield _push_fold_page(stored_push_folds(store))


def _showdowns(store: Store) -> Files:
    """Return the data of every class's wins, ties and losses against each opposing class.

    There is a file for each top rank of the opponent, and one for a random hand.
    """
    tables, counts = store.stored(CLASSES_RECIPE), "[wins, ties, losses]"
    rows = tables.select(CLASSES, f"villain, hero, {counts}")
    rows += tables.select(STARTING_HANDS, f"'{RANDOM}', hand, {counts}")
    by_pair = {(villain, hero): outcomes for villain, hero, outcomes in rows}
    scripts: dict[str, dict[str, list[list[int]]]] = defaultdict(dict)
    for villain in (*_IN_GRID_ORDER, RANDOM):
        name = RANDOM if villain == RANDOM else villain[0].lower()
        scripts[name][villain] = [by_pair[villain, hero] for hero in _IN_GRID_ORDER]
    files: Files = {}
    for name, data in scripts.items():
        files |= data_script(f"holdem/{name}", data)
    return files


def _push_fold_page(results: Sequence[PushFold]) -> Page:
    sheets = {result.stack: result.sheet() for result in results}
    downloads = [
        Download(f"{stack} big blinds", f"push-fold-{stack}bb", sheets[stack], choice=str(stack))
        for stack in _PRINTED_STACKS
    ]
    values = {
        "stacks": STORED_STACKS,
        "usual": _USUAL_STACK,
        "grids": content_of(sheets[_USUAL_STACK]),
        "notation": _notation(),
    }
    data = data_script("push-fold", in_pieces(map(content_of, sheets.values())))
    for whole, some in groupby(results, lambda result: int(result.stack)):
        data |= data_script(f"push-fold/{whole}", {f"{r.stack:g}": _plays(r) for r in some})
    return Page("push-fold.html", "push-fold.html", values, "Push or fold", downloads, data)


def _plays(result: PushFold) -> dict[str, object]:
    """Return each class's play in each seat: how often (0, 1 or words), and its gain."""

    def seat(frequency: float, gain: float) -> tuple[int | str, str]:
        often = int(frequency) if frequency in (0, 1) else frequency_words(frequency)
        return often, f"{gain:+z.4f}"

    return {
        "push": [seat(result.push[name], result.push_gain[name]) for name in _IN_GRID_ORDER],
        "call": [seat(result.call[name], result.call_gain[name]) for name in _IN_GRID_ORDER],
        "notes": result.notes,
    }
