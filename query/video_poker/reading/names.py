"""Finds the game that a name means, or says why it cannot."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from ....schemas.errors import InputError, listed, quoted
from ....schemas.video_poker.names import (
    ABBREVIATIONS,
    FILLERS,
    NICKNAMES,
    fits,
    likeliest,
    read_name,
)
from ....schemas.video_poker.paytable import Paytable


def find_game(text: str, games: Sequence[Paytable]) -> Paytable:
    """The one game that `text` names. An error lists the candidates or suggests one."""
    spelling = text.strip().lower()
    spelling = NICKNAMES.get(spelling, spelling)
    for attribute in ("id", "name"):
        exact = [game for game in games if getattr(game, attribute).lower() == spelling]
        if len(exact) == 1:
            return exact[0]
    fitting = games_fitting(text, games)
    candidates = likeliest(read_name(text), fitting)
    if len(candidates) == 1:
        return candidates[0]
    if len(ids := [game.id for game in candidates or fitting]) > 1:
        raise InputError(f"{quoted(text)} fits {len(ids)} games. Choose {listed(ids)}.")
    raise InputError(f"There is no game {quoted(text)}. Did you mean {ids[0]}?")


def games_fitting(text: str, games: Sequence[Paytable]) -> list[Paytable]:
    """Every game of which `text` says nothing false. There is at least one, or an error."""
    fitting = [game for game in games if game.id.lower() == text.strip().lower()]
    fitting = fitting or [game for game in games if fits(read_name(text), game)]
    if not fitting:
        raise InputError(f"There is no game {quoted(text)}. {_hint(text, games)}")
    return fitting


def _hint(text: str, games: Sequence[Paytable]) -> str:
    """Suggest the games that fit once typos are mended, or else the family's other variants."""
    vocabulary = {word for game in games for word in re.findall(r"[^\W\d_]+", game.name.lower())}
    vocabulary.update(ABBREVIATIONS, FILLERS)

    def mended(word: re.Match[str]) -> str:
        return next(iter(get_close_matches(word[0], sorted(vocabulary), n=1)), word[0])

    asked = read_name(re.sub(r"[^\W\d_]+", mended, text.lower()[:200]))
    family = [game for game in games if read_name(game.name).family == asked.family]
    fitting = [game for game in family or games if fits(asked, game)]
    if ids := [game.id for game in fitting or family]:
        return f"Did you mean {listed(ids)}?"
    return "`oddsbook vp games` lists them all."
