"""Groups a command's arguments into players, each with a hand, a range or a range's file."""

import re
from contextlib import suppress
from pathlib import Path

from ....schemas.holdem.model.range_notation import CARD
from ....schemas.support.errors import InputError, quoted
from ...parsing.cards import card_words

_VERSUS = re.compile(r"\b(?:versus|vs|v)\b\.?", re.IGNORECASE)


def text_or_file(typed: str) -> str | Path:
    """Return a typed range as it is, or the path in `@FILE`. No range starts with an @."""
    return Path(typed.strip()[1:]) if typed.lstrip().startswith("@") else typed


def is_one_card(text: str) -> bool:
    """Say whether a text is half of a hand, such as `Ah` or `10♠`."""
    return re.fullmatch(f"{CARD}|joker", " ".join(card_words(text))) is not None


def has_two_players(arguments: list[str]) -> bool:
    """Say whether some arguments already give two players a whole hand or a range each."""
    with suppress(InputError):
        return sum(not is_one_card(player) for player in split_players(arguments)) > 1
    return False


def split_players(arguments: list[str]) -> list[str]:
    """Return one text for each player. Where "vs" is used, nothing else separates them."""
    whole = " ".join(arguments)
    words = arguments if len(arguments) > 1 else whole.split(" ")
    parted = " ".join(w if w.startswith("@") else _VERSUS.sub("\0", w) for w in words)
    if parted != whole:
        return parted.split("\0")
    if len(arguments) == 1:  # The whole question is in one pair of quotes.
        arguments = whole.split()
        if len(arguments) > 2 and not all(map(is_one_card, arguments)):
            raise InputError(f'Is {quoted(whole)} one range or several? Put "vs" between players.')
    players: list[str] = []
    for argument in map(str.strip, arguments):
        # Jk is a joker beside a loose card, and king-jack by itself.
        is_a_card = is_one_card(argument) or argument.lower() == "jk"
        is_a_size = len(players) > 1 and re.fullmatch(r"\([\d.]+%?\)", argument)
        if players and (
            players[-1].endswith(",") or is_a_size or (is_one_card(players[-1]) and is_a_card)
        ):
            players[-1] += f" {argument}"
        else:
            players.append(argument)
    if len(players) == 1 and "," in whole:
        raise InputError('Equity needs two players, and commas join one range. Put "vs" between.')
    return players
