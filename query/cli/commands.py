"""Registers commands, and declares the options that all games share."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from enum import Enum, auto
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, TypeAlias

import typer

from ...schemas.support.errors import InputError
from ...schemas.support.notes import collecting_notes
from ...schemas.tables import BuildProgress
from ..book import Book
from ..output.answer import Answer
from ..output.files import PLOT_FORMATS, check_target
from ..output.render import Format, render, tell, with_notes
from ..storage.store import Store, open_store
from .providers import Shared, arguments_for, options_of
from .typed_words import Command, LooseCards, Takes


class Writes(Enum):
    """Marks the `--out` of a command whose sheet or plot a booklet can bind."""

    A_PAGE = auto()


def option(metavar: str, meaning: str, panel: str | None = None, **more: Any) -> Any:
    """Declare an option that takes a value. `metavar`, `meaning` and `panel` are for the help."""
    return typer.Option(metavar=metavar, help=meaning, rich_help_panel=panel, **more)


def switch(flag: str, meaning: str, panel: str | None = None) -> Any:
    """Declare an option that takes no value."""
    return typer.Option(flag, help=meaning, rich_help_panel=panel)


def _store(
    db: Annotated[
        Path | None,
        option("DIR", "The book. Default: $ODDSBOOK_DB, else ./artifacts, else your data folder."),
    ] = None,
) -> Store:
    store = open_store(db)
    store.showing_progress = _progress_bars
    return store


def _progress_bars() -> AbstractContextManager[BuildProgress]:
    from ..output.progress_bars import showing_progress

    return showing_progress(shown=True)


OpenStore: TypeAlias = Annotated[Store, Shared(_store)]


def opened_book(store: OpenStore) -> Book:
    """Provide the book of `--db`."""
    return Book(store)


def _format(
    output: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="How to write the answer.")
    ] = Format.TABLE,
) -> Format:
    return output


def _stdin(
    stdin: Annotated[
        bool, switch("--stdin", "Answer each line of standard input with a line of JSON.")
    ] = False,
) -> None:
    """Declare `--stdin`. `Command.parse_args` is what acts on it."""


def _plot_file(
    out: Annotated[
        Path | None, Writes.A_PAGE, option("FILE", "Also plot it, as .png, .svg or .pdf.")
    ] = None,
) -> Path | None:
    if out is not None:
        check_target(out, PLOT_FORMATS)
    return out


Jobs: TypeAlias = Annotated[int | None, option("N", "Workers. Default: one per core.")]
Scheduler: TypeAlias = Annotated[
    str | None, option("ADDRESS", "Work on this Dask cluster instead.")
]

PlotFile: TypeAlias = Annotated[Path | None, Shared(_plot_file)]
OpenBook: TypeAlias = Annotated[Book, Shared(opened_book)]
OutputFormat: TypeAlias = Annotated[Format, Shared(_format)]


@contextmanager
def _notes_told_at_the_end() -> Iterator[list[str]]:
    """Collect a question's notes, and write them to stderr unless the question is refused."""
    with collecting_notes() as notes:
        try:
            yield notes
        except InputError:
            notes.clear()
            raise
        finally:
            for text in notes:
                tell(text)


def command(
    *examples: str, loose_cards: LooseCards | None = None, reads_lines: bool = False
) -> Callable[[Callable[..., Answer | None]], typer.Typer]:
    """Return a decorator that makes a command of a function which returns an `Answer`.

    The command gets `--format`, and its help ends with the `examples`. With `reads_lines` it also
    gets `--stdin`; the function's first parameter must then be the list of its arguments.
    """

    def register(function: Callable[..., Answer | None]) -> typer.Typer:
        def run(**options: Any) -> dict[str, Any] | None:
            if options.get("stdin"):  # `line_by_line` only wants the options parsed.
                return options
            with ExitStack() as resources, _notes_told_at_the_end() as notes:
                answer = function(**arguments_for(function, options, {}, resources))
                if answer is not None:
                    document = with_notes(answer.document, notes)
                    render(answer._replace(document=document), options["output"])
            return None

        def answer_lines(typer_command: Command, ctx: Any, args: list[str]) -> None:
            from . import line_by_line

            line_by_line.answer_lines(typer_command, function, ctx, args)

        sources: list[Callable[..., Any]] = [function, _format, *([_stdin] if reads_lines else [])]
        epilog = "\n\n".join(f"$ oddsbook {example}" for example in examples)
        return typer_app(
            run,
            [option for each in sources for option in options_of(each)],
            help_text=inspect.getdoc(function),
            epilog=epilog.replace("[", "\\["),  # Help is read as rich's markup.
            loose_cards=loose_cards,
            answer_lines=answer_lines if reads_lines else None,
            function=function,
        )

    return register


def typer_app(
    run: Callable[..., Any],
    options: Iterable[inspect.Parameter],
    *,
    help_text: str | None = None,
    epilog: str | None = None,
    loose_cards: LooseCards | None = None,
    answer_lines: Callable[[Command, Any, list[str]], None] | None = None,
    function: Callable[..., Answer | None] | None = None,
) -> typer.Typer:
    """Return a typer command that calls `run` with some options as its keywords."""
    # typer finds a command's options in its signature, so `run` is given all of them.
    parameters = {option.name: option for option in options}
    vars(run)["__signature__"] = inspect.Signature(list(parameters.values()))
    run.__annotations__ = {name: option.annotation for name, option in parameters.items()}
    kinds = {name: _kind(option.annotation) for name, option in parameters.items()}
    hooks = {"loose_cards": loose_cards or LooseCards(), "answer_lines": answer_lines}
    subclass = type("Command", (Command,), {"kinds": kinds, "function": function, **hooks})
    app = typer.Typer(add_completion=False)
    app.command(help=help_text, epilog=epilog, cls=subclass)(run)
    return app


def _kind(annotation: Any) -> object:
    """Return an option's `Takes`, or else its type: `int` for `Annotated[int | None, ...]`."""
    for extra in getattr(annotation, "__metadata__", ()):
        if isinstance(extra, Takes):
            return extra
    kind = getattr(annotation, "__origin__", annotation)
    return kind.__args__[0] if isinstance(kind, UnionType) else kind
