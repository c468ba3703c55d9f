"""Reads a command's words before typer does, for what typer would refuse or take amiss.

Cards need no quotes (`--board 7h 4h 2c`), a whole number may be `10k`, and an option that is given
twice gets a note.
"""

import re
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from math import isfinite
from typing import Any, ClassVar, TypeAlias

from typer.core import TyperCommand

from ...schemas.errors import InputError, quoted, warn
from ..reading.amounts import parse_count
from ..reading.cards import card_words
from .groups import PlainHelp

Trails: TypeAlias = Callable[[list[str], str], bool]
"""Given the arguments so far: is this word, which follows an option's cards, surely one of them?"""



class Command(PlainHelp, TyperCommand):
    trails: ClassVar[Trails]
    kinds: ClassVar[Mapping[str, object]]
    """The type of each option's value, by the option's name."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return super().parse_args(ctx, args if ctx.resilient_parsing else self._read(args))

    def _read(self, args: list[str]) -> list[str]:
        options = {flag: p for p in self.params for flag in (*p.opts, *p.secondary_opts)}
        read: list[str] = []
        arguments: list[str] = []
        given: dict[str, str] = {}
        words = deque(args)
        while words and words[0] != "--":
            flag, equals, value = (word := words.popleft()).partition("=")
            option: Any = options.get(flag) if word.startswith("--") else None
            if option is None:
                arguments += [] if word.startswith("--") else [word]
                read.append(word)
                continue
            typed = [word]
            if not option.is_flag and (equals or words):
                value = self._checked(value if equals else words.popleft(), option.name, flag)
                if option.metavar == "CARDS":
                    value = self._with_loose_cards(flag + equals, value, words, arguments)
                if _may_trail(option.metavar, words, arguments):
                    warn(f"{words[0]} is not read as part of {flag}. Use quotes if it is.")
                typed = [flag, value]
            said = " ".join(typed)
            if not option.multiple and given.get(option.name, said).lower() != said.lower():
                warn(f"{given[option.name]} is overruled by {said}, which comes later.")
            given[option.name] = said
            read += typed
        return [*read, *words]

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


def _has_an_argument(words: deque[str]) -> bool:
    return bool(words) and not words[0].startswith("-")




def _may_trail(metavar: str | None, words: deque[str], arguments: list[str]) -> bool:
    """Whether the next word might have been meant for the option before it."""
    if metavar not in ("CARD", "CARDS") or not _has_an_argument(words):
        return False
    return bool(arguments) or (metavar == "CARDS" and _is_one_card(words[0]))


def _is_one_card(word: str) -> bool:
    return bool(re.fullmatch("(10|[1-9atjqk])[cdhs]?", " ".join(card_words(word))))
