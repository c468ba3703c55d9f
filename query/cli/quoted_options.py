"""Parses options that stand inside one text, as in `"9/6 DDB --plays 10"` or a booklet's entry."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

import typer

from ...schemas.support.errors import InputError
from ..book import Book
from .commands import opened_book, typer_app
from .groups import usage_error
from .providers import arguments_for, options_of
from .typed_words import LooseCards

_Result = TypeVar("_Result")


def prepared_call(
    function: Callable[..., _Result],
    words: list[str],
    book: Book,
    source: str,
    loose_cards: LooseCards | None = None,
) -> Callable[[], _Result]:
    """Parse some words for a function that is declared as a command is, and return its call.

    The function gets a book that is open already. `source` names the words in a refusal.
    """

    def parsed(**options: Any) -> dict[str, Any]:
        return options

    of_the_book = {option.name for option in options_of(opened_book)}
    own = [option for option in options_of(function) if option.name not in of_the_book]
    parser = typer.main.get_command(typer_app(parsed, own, loose_cards=loose_cards))
    with naming(source):
        with parser.make_context(source, words, help_option_names=[]) as context:
            options = parser.invoke(context)
        arguments = arguments_for(function, options, {opened_book: book}, ExitStack())

    def call() -> _Result:
        with naming(source):
            return function(**arguments)

    return call


@contextmanager
def naming(source: str) -> Iterator[None]:
    """Start any refusal with the place of the words that caused it."""
    try:
        yield
    except typer.TyperException as error:
        raise InputError(f"In {source}: {usage_error(error)}") from None
    except InputError as error:
        raise InputError(f"In {source}: {error}") from None
