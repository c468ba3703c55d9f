"""Games' names as players say them, for Python and SQL alike: `9/6 jacks`, `NSUD`.

A name has a family (`double bonus`) and a variant (`10/7`, `full pay`). It settles on a game
only if it says the whole family or none of it, so `double bonus 10/6` is never taken for
Double Double Bonus 10/6. Its numbers must be a game's own name, or fit just one of the family's
schedules, whether the others are stored or not.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import chain, combinations, product, starmap

from ...support.exact_numbers import write_number
from .families import FAMILIES, FAMILY_FILE, GameFamily, pays_by_line
from .name_grammar import GameName, parse_name
from .paytable import Paytable
from .stock_games import stock_ids

_OPTIONAL = {"better": {"jacks", "kings", "pair", "tens"}, "wild": {"deuces", "joker"}}
"""The words that a name may leave out. It may add one to a family that has any of its partners."""
_FEWEST_WITH_NO_FAMILY = 3
_ONLY_IF_SAID = {"reversible", "sequential"}
"""A game that has one of these words is the less likely one unless the name has it too."""


@lru_cache(maxsize=4096)
def family_called(asked: GameName) -> GameFamily | None:
    """The family whose whole name or alias it says."""
    for family in _families_by_words().get(asked.family, ()):
        if set(parse_name(family.name).variant).issubset(asked.variant):
            return family
    return None


def family_of(game: Paytable) -> GameFamily | None:
    return family_called(parse_name(game.name))


def fits(asked: GameName, game: Paytable) -> bool:
    """Whether the name says something, and nothing that is false of the game."""
    return (
        any(asked)
        and any(Counter(asked.family) <= Counter(words) for words in _family_words(game))
        and set(asked.variant).issubset(_variant(game))
        and asked.numbers in _numbers(game)
    )


def is_its_family(asked: GameName, game: Paytable) -> bool:
    """Whether the name says the game's whole family, or none."""
    is_all_said = family_of(game) in (None, family_called(asked))
    return not asked.family or (asked.family in _family_words(game) and is_all_said)


def likeliest(asked: GameName, fitting: Sequence[Paytable]) -> list[Paytable]:
    """Return those of the fitting games that the name may mean."""
    games = [game for game in fitting if is_its_family(asked, game)]
    games = [game for game in games if not _is_rare(asked, game)] or games
    if len(games) > 1 and asked.family and asked.numbers:
        named = [game for game in games if _is_named(asked, game)]
        whole = [game for game in named if parse_name(game.name).numbers == asked.numbers]
        return whole or named or games
    return games


def settled(asked: GameName, fitting: Sequence[Paytable]) -> Paytable | None:
    """Return the one of the fitting games that the name means, if no schedule is as likely."""
    games = likeliest(asked, fitting)
    if len(games) != 1 or not says_enough(asked):
        return None
    game, family = games[0], family_called(asked)
    if _picks_a_variant(asked) or not asked.numbers:
        return game
    if asked.family and (family is None or _is_named(asked, game)):
        return game
    return game if _is_the_only_schedule(game, _glasses(family).get(asked.numbers, ())) else None


def says_enough(asked: GameName) -> bool:
    """Whether a name can mean one game. Two bare numbers could be of any family, known or not."""
    has_numbers = len(asked.numbers) >= _FEWEST_WITH_NO_FAMILY
    return bool(asked.family) or _picks_a_variant(asked) or has_numbers


def settled_names(games: Sequence[Paytable]) -> dict[GameName, str]:
    """Return every name that settles on one of the games, with that game's id."""
    fitting: dict[GameName, list[Paytable]] = defaultdict(list)
    for game in games:
        for name in filter(says_enough, _names_of(game)):
            fitting[name].append(game)
    return {name: meant.id for name, each in fitting.items() if (meant := settled(name, each))}


