"""Reads a command's words before typer does, for what typer would refuse or take amiss.

Cards and amounts need no quotes (`--board 7h 4h 2c`), a whole number may be `10k`, and an option
that is given twice gets a note.
"""

import re
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from math import isfinite
from typing import Any, ClassVar, NamedTuple, TypeAlias

import typer
from typer.core import TyperCommand

from ...schemas.errors import InputError, quoted, warn
from ..reading.amounts import parse_count
from ..reading.cards import card_words
from .groups import PlainHelp

Trails: TypeAlias = Callable[[list[str], str], bool]
"""Given the arguments so far: is this word, which follows an option's cards, surely one of them?"""


class TypedWords(NamedTuple):
    options: list[str]
    """Each flag, followed by its value."""
    arguments: list[str]
    rest: list[str]
    """From a `--` on."""


class Command(PlainHelp, TyperCommand):
    trails: ClassVar[Trails]
    kinds: ClassVar[Mapping[str, object]]
    """The type of each option's value, by the option's name."""

    answer_lines: ClassVar[Callable[["Command", Any, list[str]], None] | None]
    """Takes over for `--stdin`. The words that it has parsed come with an `obj` in the context."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if ctx.resilient_parsing or ctx.obj:
            return super().parse_args(ctx, args)
        answer_lines = type(self).answer_lines
        if answer_lines and "--stdin" in args and not set(ctx.help_option_names) & set(args):
            answer_lines(self, ctx, args)
            raise typer.Exit
        typed = self.read(args)
        return super().parse_args(ctx, [*typed.options, *typed.arguments, *typed.rest])

    @cached_property
    def _by_flag(self) -> dict[str, Any]:
        return {flag: each for each in self.params for flag in (*each.opts, *each.secondary_opts)}

    @cached_property
    def _metavars(self) -> set[str | None]:
        return {each.metavar for each in self.params}

    def read(self, args: list[str]) -> TypedWords:
        options: list[str] = []
        arguments: list[str] = []
        given: dict[str, str] = {}
        words = deque(args)
        while words and words[0] != "--":
            flag, equals, value = (word := words.popleft()).partition("=")
            option = self._by_flag.get(flag) if word.startswith("--") else None
            if option is None and "AMOUNTS" in self._metavars and re.match(r"-[0-9.]", word):
                raise InputError(f"An amount cannot be negative, as {quoted(word)} is.")
            if option is None:
                (options if word.startswith("--") else arguments).append(word)
                continue
            typed = [word]
            if not (option.is_flag or equals or words):
                raise InputError(f"{flag} needs a value.")
            if not option.is_flag:
                value = self._checked(value if equals else words.popleft(), option.name, flag)
                if option.metavar == "CARDS":
                    value = self._with_loose_cards(flag + equals, value, words, arguments)
                if option.metavar == "AMOUNTS":
                    value = _with_loose_amounts(value, words, arguments)
                if _may_trail(option.metavar, words, arguments):
                    warn(f"{words[0]} is not read as part of {flag}. Use quotes if it is.")
                typed = [flag, value]
            said = " ".join(typed)
            if not option.multiple and given.get(option.name, said).lower() != said.lower():
                warn(f"{given[option.name]} is overruled by {said}, which comes later.")
            given[option.name] = said
            options += typed
        return TypedWords(options, arguments, list(words))

    def _with_loose_cards(
        self, flag: str, cards: str, words: deque[str], arguments: list[str]
    ) -> str:
        """Single cards that trail an option are its own if it has no `=`, and hands came first."""
        while _has_an_argument(words):
            if not type(self).trails(arguments, words[0]):
                if flag.endswith("=") or not _is_one_card(words[0]):
                    break
                if not arguments and not _is_one_card(cards):
                    break
                if not arguments:
                    raise InputError(f'Put the cards of {flag} in quotes: "{cards} {words[0]}".')
            cards += f" {words.popleft()}"
        return cards

    def _checked(self, value: str, name: str, flag: str) -> str:
        if self.kinds.get(name) is int:
            return str(parse_count(value, flag))
        if self.kinds.get(name) is float:
            with suppress(ValueError):
                if isfinite(float(value)) and "_" not in value:
                    return value
            raise InputError(f"{flag} takes a number, like 2.5, not {quoted(value)}.")
        return value


def _with_loose_amounts(amounts: str, words: deque[str], arguments: list[str]) -> str:
    """Add the numbers that follow an option to its list, as in `50 30 20` and `50, 30, 20`.

    Where no argument has come yet, the numbers after a whole list such as `50,30,20` or `700,300`
    are the arguments.
    """
    is_one_amount = re.fullmatch(r"\D?([0-9]{1,2}(,[0-9]{3})+|[^\s,;/]+(,0[0-9]{2})*),?", amounts)
    while words and re.match(r"[$€£¥]?\.?[0-9][0-9.,]*(k|m|bb|%)?,?$", words[0].lower()):
        if not (arguments or is_one_amount or amounts.endswith(",")):
            break
        amounts += f" {words.popleft()}"
    return amounts


def _has_an_argument(words: deque[str]) -> bool:
    return bool(words) and not words[0].startswith("-")


def _may_trail(metavar: str | None, words: deque[str], arguments: list[str]) -> bool:
    """Whether the next word might have been meant for the option before it."""
    if metavar not in ("CARD", "CARDS") or not _has_an_argument(words):
        return False
    return bool(arguments) or (metavar == "CARDS" and _is_one_card(words[0]))


def _is_one_card(word: str) -> bool:
    return bool(re.fullmatch("(10|[1-9atjqk])[cdhs]?", " ".join(card_words(word))))
