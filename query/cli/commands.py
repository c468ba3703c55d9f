"""Registers commands so that options which several share are declared once.

A parameter annotated `Annotated[T, Shared(provider)]` is not an option itself. The provider's
parameters become options of the command, and the command receives what the provider returns.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, NamedTuple, TypeAlias

import typer

from ..book import Book
from ..output.answer import Answer
from ..output.files import PLOT_FORMATS, format_of
from ..output.render import Format, render
from ..storage.store import Store, open_store
from .typed_words import Command, Trails


class Shared(NamedTuple):
    provider: Callable[..., Any]


def option(metavar: str, meaning: str, panel: str | None = None, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=meaning, rich_help_panel=panel, **more)


def switch(flag: str, meaning: str) -> Any:
    return typer.Option(flag, help=meaning)


def _store(
    db: Annotated[
        Path | None,
        option("DIR", "The book. Default: $ODDSBOOK_DB, else ./artifacts, else your data folder."),
    ] = None,
) -> Store:
    return open_store(db)


OpenStore: TypeAlias = Annotated[Store, Shared(_store)]


def _book(store: OpenStore) -> Book:
    return Book(store)


def _format(
    output: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="How to write the answer.")
    ] = Format.TABLE,
) -> Format:
    return output


def _plot_file(
    out: Annotated[Path | None, option("FILE", "Also plot it, as .png, .svg or .pdf.")] = None,
) -> Path | None:
    if out is not None:
        format_of(out, PLOT_FORMATS)  # Refuse before the work, not after.
    return out


Jobs: TypeAlias = Annotated[int | None, option("N", "Workers. Default: one per core.")]
Scheduler: TypeAlias = Annotated[
    str | None, option("ADDRESS", "Work on this Dask cluster instead.")
]

PlotFile: TypeAlias = Annotated[Path | None, Shared(_plot_file)]
OpenBook: TypeAlias = Annotated[Book, Shared(_book)]
OutputFormat: TypeAlias = Annotated[Format, Shared(_format)]


def command(
    *examples: str, trails: Trails = lambda *_: False
) -> Callable[[Callable[..., Answer | None]], typer.Typer]:
    """Make a command, with `--format` for the `Answer` it returns and examples for its help."""

    def register(function: Callable[..., Answer | None]) -> typer.Typer:
        def run(**options: Any) -> None:
            with ExitStack() as resources:
                answer = _call(function, options, {}, resources)
                if answer is not None:
                    render(answer, options["output"])

        parameters = {option.name: option for f in (function, _format) for option in _options(f)}
        vars(run)["__signature__"] = inspect.Signature(list(parameters.values()))
        run.__annotations__ = {name: option.annotation for name, option in parameters.items()}
        epilog = "\n\n".join(f"$ oddsbook {example}" for example in examples)
        epilog = epilog.replace("[", "\\[")  # Help is read as rich's markup.
        kinds = {name: _kind(option.annotation) for name, option in parameters.items()}
        reader = type("Reader", (Command,), {"kinds": kinds, "trails": trails})
        app = typer.Typer(add_completion=False)
        app.command(help=inspect.getdoc(function), epilog=epilog, cls=reader)(run)
        return app

    return register


def _kind(annotation: Any) -> object:
    """`int` for `Annotated[int | None, ...]`."""
    kind = getattr(annotation, "__origin__", annotation)
    return kind.__args__[0] if isinstance(kind, UnionType) else kind


def _provider(parameter: inspect.Parameter) -> Callable[..., Any] | None:
    extras = getattr(parameter.annotation, "__metadata__", ())
    return next((extra.provider for extra in extras if isinstance(extra, Shared)), None)


def _options(function: Callable[..., Any]) -> Iterator[inspect.Parameter]:
    """A function's own options, then those of its providers."""
    parameters = inspect.signature(function).parameters.values()
    providers = [_provider(parameter) for parameter in parameters]
    for parameter, provider in zip(parameters, providers, strict=True):
        if provider is None:
            yield parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
    for provider in filter(None, providers):
        yield from _options(provider)


def _call(
    function: Callable[..., Any],
    options: dict[str, Any],
    provided: dict[Callable[..., Any], Any],
    resources: ExitStack,
) -> Any:
    arguments = {}
    for name, parameter in inspect.signature(function).parameters.items():
        provider = _provider(parameter)
        if provider and provider not in provided:
            provided[provider] = value = _call(provider, options, provided, resources)
            if isinstance(value, Book | Store):
                resources.callback(value.close)
        arguments[name] = provided[provider] if provider else options[name]
    return function(**arguments)
