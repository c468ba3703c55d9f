"""The Hold'em pages: the equity grid, and push or fold at every stored stack."""

from collections.abc import Iterator

from ...schemas.holdem.push_fold import STORED_STACKS
from ..output.sheets.sheet import content_of
from ..site.pages import Download, Page, picker_data
from ..storage.store import Store
from .game import Holdem

_USUAL_STACK = 10
_PRINTED_STACKS = (5, 8, 10, 12, 15, 20)


def pages(store: Store) -> Iterator[Page]:
    holdem = Holdem(store)
    sheet = holdem.chart().sheet()
    downloads = [Download("Starting hands", "holdem-equity", sheet)]
    yield Page("holdem.html", "holdem.html", {"grid": content_of(sheet)}, "Hold'em", downloads)

    sheets = {stack: holdem.push_fold(stack).sheet() for stack in STORED_STACKS}
    downloads = [
        Download(f"{stack} big blinds", f"push-fold-{stack}bb", sheets[stack])
        for stack in _PRINTED_STACKS
    ]
    values = {
        "stacks": STORED_STACKS,
        "usual": _USUAL_STACK,
        "grids": content_of(sheets[_USUAL_STACK]),
    }
    data = picker_data("push-fold", map(content_of, sheets.values()))
    yield Page("push-fold.html", "push-fold.html", values, "Push or fold", downloads, data)
