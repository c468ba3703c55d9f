"""Sorts a command's words into options and arguments, before typer parses them.

typer gives each option one word, and lets a repeated option overrule the earlier one. People type
otherwise, so this step does three things first:

- It joins an option's unquoted cards or amounts into one value, as in `--board 7h 4h 2c`. A word
  that could as well be the option's as the command's is refused.
- It parses counts such as `10k`, and refuses numbers such as `nan`.
- It refuses an option that is given two different values.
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

_ONE_CARD = "(10|[1-9atjqk])[cdhs]?"
_SUITED_CARDS = "((10|[2-9atjqk])[cdhs])+"
_AMOUNT = r"[$€£¥]?\.?[0-9][0-9.,]*(k|m|bb|%)?,?"
_NEGATIVE_AMOUNT = r"-[0-9.]"
_ONE_AMOUNT_NOT_A_LIST = r"\D?([0-9]{1,2}(,[0-9]{3})+|[^\s,;/]+(,0[0-9]{2})*),?"
"""Matches `50`, `1,500` and `250,000`, but not the lists `50,30,20` and `700,300`."""


def _is_one_card(word: str) -> bool:
    return bool(re.fullmatch(_ONE_CARD, " ".join(card_words(word))))


class Takes(Enum):
    """Marks an option whose value is cards or amounts. Put it in the option's `Annotated`."""

    ONE_CARD = auto()
    CARDS = auto()
    AMOUNTS = auto()


class LooseCards(NamedTuple):
    """How a command tells an option's unquoted cards from the command's own arguments."""

    are_whole: Callable[[list[str]], bool] = bool
    """Tells whether some arguments already make a whole question."""
    belongs: Callable[[str], bool] = _is_one_card
    """Tells whether a word after an option's cards is another, once the question is whole."""


class TypedWords(NamedTuple):
    """A command's words, sorted by what they are."""

    options: list[str]
    """Each flag, followed by its value as one word."""
    arguments: list[str]
    rest: list[str]
    """A `--` and all the words after it."""


