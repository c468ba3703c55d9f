"""Finds a game from its name as players say it: `9/6 jacks`, `DDB 9/6`, `NSUD`.

A name has a family (`double bonus`) and a variant (`10/7`, `full pay`). It settles on a game
only if it says the whole family or none of it, so `double bonus 10/6` is never taken for
Double Double Bonus 10/6.
"""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from ....schemas.errors import InputError, listed, quoted
from ....schemas.video_poker import DEFAULT_GAME
from ....schemas.video_poker.paytable import Paytable

_ABBREVIATIONS = {
    "job": "jacks",
    "jb": "jacks",
    "tob": "tens",
    "bp": "bonus",
    "bpd": "bonus deluxe",
    "bdlx": "bonus deluxe",
    "db": "double bonus",
    "ddb": "double double bonus",
    "tdb": "triple double bonus",
    "tbp": "triple bonus plus",
    "sdb": "super double bonus",
    "sddb": "super double double bonus",
    "aa": "all american",
    "dw": "deuces",
    "bdw": "bonus deuces",
    "dbdw": "double bonus deuces",
    "fp": "full",
    "fullpay": "full",
    "fpdw": "full deuces",
    "fpjob": "full jacks",
    "ugly": "nsud",
    "ducks": "deuces",
    "jokers": "joker",
}
_FILLERS = {"and", "better", "not", "or", "pay", "poker", "so", "video", "wild"}
_ONLY_IF_SAID = {"reversible", "sequential"}
_VARIANT_WORDS = {"apdw", "colorado", "full", "illinois", "nsud", "royal", *_ONLY_IF_SAID}
_FULL_PAY = {DEFAULT_GAME, "bonus-poker-8-5", "double-bonus-10-7", "joker-poker-kings-20-7"}
# On its own, this abbreviation is what players call the 9/6 game.
_NICKNAMES = {"job": DEFAULT_GAME}


class _Name(NamedTuple):
    family: Counter[str]
    variant: set[str]
    numbers: list[str]


def find_game(text: str, games: Sequence[Paytable]) -> Paytable:
    """The one game that `text` names. An error lists the candidates or suggests one."""
    spelling = text.strip().lower()
    spelling = _NICKNAMES.get(spelling, spelling)
    for attribute in ("id", "name"):
        exact = [game for game in games if getattr(game, attribute).lower() == spelling]
        if len(exact) == 1:
            return exact[0]
    asked, fitting = _read(text), games_fitting(text, games)
    whole = [game for game in fitting if _read(game.name).family == asked.family]
    candidates = whole if asked.family else fitting
    candidates = [game for game in candidates if _is_all_said(asked, game)] or candidates
    if len(candidates) > 1 and asked.numbers:
        named = [game for game in candidates if _read(game.name).numbers == asked.numbers]
        candidates = named if asked.family and named else candidates
    if len(candidates) == 1:
        return candidates[0]
    if len(ids := [game.id for game in candidates or fitting]) > 1:
        raise InputError(f"{quoted(text)} fits {len(ids)} games. Choose {listed(ids)}.")
    raise InputError(f"There is no game {quoted(text)}. Did you mean {ids[0]}?")


def games_fitting(text: str, games: Sequence[Paytable]) -> list[Paytable]:
    """Every game of which `text` says nothing false. There is at least one, or an error."""
    asked = _read(text)
    fitting = [game for game in games if game.id.lower() == text.strip().lower()]
    fitting = fitting or [game for game in games if any(asked) and _fits(asked, game)]
    if not fitting:
        raise InputError(f"There is no game {quoted(text)}. {_hint(text, games)}")
    return fitting


def _is_all_said(asked: _Name, game: Paytable) -> bool:
    return _read(game.name).variant & _ONLY_IF_SAID <= asked.variant


@lru_cache(maxsize=2048)
def _read(text: str) -> _Name:
    tokens = re.findall(r"\d+|[^\W\d_]+", text.lower())
    expanded = (word for token in tokens for word in _ABBREVIATIONS.get(token, token).split())
    words = [word for word in expanded if word not in _FILLERS]
    return _Name(
        family=Counter(w for w in words if not w.isdigit() and w not in _VARIANT_WORDS),
        variant=_VARIANT_WORDS.intersection(words),
        numbers=[word for word in words if word.isdigit()],
    )


def _fits(asked: _Name, game: Paytable) -> bool:
    name = _read(game.name)
    variant = name.variant | ({"full"} if game.id in _FULL_PAY else set())
    # Deuces games are known by their pays as well as by their nicknames: "16/10 deuces".
    pays = [str(line.pays[-1]) for line in game.lines] if game.deuces_wild else []
    return (
        asked.family <= name.family
        and asked.variant <= variant
        and (name.numbers[: len(asked.numbers)] == asked.numbers or _has_run(pays, asked.numbers))
    )


def _has_run(numbers: list[str], run: list[str]) -> bool:
    return len(run) > 1 and any(numbers[at : at + len(run)] == run for at in range(len(numbers)))


def _hint(text: str, games: Sequence[Paytable]) -> str:
    """Suggest the games that fit once typos are mended, or else the family's other variants."""
    vocabulary = {word for game in games for word in re.findall(r"[^\W\d_]+", game.name.lower())}
    vocabulary.update(_ABBREVIATIONS, _FILLERS)

    def mended(word: re.Match[str]) -> str:
        return next(iter(get_close_matches(word[0], sorted(vocabulary), n=1)), word[0])

    asked = _read(re.sub(r"[^\W\d_]+", mended, text.lower()[:200]))
    family = [game for game in games if _read(game.name).family == asked.family]
    fitting = [game for game in family or games if any(asked) and _fits(asked, game)]
    if ids := [game.id for game in fitting or family]:
        return f"Did you mean {listed(ids)}?"
    return "`oddsbook vp games` lists them all."
