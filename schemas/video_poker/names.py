"""Games' names as players say them, for Python and SQL alike: `9/6 jacks`, `NSUD`.

A name has a family (`double bonus`) and a variant (`10/7`, `full pay`). It settles on a game
only if it says the whole family or none of it, so `double bonus 10/6` is never taken for
Double Double Bonus 10/6.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from . import DEFAULT_GAME
from .paytable import Paytable

ABBREVIATIONS = {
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
FILLERS = {"and", "better", "not", "or", "pay", "poker", "so", "video", "wild"}
_ONLY_IF_SAID = {"reversible", "sequential"}
VARIANT_WORDS = {"apdw", "colorado", "full", "illinois", "nsud", "royal", *_ONLY_IF_SAID}
_FULL_PAY = {DEFAULT_GAME, "bonus-poker-8-5", "double-bonus-10-7", "joker-poker-kings-20-7"}
# On its own, this abbreviation is what players call the 9/6 game.
NICKNAMES = {"job": DEFAULT_GAME}


class GameName(NamedTuple):
    family: tuple[str, ...]
    """Sorted, as is the variant."""
    variant: tuple[str, ...]
    numbers: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join((*self.family, *self.variant, *self.numbers))


@lru_cache(maxsize=2048)
def read_name(text: str) -> GameName:
    tokens = re.findall(r"\d+|[^\W\d_]+", text.lower())
    expanded = (word for token in tokens for word in ABBREVIATIONS.get(token, token).split())
    words = [word for word in expanded if word not in FILLERS]
    return GameName(
        family=tuple(sorted(w for w in words if not w.isdigit() and w not in VARIANT_WORDS)),
        variant=tuple(sorted(VARIANT_WORDS.intersection(words))),
        numbers=tuple(word for word in words if word.isdigit()),
    )


def fits(asked: GameName, game: Paytable) -> bool:
    """Whether the name says something, and nothing that is false of the game."""
    return (
        any(asked)
        and Counter(asked.family) <= Counter(read_name(game.name).family)
        and set(asked.variant).issubset(_variant(game))
        and asked.numbers in _numbers(game)
    )


def likeliest(asked: GameName, fitting: Sequence[Paytable]) -> list[Paytable]:
    """Those of the fitting games that the name may mean. It settles on a game if that is one."""
    games = [game for game in fitting if asked.family in ((), read_name(game.name).family)]
    games = [game for game in games if _is_all_said(asked, game)] or games
    if len(games) > 1 and asked.family and asked.numbers:
        return [game for game in games if read_name(game.name).numbers == asked.numbers] or games
    return games


def settled_names(games: Sequence[Paytable]) -> dict[GameName, str]:
    """Every name that settles on one of the games, with that game's id."""
    fitting: dict[GameName, list[Paytable]] = defaultdict(list)
    for game in games:
        for name in filter(any, _names_of(game)):
            fitting[name].append(game)
    meant = {name: likeliest(name, each) if each[1:] else each for name, each in fitting.items()}
    return {name: each[0].id for name, each in meant.items() if len(each) == 1}


def _names_of(game: Paytable) -> Iterator[GameName]:
    words = _variant(game)
    variants = [some for size in range(len(words) + 1) for some in combinations(words, size)]
    families = dict.fromkeys([read_name(game.name).family, ()])
    return (GameName(*parts) for parts in product(families, variants, _numbers(game)))


def _is_all_said(asked: GameName, game: Paytable) -> bool:
    return _ONLY_IF_SAID.intersection(read_name(game.name).variant) <= set(asked.variant)


def _variant(game: Paytable) -> list[str]:
    return sorted({*read_name(game.name).variant, *["full"] * (game.id in _FULL_PAY)})


def _numbers(game: Paytable) -> list[tuple[str, ...]]:
    """The first numbers of its name. Deuces also go by a run of their pays: "16/10 deuces"."""
    named = read_name(game.name).numbers
    pays = tuple(str(line.pays[-1]) for line in game.lines) if game.deuces_wild else ()
    runs = (pays[at:end] for at, end in combinations(range(len(pays) + 1), 2) if end > at + 1)
    return list(dict.fromkeys([*(named[:count] for count in range(len(named) + 1)), *runs]))
