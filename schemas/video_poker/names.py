"""Games' names as players say them, for Python and SQL alike: `9/6 jacks`, `NSUD`.

A name has a family (`double bonus`) and a variant (`10/7`, `full pay`). It settles on a game
only if it says the whole family or none of it, so `double bonus 10/6` is never taken for
Double Double Bonus 10/6.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product, starmap
from typing import NamedTuple

from . import DEFAULT_GAME
from .families import FAMILIES, FAMILY_FILE, GameFamily, pays_by_line
from .layout import ADDED_GAMES
from .paytable import Paytable

_ALIASES = [(alias.lower(), family) for family in FAMILIES for alias in family.aliases]
ABBREVIATIONS = {
    **{alias: family.name.lower() for alias, family in _ALIASES if " " not in alias},
    "fp": "full",
    "fullpay": "full",
    "fpdw": "full deuces",
    "fpjob": "full jacks",
    "jokers": "joker",
    "not": "nsud",
    "nsu": "nsud",
    "airport": "illinois",
    "pnsu": "illinois",
}
FILLERS = {"and", "better", "or", "pay", "poker", "so", "video", "wild"}
_ONLY_IF_SAID = {"reversible", "sequential"}
VARIANT_WORDS = {
    *("apdw", "colorado", "illinois", "nsud", "royal", *_ONLY_IF_SAID),
    *(word for words in FAMILY_FILE["variants"].values() for word in words),
}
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


def family_called(asked: GameName) -> GameFamily | None:
    """The family whose whole name or alias it says."""
    for family in _families_by_words().get(asked.family, ()):
        if set(read_name(family.name).variant).issubset(asked.variant):
            return family
    return None


def family_of(game: Paytable) -> GameFamily | None:
    return family_called(read_name(game.name))


def fits(asked: GameName, game: Paytable) -> bool:
    """Whether the name says something, and nothing that is false of the game."""
    return (
        any(asked)
        and any(Counter(asked.family) <= Counter(words) for words in _family_words(game))
        and _is_its_variant(asked, game)
        and asked.numbers in _numbers(game, with_family=bool(asked.family))
    )


def is_its_family(asked: GameName, game: Paytable) -> bool:
    """Whether the name says the game's whole family, or none."""
    is_all_said = family_of(game) in (None, family_called(asked))
    return not asked.family or (asked.family in _family_words(game) and is_all_said)


def likeliest(asked: GameName, fitting: Sequence[Paytable]) -> list[Paytable]:
    """Those of the fitting games that the name may mean. It settles on a game if that is one."""
    games = [game for game in fitting if is_its_family(asked, game)]
    games = [game for game in games if not _is_rare(asked, game)] or games
    if len(games) > 1 and asked.family and asked.numbers:
        named = [(game, read_name(game.name).numbers) for game in games]
        whole = [game for game, numbers in named if numbers == asked.numbers]
        begun = [game for game, numbers in named if _begins(asked.numbers, numbers)]
        return whole or begun or games
    return games


def settled_names(games: Sequence[Paytable]) -> dict[GameName, str]:
    """Every name that settles on one of the games, with that game's id."""
    fitting: dict[GameName, list[Paytable]] = defaultdict(list)
    for game in games:
        for name in filter(any, _names_of(game)):
            fitting[name].append(game)
    meant = {name: likeliest(name, each) for name, each in fitting.items()}
    return {name: each[0].id for name, each in meant.items() if len(each) == 1}


def name_parts(game: Paytable) -> dict[str, object]:
    """What `fits` and `is_its_family` go by, for the site's search."""
    return {
        "families": _family_words(game),
        "variant": _variant(game),
        "numbers": list(map(" ".join, _numbers(game, with_family=False))),
        "familyNumbers": list(map(" ".join, _numbers(game, with_family=True))),
    }


@cache
def _families_by_words() -> dict[tuple[str, ...], list[GameFamily]]:
    families = defaultdict(list)
    for family in FAMILIES:
        for words in _words_of(family):
            families[words].append(family)
    return dict(families)


@cache
def _words_of(family: GameFamily) -> list[tuple[str, ...]]:
    return list(dict.fromkeys(read_name(name).family for name in (family.name, *family.aliases)))


def _family_words(game: Paytable) -> list[tuple[str, ...]]:
    family = family_of(game)
    return _words_of(family) if family else [read_name(game.name).family]


def _names_of(game: Paytable) -> Iterator[GameName]:
    words = _variant(game)
    variants = [some for size in range(len(words) + 1) for some in combinations(words, size)]
    for family in dict.fromkeys([*_family_words(game), ()]):
        names = product([family], variants, _numbers(game, with_family=bool(family)))
        yield from (name for name in starmap(GameName, names) if _is_its_variant(name, game))


def _is_its_variant(asked: GameName, game: Paytable) -> bool:
    """Ugly ducks are one game, and not so ugly ducks another."""
    said, words = set(asked.variant), _variant(game)
    is_negated = "ugly" in said and "nsud" in words and "nsud" not in said
    return said.issubset(words) and not is_negated


def _begins(numbers: tuple[str, ...], start: tuple[str, ...]) -> bool:
    return bool(start) and numbers[: len(start)] == start


def _is_rare(asked: GameName, game: Paytable) -> bool:
    """Whether any other game that fits is the likelier. Bare numbers keep their first meaning."""
    if not _ONLY_IF_SAID.intersection(read_name(game.name).variant).issubset(asked.variant):
        return True
    return game.id in (FAMILY_FILE["rare"] if asked.family else ADDED_GAMES)


def _variant(game: Paytable) -> list[str]:
    return sorted({*read_name(game.name).variant, *FAMILY_FILE["variants"].get(game.id, ())})


def _numbers(game: Paytable, *, with_family: bool) -> list[tuple[str, ...]]:
    """The first numbers of its name, or the pays that its family goes by.

    Deuces also go by any run of their pays: "16/10 deuces".
    """
    named, pays = read_name(game.name).numbers, {k: str(v) for k, v in pays_by_line(game).items()}
    found = [named[:count] for count in range(len(named) + 1)]
    if game.deuces_wild:
        ends = combinations(range(len(pays) + 1), 2)
        found += (tuple(pays.values())[at:end] for at, end in ends if end > at + 1)
    if with_family and (family := family_of(game)) and family.has(game):
        numbers = (tuple(map(pays.__getitem__, lines)) for lines in family.numberings)
        found += (each[:count] for each in numbers for count in range(2, len(each) + 1))
    return list(dict.fromkeys(found))
