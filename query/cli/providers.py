"""Options that several commands share are declared once, by a provider.

A parameter annotated `Annotated[T, Shared(provider)]` is not an option itself. The provider's
parameters become options of the command, and the command receives what the provider returns.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any, NamedTuple

from ..book import Book
from ..storage.store import Store


class Shared(NamedTuple):
    """Marks a parameter whose value comes from calling `provider`."""

    provider: Callable[..., Any]


def _provider(parameter: inspect.Parameter) -> Callable[..., Any] | None:
    extras = getattr(parameter.annotation, "__metadata__", ())
    return next((extra.provider for extra in extras if isinstance(extra, Shared)), None)


def options_of(function: Callable[..., Any]) -> Iterator[inspect.Parameter]:
    """Yield a function's own options, then those of its providers."""
    parameters = inspect.signature(function).parameters.values()
    providers = [_provider(parameter) for parameter in parameters]
    for parameter, provider in zip(parameters, providers, strict=True):
        if provider is None:
            yield parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
    for provider in filter(None, providers):
        yield from options_of(provider)


def arguments_for(
    function: Callable[..., Any],
    options: dict[str, Any],
    provided: dict[Callable[..., Any], Any],
    resources: ExitStack,
) -> dict[str, Any]:
    """Return a function's arguments, from the parsed `options` and from its providers.

    Each provider is called once, and `provided` keeps its value. `resources` closes the book.
    """
    arguments = {}
    for name, parameter in inspect.signature(function).parameters.items():
        provider = _provider(parameter)
        if provider and provider not in provided:
            provided[provider] = value = provider(
                **arguments_for(provider, options, provided, resources)
            )
            if isinstance(value, Book | Store):
                resources.callback(value.close)
        arguments[name] = provided[provider] if provider else options[name]
    return arguments
