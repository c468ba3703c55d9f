"""`--stdin`: answers each line of input with a line of JSON, for programs in other languages."""

import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import lru_cache, partial
from typing import Any

import typer
from pydantic_core import to_json

from ...schemas.support.errors import InputError, OddsbookError
from ...schemas.support.notes import collecting_notes, noted
from ..book import Book
from ..output.answer import Answer
from ..output.render import Format, tell, with_notes
from ..storage.store import Store
from .groups import usage_error
from .providers import arguments_for
from .typed_words import Command

MAX_LINE_BYTES = 100_000
_OPTION_SETS_KEPT = 1024
_NOTES_REMEMBERED = 1024
_PLACEHOLDER = "?"


def answer_lines(command: Command, function: Callable[..., Any], ctx: Any, args: list[str]) -> None:
    """Answer each line of standard input. The options in `args` hold unless a line has its own."""
    typed = command.sort_words(args)
    if typed.arguments:
        raise InputError(f"With --stdin, each line is a question. Leave out {typed.arguments[0]}.")
    with ExitStack() as resources:
        with collecting_notes():  # Each line that uses these options gets their notes.
            asker = _Asker(command, function, ctx, typed.options, resources)
        tell_once = lru_cache(_NOTES_REMEMBERED)(tell)
        for line in _lines():
            try:
                with collecting_notes() as notes:
                    document = with_notes(asker.answer(line).document, notes)
                for text in notes:
                    tell_once(text)
            except OddsbookError as error:
                document = {"error": str(error)}
            except typer.TyperException as error:
                document = {"error": usage_error(error)}
            # `json` would take longer over 32 holds than the lookup does.
            sys.stdout.buffer.write(to_json(document) + b"\n")
            sys.stdout.buffer.flush()


class _Asker:
    """Asks a command's function the question on each line.

    Parsing options takes longer than a lookup, so each set of options is parsed only once.
    """

    def __init__(
        self,
        command: Command,
        function: Callable[..., Any],
        ctx: Any,
        usual: list[str],
        resources: ExitStack,
    ) -> None:
        self._command, self._function, self._ctx, self._usual = command, function, ctx, usual
        self._resources = resources
        self._prepared = lru_cache(_OPTION_SETS_KEPT)(self._prepare)
        required = [each for each in command.params if each.required]
        self._argument = str(required[0].name)
        # A required option, such as --dealer, may come with each line instead.
        stand_ins = [word for each in required[1:] for word in (each.opts[0], _PLACEHOLDER)]
        options = self._parsed(["--format", "json", *stand_ins, *usual])
        if options["output"] is not Format.JSON:
            raise InputError("--stdin answers in JSON. Leave out --format.")
        provided: dict[Callable[..., Any], Any] = {}
        arguments_for(function, options, provided, resources)  # Refuses a bad option at once.
        # The lines share a new Book, since that one has already given its notes on a game's name.
        [store] = (value for value in provided.values() if isinstance(value, Store))
        self._shared = {key: Book(store) for key in provided if isinstance(provided[key], Book)}

    def answer(self, line: bytes) -> Answer:
        if len(line) > MAX_LINE_BYTES:
            raise InputError(f"A line has at most {MAX_LINE_BYTES:,} bytes.")
        typed = self._command.sort_words(_words(line.decode("utf-8-sig", errors="replace")))
        if not (arguments := [*typed.arguments, *typed.rest[1:]]):
            raise InputError("This line has no question.")
        ask, notes_on_options = self._prepared(tuple(typed.options))
        noted(notes_on_options)
        answer: Answer = ask(**{self._argument: arguments})
        return answer

    def _prepare(self, words: tuple[str, ...]) -> tuple[Callable[..., Any], list[str]]:
        """Return the command's function with a line's options filled in, and their notes."""
        if flags := {"--db", "--format", "--help", "--stdin"}.intersection(words):
            raise InputError(f"{min(flags)} cannot be given in a line.")
        options = self._parsed([*self._usual, *words])
        with collecting_notes() as notes:
            arguments = arguments_for(self._function, options, dict(self._shared), self._resources)
        return partial(self._function, **arguments), notes

    def _parsed(self, words: list[str]) -> dict[str, Any]:
        ctx = self._command.make_context(
            self._ctx.info_name, [*words, "--", _PLACEHOLDER], self._ctx.parent, obj=self
        )
        options: dict[str, Any] = self._command.invoke(ctx)
        return options


def _lines() -> Iterator[bytes]:
    """Yield the lines of standard input. One that is too long is cut, and still counts as one."""
    read = partial(sys.stdin.buffer.readline, MAX_LINE_BYTES + 1)
    for line in iter(read, b""):
        rest = line
        while len(rest) > MAX_LINE_BYTES and not rest.endswith(b"\n"):
            rest = read()
        yield line


def _words(line: str) -> list[str]:
    if "'" not in line and '"' not in line:
        return line.split()
    with suppress(ValueError):
        return shlex.split(line)
    raise InputError("A quote is not closed.")
