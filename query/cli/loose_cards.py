"""Lets an option that takes cards be typed without quotes: `--board 7h 4h 2c`."""

import re
from typing import Any

from typer.core import TyperCommand

from ...schemas.errors import InputError

_ONE_CARD = re.compile(r"(10|[1-9atjqk])[cdhs♣♦♥♠♧♢♡♤]?\W*", re.IGNORECASE)


class LooseCardsCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        flags = (each.opts[0] for each in self.params if each.metavar == "CARDS")
        options = [flag for flag in flags if flag.startswith("--")]
        return super().parse_args(ctx, _with_cards_joined(args, options))


def _with_cards_joined(args: list[str], options: list[str]) -> list[str]:
    """Cards that trail an option are its own, provided that the hands came before it."""
    joined: list[str] = []
    for argument in args:
        trails = len(joined) > 1 and joined[-2] in options and _ONE_CARD.fullmatch(argument)
        if trails and not args[0].startswith("-"):
            joined[-1] += f" {argument}"
        elif trails and _ONE_CARD.fullmatch(joined[-1]):
            raise InputError(f'Put the cards of {joined[-2]} in quotes: "{joined[-1]} {argument}".')
        else:
            joined.append(argument)
    return joined