def name_parts(game: Paytable) -> dict[str, object]:
    """What `fits` and `is_its_family` go by, for the site's search."""
    return {
        "families": _family_words(game),
        "variant": _variant(game),
        "numbers": list(map(" ".join, _numbers(game))),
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
    names = family.name, *family.aliases
    return list(dict.fromkeys(words for name in names for words in _wordings(name)))


@lru_cache(maxsize=2048)
def _wordings(name: str) -> list[tuple[str, ...]]:
    """Return the words of a name's family, with and without those that are optional."""
    words = parse_name(name).family
    needed = [word for word in words if word not in _OPTIONAL] or list(words)
    extra = [word for word, partners in _OPTIONAL.items() if word in words or partners & {*words}]
    return [tuple(sorted([*needed, *some])) for some in _subsets(extra)]


def _subsets(words: Sequence[str]) -> list[tuple[str, ...]]:
    return [some for size in range(len(words) + 1) for some in combinations(words, size)]


def _family_words(game: Paytable) -> list[tuple[str, ...]]:
    family = family_of(game)
    return _words_of(family) if family else _wordings(game.name)


def _names_of(game: Paytable) -> Iterator[GameName]:
    families = dict.fromkeys([*_family_words(game), ()])
    return starmap(GameName, product(families, _subsets(_variant(game)), _numbers(game)))


def _picks_a_variant(asked: GameName) -> bool:
    """Whether the name has a word like `nsud`. `royal` is also a word of Royal Aces."""
    return bool(set(asked.variant) - {"royal"})


def _is_named(asked: GameName, game: Paytable) -> bool:
    """Whether the numbers start with those that the game is known by, as `9/6/4` does."""
    named, family = parse_name(game.name).numbers, family_of(game)
    if "/".join(asked.numbers) in FAMILY_FILE["known_as"].get(game.id, ()):
        return True
    # An older release stored some schedules under names that left a pay unsaid.
    is_whole = not family or game.id in stock_ids() or len(named) >= family.fewest_numbers
    return bool(named) and is_whole and asked.numbers[: len(named)] == named


def _is_rare(asked: GameName, game: Paytable) -> bool:
    """Whether any other game that fits is the likelier."""
    unsaid = _ONLY_IF_SAID.intersection(parse_name(game.name).variant).difference(asked.variant)
    return bool(unsaid) or (bool(asked.family) and game.id in FAMILY_FILE["rare"])


def _variant(game: Paytable) -> list[str]:
    return sorted({*parse_name(game.name).variant, *FAMILY_FILE["variants"].get(game.id, ())})


def _numbers(game: Paytable) -> list[tuple[str, ...]]:
    """Return the first numbers of a game's name, and the pays that it goes by."""
    named, family = parse_name(game.name).numbers, family_of(game)
    numberings = family.numberings if family and family.has(game) else []
    found = [named[:count] for count in range(len(named) + 1)]
    found += _runs(_written(pays_by_line(game)), numberings, game.deuces_wild)
    return list(dict.fromkeys(found))


def _is_the_only_schedule(game: Paytable, glasses: Collection[tuple[object, ...]]) -> bool:
    return (
        len(glasses) == 1 and (family_of(game), *_written(pays_by_line(game)).values()) in glasses
    )


@cache
def _glasses(family: GameFamily | None) -> dict[tuple[str, ...], set[tuple[object, ...]]]:
    """For any numbers, return the schedules of one family, or of all, that go by them."""
    glasses: dict[tuple[str, ...], set[tuple[object, ...]]] = defaultdict(set)
    if family is None:
        for numbers, some in chain.from_iterable(_glasses(each).items() for each in FAMILIES):
            glasses[numbers] |= some
        return dict(glasses)
    for pays in map(_written, family.grid):
        glass = family, *pays.values()
        for numbers in _runs(pays, family.numberings, family.usual.deuces_wild):
            glasses[numbers].add(glass)
    return dict(glasses)


def _written(pays: Mapping[str, Fraction]) -> dict[str, str]:
    return {k: str(pay) if pay.denominator == 1 else write_number(pay) for k, pay in pays.items()}


def _runs(
    pays: Mapping[str, str], numberings: Sequence[Sequence[str]], deuces_wild: bool
) -> Iterator[tuple[str, ...]]:
    """Yield the pays that a family goes by. Deuces also go by any run: "25/15/9 deuces"."""
    for lines in numberings:
        numbers = tuple(map(pays.__getitem__, lines))
        yield from (numbers[:count] for count in range(2, len(numbers) + 1))
    if deuces_wild:
        glass, ends = tuple(pays.values()), combinations(range(len(pays) + 1), 2)
        yield from (glass[at:end] for at, end in ends if end > at + 1)
