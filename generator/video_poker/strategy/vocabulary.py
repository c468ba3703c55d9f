"""The lines that a card for some game may use, and the shapes that each fits."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, product
from operator import and_
from typing import NamedTuple, TypeAlias

import numpy as np

from ....schemas.cards import RANKS, TEN
from ....schemas.video_poker.hands import HAND_SIZE
from ....schemas.video_poker.lines import Kind
from ....schemas.video_poker.paytable import Paytable
from ....schemas.video_poker.strategy.patterns import Family, Pattern, PatternTerm, Test
from ....schemas.video_poker.strategy.shapes import Shape, lowest_high_card
from ....schemas.video_poker.strategy.words import wordiness
from ...kernels import BoolArray, Int64Array
from .deals import Deals

_Terms: TypeAlias = tuple[PatternTerm, ...]

_RAREST_BEST = 1e-6
"""A shape that is the best hold in fewer deals than this gets no line made for it."""
_FOUR_OR_FEWER = (Family.ROYAL, Family.STRAIGHT_FLUSH, Family.FLUSH, Family.STRAIGHT, Family.LOOSE)


class Vocabulary(NamedTuple):
    patterns: list[Pattern]
    fits: BoolArray
    """[pattern, shape]"""
    worthwhile: BoolArray
    """[shape]: whether it is ever the best hold, bar rarities."""
    wordiness: Int64Array
    """[pattern]"""


def vocabulary_for(deals: Deals, paytable: Paytable, coins: int) -> Vocabulary:
    """Of lines that fit the same worthwhile shapes, only the simplest and the tightest are kept."""
    best = deals.shape_ids[np.arange(len(deals.evs)), deals.evs.argmax(axis=1)]
    worthwhile = np.bincount(best + 1, deals.chances, len(deals.shapes) + 1)[1:] >= _RAREST_BEST
    by_size: dict[tuple[int, int], list[int]] = defaultdict(list)
    for number, shape in enumerate(deals.shapes):
        by_size[shape.wilds, len(shape.ranks)].append(number)
    patterns, fits = [], []
    for base in _families(sorted({wilds for wilds, _ in by_size})):
        nearby = by_size[base.wilds, base.naturals]
        pool = range(len(deals.shapes)) if base.family is Family.WINNER else nearby
        members = np.array([at for at in pool if base.has_the_family_of(deals.shapes[at])], int)
        shapes = [deals.shapes[at] for at in members]
        wanted = worthwhile[members] & np.array([_is_at_home(base, each) for each in shapes], bool)
        if not wanted.any() and base.family is not Family.NOTHING:
            continue
        for pattern, chosen in _distinct(base, shapes, wanted, paytable, coins):
            row = np.zeros(len(deals.shapes), np.bool_)
            row[members[[at for at in range(len(members)) if chosen >> at & 1]]] = True
            for prefer in _preferences(pattern, paytable):
                patterns.append(pattern._replace(prefer=prefer))
                fits.append(row)
    words = [wordiness(each, paytable, coins) for each in patterns]
    return Vocabulary(patterns, np.array(fits), worthwhile, np.array(words))


def _families(sections: Sequence[int]) -> Iterator[Pattern]:
    for wilds in sections:
        yield Pattern(wilds, Family.NOTHING, 0)
        yield Pattern(wilds, Family.WINNER, 0)
        for naturals in range(1, HAND_SIZE - wilds):
            families = (Family.MATCHED, *_FOUR_OR_FEWER) if naturals > 1 else (Family.LOOSE,)
            yield from (Pattern(wilds, family, naturals) for family in families)
    yield from (Pattern(0, family, 4) for family in (Family.TWO_PAIR, Family.KICKER))
    yield Pattern(1, Family.ROYAL, 4)


def _is_at_home(base: Pattern, shape: Shape) -> bool:
    """Whether players would call the shape by this family. Suited J-Q is no draw to a straight."""
    is_high = bool(shape.ranks) and shape.ranks[0] >= TEN
    match base.family:
        case Family.STRAIGHT_FLUSH:
            return not is_high
        case Family.FLUSH:
            return (is_high and base.naturals == 2) or not (is_high or shape.reaches_a_straight)
        case Family.STRAIGHT:
            return not shape.suited and (not is_high or base.wilds + base.naturals == 4)
        case Family.LOOSE:
            return base.naturals == 1 or (is_high and not shape.suited)
    return True


def _distinct(
    base: Pattern, shapes: list[Shape], worthwhile: BoolArray, paytable: Paytable, coins: int
) -> Iterator[tuple[Pattern, int]]:
    """Each wording that is worth having, with a bit for each of the shapes that it fits."""
    everything, lowest_high = (1 << len(shapes)) - 1, lowest_high_card(paytable)
    wanted = sum(1 << at for at in np.flatnonzero(worthwhile).tolist())
    passing: dict[PatternTerm, int] = {}
    alike: dict[int, list[tuple[Pattern, int]]] = defaultdict(list)
    for terms in _wordings(base, paytable, coins):
        for term in set(terms) - passing.keys():
            passes = (term.passes(shape, base.family, lowest_high) for shape in shapes)
            passing[term] = sum(passed << at for at, passed in enumerate(passes))
        chosen = reduce(and_, map(passing.__getitem__, terms), everything)
        if chosen & wanted or base.family is Family.NOTHING:
            alike[chosen & wanted].append((base._replace(terms=terms), chosen))
    for wordings in alike.values():
        wordings.sort(key=lambda each: wordiness(each[0], paytable, coins))
        yield from dict.fromkeys([wordings[0], min(wordings, key=lambda each: each[1].bit_count())])


def _preferences(pattern: Pattern, paytable: Paytable) -> tuple[int, ...]:
    """Several high cards often fit one line, so there it pays to say which to take."""
    high_cards = (
        PatternTerm(Test.RANKS, RANKS[lowest_high_card(paytable) :]),
        PatternTerm(Test.HIGH, 2),
    )
    is_loose = pattern.family in (Family.LOOSE, Family.FLUSH) and pattern.naturals <= 2
    return (0, -1, 1) if is_loose and set(high_cards) & set(pattern.terms) else (0,)


def _wordings(base: Pattern, paytable: Paytable, coins: int) -> Iterator[_Terms]:
    """A kind of hold, alone and with each qualifier."""
    qualifiers = list(_qualifiers(base, paytable))
    for kind in _kinds(base, paytable, coins):
        yield kind
        is_explicit = any(term.test is Test.ONE_OF for term in kind)
        for qualifier in qualifiers:
            if not is_explicit or qualifier.test in (Test.SEQUENCE, Test.JOKER):
                yield (*kind, qualifier)


def _kinds(base: Pattern, paytable: Paytable, coins: int) -> Iterator[_Terms]:
    family, count, high = base.family, base.naturals, RANKS[lowest_high_card(paytable) :]
    least_high = [(), *((PatternTerm(Test.HIGH, least),) for least in range(1, count + 1) if high)]
    if family is Family.WINNER:
        pays = sorted(set(filter(None, paytable.pays(coins))))
        yield from ((PatternTerm(Test.PAYS, str(pay)),) for pay in pays)
    elif family in (Family.NOTHING, Family.TWO_PAIR):
        yield ()
    elif family is Family.KICKER:
        lines = (line for line in paytable.lines if line.ranks and line.kickers)
        yield from (
            (PatternTerm(Test.RANKS, each.ranks), PatternTerm(Test.KICKERS, each.kickers))
            for each in lines
        )
    elif family is Family.MATCHED or count == 1:
        yield from [()] * (count > 1)
        yield from ((PatternTerm(Test.RANKS, ranks),) for ranks in _rank_sets(paytable, count == 1))
    elif family is Family.LOOSE:
        yield from least_high[count:]
        yield from _named_holds(RANKS[TEN:], count)
    elif family in (Family.STRAIGHT, Family.STRAIGHT_FLUSH):
        gaps = [(), *((PatternTerm(Test.GAPS, most),) for most in range(HAND_SIZE - count))]
        yield from (one + other for one, other in product(gaps, least_high))
        yield from ((PatternTerm(Test.SURPLUS, least),) for least in (0, 1, -1) if high)
    else:
        yield from least_high
        yield from _named_holds(RANKS[TEN:] if family is Family.ROYAL and count < 4 else "", count)


def _rank_sets(paytable: Paytable, is_single: bool) -> list[str]:
    """High and low cards, each end of the ranks, and those that pay a bonus. Alone, short runs."""
    high = RANKS[lowest_high_card(paytable) :]
    sets = [high, RANKS.removesuffix(high), *(line.ranks for line in paytable.lines)]
    for first, last in combinations(range(len(RANKS) + 1), 2):
        if (is_single and last - first in (1, 2, 4, 6)) or first == 0 or last == len(RANKS):
            sets.append(RANKS[first:last])
    return [ranks for ranks in dict.fromkeys(sets) if ranks not in ("", RANKS)]


def _named_holds(ranks: str, count: int) -> Iterator[_Terms]:
    """Holds named rank by rank: one alone, or up to three neighbours that differ in one card."""
    holds = ["".join(each) for each in combinations(ranks, count)]
    for hold in holds:
        rising = [other for other in holds if other[:-1] == hold[:-1]]
        falling = [other for other in reversed(holds) if other[1:] == hold[1:]]
        for run in ([hold], rising[: rising.index(hold) + 1], falling[: falling.index(hold) + 1]):
            if len(run) <= 3:
                yield (PatternTerm(Test.ONE_OF, " ".join(sorted(run, key=holds.index))),)


def _qualifiers(base: Pattern, paytable: Paytable) -> Iterator[PatternTerm]:
    if base.family is Family.NOTHING:
        return
    if base.wilds and paytable.jokers and paytable.deuces_wild:
        yield from (PatternTerm(Test.JOKER, wanted) for wanted in (False, True))
    if base.family not in _FOUR_OR_FEWER or base.naturals == 1:
        return
    yield from (PatternTerm(Test.ACE, wanted) for wanted in (False, True))
    if base.family is Family.ROYAL:
        yield from (PatternTerm(Test.TEN, wanted) for wanted in (False, True))
        yield from [PatternTerm(Test.SEQUENCE, True)] * (
            Kind.SEQUENTIAL_ROYAL in paytable.line_names
        )
    if base.family is not Family.FLUSH:
        yield from (PatternTerm(Test.LOWEST, rank) for rank in range(1, TEN + 2))
        yield from (PatternTerm(Test.HIGHEST, rank) for rank in range(TEN - 1, TEN + 3))
