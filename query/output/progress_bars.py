"""Shows progress on stderr. A build has a bar for each game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TimeElapsedColumn

from ...schemas.games import Game
from ...schemas.tables import BuildProgress, Recipe


def progress_bars(*, shown: bool) -> Progress:
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    return Progress(*columns, console=Console(stderr=True, quiet=not shown), disable=not shown)


@contextmanager
def showing_progress(shown: bool) -> Iterator[BuildProgress]:
    with ExitStack() as cleanup:
        yield _Bars(cleanup) if shown else BuildProgress()


class _Bars(BuildProgress):
    def __init__(self, cleanup: ExitStack) -> None:
        self._display = progress_bars(shown=True)
        self._cleanup = cleanup
        self._bars: dict[Game | str, TaskID] = {}

    def waiting(self) -> None:
        self._display.console.print("Waiting for another build of this book to finish.")

    def started(self, recipes: Sequence[Recipe]) -> None:
        for game, jobs in Counter(recipe.game for recipe in recipes).items():
            self._bars[game] = self._display.add_task(game.title, total=jobs)
        self._cleanup.enter_context(self._display)

    def stepped(self, work: str, done: int, total: int) -> None:
        if not self._bars:
            self._cleanup.enter_context(self._display)
        if work not in self._bars:
            self._bars[work] = self._display.add_task(work, total=total)
        self._display.update(self._bars[work], completed=done)

    def finished(self, recipe: Recipe) -> None:
        self._display.advance(self._bars[recipe.game])
