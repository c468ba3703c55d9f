"""Reads a command's words before typer does, for what typer would refuse or take amiss.

Cards and amounts need no quotes (`--board 7h 4h 2c`), a whole number may be `10k`, and an option
may not be given two values.
"""

import re
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from itertools import takewhile
from math import isfinite
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import typer
from typer.core import TyperCommand

from ...schemas.support.errors import InputError, quoted
from ..parsing.amounts import parse_count
from ..parsing.cards import card_words
from .groups import PlainHelp


def _is_one_card(word: str) -> bool:
    return bool(re.fullmatch("(10|[1-9atjqk])[cdhs]?", " ".join(card_words(word))))


class Takes(Enum):
    """Marks an option whose value people type as several words. It goes into the `Annotated`."""

    ONE_CARD = auto()
    CARDS = auto()
    AMOUNTS = auto()


class LooseCards(NamedTuple):
    """How a command tells the unquoted cards of an option from its own arguments."""

    are_whole: Callable[[list[str]], bool] = bool
    """Whether these arguments make a whole question, so that later cards need not be part of it."""
    belongs: Callable[[str], bool] = _is_one_card
    """Whether a word that follows an option's cards, and a whole question, is the option's."""


class TypedWords(NamedTuple):
    options: list[str]
    """Each flag, followed by its value."""
    arguments: list[str]
    rest: list[str]
    """From a `--` on."""


class Command(PlainHelp, TyperCommand):
    loose_cards: ClassVar[LooseCards]
    kinds: ClassVar[Mapping[str, object]]
    """By each option's name: its `Takes`, or else the type of its value."""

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

    def read(self, args: list[str]) -> TypedWords:
        options: list[str] = []
        arguments: list[str] = []
        given: dict[str, str] = {}
        words = deque(args)
        while words and words[0] != "--":
            flag, equals, value = (word := words.popleft()).partition("=")
            option = self._by_flag.get(flag) if word.startswith("--") else None
            if (
                option is None
                and Takes.AMOUNTS in self.kinds.values()
                and re.match(r"-[0-9.]", word)
            ):
                raise InputError(f"An amount cannot be negative, as {quoted(word)} is.")
            if option is None:
                (options if word.startswith("--") else arguments).append(word)
                continue
            typed = [word]
            if not (option.is_flag or equals or words):
                raise InputError(f"{flag} needs a value.")
            if not option.is_flag:
                value = self._checked(value if equals else words.popleft(), option.name, flag)
                kind = self.kinds.get(option.name)
                if kind is Takes.CARDS:
                    value = self._with_loose_cards(flag + equals, value, words, arguments)
                if kind is Takes.AMOUNTS:
                    value = _with_loose_amounts(value, words, arguments)
                if kind in (Takes.ONE_CARD, Takes.CARDS) and _has_an_argument(words):
                    self._check_next_word(flag, kind is Takes.CARDS, words, arguments)
                typed = [flag, value]
            said = " ".join(typed)
            if not option.multiple and given.get(option.name, said).lower() != said.lower():
                raise InputError(f"Give {given[option.name]} or {said}, not both.")
            given[option.name] = said
            options += typed
        return TypedWords(options, arguments, list(words))

    def _with_loose_cards(
        self, flag: str, cards: str, words: deque[str], arguments: list[str]
    ) -> str:
        """Single cards that trail an option are its own if it has no `=`, and hands came first."""
        loose = self.loose_cards
        while _has_an_argument(words):
            if not (loose.are_whole(arguments) and loose.belongs(words[0])):
                if flag.endswith("=") or not _is_one_card(words[0]):
                    break
                if not arguments and not _is_one_card(cards):
                    break
                if not arguments:
                    raise InputError(f'Put the cards of {flag} in quotes: "{cards} {words[0]}".')
            cards += f" {words.popleft()}"
        return cards

    def _check_next_word(
        self, flag: str, takes_several: bool, words: deque[str], arguments: list[str]
    ) -> None:
        """Refuse cards after an option's value that are as likely the option's as arguments."""
        word, *later = takewhile(lambda each: not each.startswith("-"), words)
        if arguments:
            could_be_its_own = re.fullmatch("((10|[2-9atjqk])[cdhs])+", "".join(card_words(word)))
            is_doubtful = bool(could_be_its_own or not takes_several)
        else:
            is_doubtful = takes_several and _is_one_card(word)
        if is_doubtful and self.loose_cards.are_whole(arguments or later):
            if_so = "put its cards in one pair of quotes" if takes_several else "give only one card"
            raise InputError(
                f"Is {quoted(word)} part of {flag}? If so, {if_so}. If not, put it before {flag}."
            )

    def _checked(self, value: str, name: str, flag: str) -> str:
        if self.kinds.get(name) is Path and not value:  # As from a shell variable that is not set.
            raise InputError(f"{flag} needs a path, and is empty.")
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