class Command(PlainHelp, TyperCommand):
    """A typer command that sorts its words first. `command()` makes a subclass for each."""

    loose_cards: ClassVar[LooseCards]
    kinds: ClassVar[Mapping[str, object]]
    """Each option's `Takes`, or else the type of its value, by the option's name."""
    function: ClassVar[Callable[..., Any]]
    """The function that `command()` made this command of."""
    answer_lines: ClassVar[Callable[["Command", Any, list[str]], None] | None]
    """The function that runs in the command's place for `--stdin`, if it has that option."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        is_sorted_already = ctx.obj is not None  # `line_by_line` marks its own calls so.
        if is_sorted_already or ctx.resilient_parsing:
            return super().parse_args(ctx, args)
        answer_lines = type(self).answer_lines
        if answer_lines and "--stdin" in args and not set(ctx.help_option_names) & set(args):
            answer_lines(self, ctx, args)
            raise typer.Exit
        typed = self.sort_words(args)
        return super().parse_args(ctx, [*typed.options, *typed.arguments, *typed.rest])

    def sort_words(self, words: list[str]) -> TypedWords:
        return _WordSorter(self, words).sort()

    @cached_property
    def options_by_flag(self) -> dict[str, Any]:
        return {flag: each for each in self.params for flag in (*each.opts, *each.secondary_opts)}


class _WordSorter:
    """Goes once through a command's words, from left to right."""

    def __init__(self, command: Command, words: list[str]) -> None:
        self._command = command
        self._unread = deque(words)
        self._options: list[str] = []
        self._arguments: list[str] = []
        self._as_given: dict[str, str] = {}
        """Each option so far, by its name, as it was typed: `--decks 2`."""

    def sort(self) -> TypedWords:
        while self._unread and self._unread[0] != "--":
            word = self._unread.popleft()
            if not word.startswith("--"):
                self._add_argument(word)
            elif option := self._command.options_by_flag.get(word.partition("=")[0]):
                self._add_option(option, [word] if option.is_flag else self._valued(option, word))
            else:
                self._options.append(word)  # typer refuses it, and suggests a known flag.
        return TypedWords(self._options, self._arguments, list(self._unread))

    def _add_argument(self, word: str) -> None:
        if Takes.AMOUNTS in self._command.kinds.values() and re.match(_NEGATIVE_AMOUNT, word):
            raise InputError(f"An amount cannot be negative, as {quoted(word)} is.")
        self._arguments.append(word)

    def _add_option(self, option: Any, words: list[str]) -> None:
        now = " ".join(words)
        earlier = self._as_given.get(option.name, now)
        if not option.multiple and earlier.lower() != now.lower():
            raise InputError(f"Give {earlier} or {now}, not both.")
        self._as_given[option.name] = now
        self._options += words

    def _valued(self, option: Any, word: str) -> list[str]:
        """Return an option's flag and its whole value, which may take further words."""
        flag, equals, value = word.partition("=")
        if not equals:
            if not self._unread:
                raise InputError(f"{flag} needs a value.")
            value = self._unread.popleft()
        kind = self._command.kinds.get(option.name)
        if kind is Takes.AMOUNTS:
            value = self._with_more_amounts(value)
        if kind is Takes.CARDS:
            value = self._with_more_cards(flag, value, has_equals=bool(equals))
        if kind in (Takes.ONE_CARD, Takes.CARDS) and self._next_is_no_flag():
            self._refuse_doubtful_cards(flag, takes_several=kind is Takes.CARDS)
        return [flag, _checked(value, kind, flag)]

    def _with_more_amounts(self, amounts: str) -> str:
        """Add the numbers that follow an option to its value, as in `50 30 20` and `50, 30, 20`.

        After a whole list such as `50,30,20`, they are the command's arguments if it has none yet.
        """
        starts_with_one_amount = re.fullmatch(_ONE_AMOUNT_NOT_A_LIST, amounts)
        while self._unread and re.fullmatch(_AMOUNT, self._unread[0].lower()):
            if not (self._arguments or starts_with_one_amount or amounts.endswith(",")):
                break
            amounts += f" {self._unread.popleft()}"
        return amounts

    def _with_more_cards(self, flag: str, cards: str, *, has_equals: bool) -> str:
        """Add the cards that follow an option to its value, if the command's own came first."""
        loose = self._command.loose_cards
        while self._next_is_no_flag():
            word = self._unread[0]
            follows_a_whole_question = loose.are_whole(self._arguments) and loose.belongs(word)
            is_a_single_card = not has_equals and _is_one_card(word)
            if follows_a_whole_question or (is_a_single_card and self._arguments):
                cards += f" {self._unread.popleft()}"
            elif is_a_single_card and _is_one_card(cards):
                # In `--seen 5 4 10 2`, nothing says where the hand starts.
                raise InputError(f'Put the cards of {flag} in quotes: "{cards} {word}".')
            else:
                break
        return cards

    def _refuse_doubtful_cards(self, flag: str, *, takes_several: bool) -> None:
        """Raise `InputError` if it is unclear whether the next word is one more card of `flag`.

        The word could instead be one of the command's own arguments. `takes_several` says whether
        the option takes more than one card.
        """
        word, *later = takewhile(lambda each: not each.startswith("-"), self._unread)
        if self._arguments:
            is_suited_cards = re.fullmatch(_SUITED_CARDS, "".join(card_words(word))) is not None
            may_be_the_option_s = is_suited_cards or not takes_several
        else:
            may_be_the_option_s = takes_several and _is_one_card(word)
        if may_be_the_option_s and self._command.loose_cards.are_whole(self._arguments or later):
            if_so = "put its cards in one pair of quotes" if takes_several else "give only one card"
            raise InputError(
                f"Is {quoted(word)} part of {flag}? If so, {if_so}. If not, put it before {flag}."
            )

    def _next_is_no_flag(self) -> bool:
        return bool(self._unread) and not self._unread[0].startswith("-")


def _checked(value: str, kind: object, flag: str) -> str:
    """Return an option's value in a form that typer reads rightly as a path or a number."""
    if kind is Path and not value:  # A shell variable that is not set gives this.
        raise InputError(f"{flag} needs a path, and is empty.")
    if kind is int:
        return str(parse_count(value, flag))
    if kind is float:
        with suppress(ValueError):
            if isfinite(float(value)) and "_" not in value:
                return value
        raise InputError(f"{flag} takes a number, like 2.5, not {quoted(value)}.")
    return value
