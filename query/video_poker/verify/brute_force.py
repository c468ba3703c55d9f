"""A second method for checking holds: deal every draw, and try every card for every wild one.

This module shares nothing with the solver but the paytable's data.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import TypeAlias

from ....schemas.video_poker.model.lines import Line
from ....schemas.video_poker.model.paytable import Paytable

Ranks: TypeAlias = tuple[str, ...]

RANKS = "23456789TJQKA"
STRAIGHTS = [set(("A" + RANKS)[low : low + 5]) for low in range(10)]


def deck_of(paytable: Paytable) -> list[str]:
    """Return every card of a game's deck, as text."""
    return [rank + suit for rank in RANKS for suit in "cdhs"] + ["Jk"] * paytable.jokers


def draw_outcomes(
    paytable: Paytable, coins: int, hand: Sequence[str], hold: Sequence[str]
) -> Counter[str]:
    """Return how many of the draws to `hold` end on each line."""
    stub = deck_of(paytable)
    for card in hand:
        stub.remove(card)
    line_of = line_finder(paytable, coins)
    return Counter(line_of((*hold, *draw)) for draw in combinations(stub, 5 - len(hold)))


@cache
def line_finder(paytable: Paytable, coins: int) -> Callable[[Sequence[str]], str]:
    """Return a function from five cards to the name of the line that pays them."""
    wild = {"Jk", *(["2c", "2d", "2h", "2s"] if paytable.deuces_wild else [])}

    @cache
    def best_line(ranks: Ranks, suited: bool, deuces: int) -> str:
        for line in sorted(paytable.lines, key=lambda line: -line.pays[coins - 1]):
            if line.pays[coins - 1] and any(
                makes(line, paytable.min_pair, ranks, stand_ins, suited, deuces)
                for stand_ins in combinations_with_replacement(RANKS, 5 - len(ranks))
            ):
                return line.name
        return "nothing"

    def line_of(cards: Sequence[str]) -> str:
        naturals = [card for card in cards if card not in wild]
        ranks = tuple(sorted([card[0] for card in naturals]))
        suited = len({card[1] for card in naturals}) <= 1
        return best_line(ranks, suited, 5 - len(naturals) - cards.count("Jk"))

    return line_of


@cache
def pattern(cards: Ranks) -> tuple[Counter[str], list[int], bool]:
    """Return each rank's count, those counts from the highest, and whether it is a straight."""
    held = Counter(cards)
    return held, sorted(held.values(), reverse=True), set(cards) in STRAIGHTS


def makes(
    line: Line, min_pair: str, naturals: Ranks, stand_ins: Ranks, suited: bool, deuces: int
) -> bool:
    """Return whether the natural ranks make a line, with the wild cards as `stand_ins`."""
    cards = naturals + stand_ins
    held, shape, straight = pattern(cards)
    royal = straight and suited and "A" in held and "K" in held

    def four_among(pool: Ranks) -> bool:
        return any(
            pool.count(rank) >= 4 and kicker in (line.kickers or RANKS)
            for rank in line.ranks or RANKS
            for kicker in held - Counter(rank * 4)
        )

    match line.hand:
        case "high_pair":
            return any(held[rank] >= 2 for rank in RANKS[RANKS.index(min_pair) :])
        case "two_pair":
            return sum(count >= 2 for count in shape) == 2
        case "three_of_a_kind":
            return shape[0] >= 3
        case "straight":
            return straight
        case "flush":
            return suited
        case "full_house":
            return shape == [3, 2]
        case "four_of_a_kind":
            return shape[0] >= 4 and four_among(cards)
        case "natural_four_of_a_kind":
            return shape[0] >= 4 and four_among(naturals)
        case "straight_flush":
            return straight and suited
        case "natural_straight_flush":
            return straight and suited and not stand_ins
        case "five_of_a_kind":
            return shape == [5] and cards[0] in (line.ranks or RANKS)
        case "wild_royal":
            return royal and bool(stand_ins)
        case "royal_flush":
            return royal and not stand_ins
        case "four_deuces":
            return deuces == 4 and all(rank in (line.kickers or RANKS) for rank in naturals)
        case "five_wilds":
            return not naturals
    raise AssertionError(line.hand)
