"""What a final hand can be read as, and so which line pays it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...cards import ACE, DEUCE, JOKER, RANKS, TEN, Card, rank_of, suit_of
from .hands import HAND_SIZE
from .lines import Kind
from .paytable import Paytable

_ANY = ""
"""In a reading, a rank that wild cards are free to choose."""
_FIVE = RANKS.index("5")


class PayingHand(NamedTuple):
    kind: Kind
    rank: str = _ANY
    kicker: str = _ANY


def is_wild(card: Card, deuces_wild: bool) -> bool:
    return card == JOKER or (deuces_wild and rank_of(card) == DEUCE)


def paying_hands(hand: Sequence[Card], deuces_wild: bool) -> frozenset[PayingHand]:
    """Every paying hand that these five cards contain. A full house also reads as two pair."""
    naturals = [card for card in hand if not is_wild(card, deuces_wild)]
    ranks = sorted(map(rank_of, naturals))
    wilds = HAND_SIZE - len(ranks)
    suited = len(set(map(suit_of, naturals))) <= 1
    readings = [*_of_a_kind(ranks, wilds), *map(PayingHand, _straights_and_flushes(ranks, suited))]
    if wilds == HAND_SIZE:
        readings.append(PayingHand(Kind.FIVE_WILDS))
    if deuces_wild and wilds - hand.count(JOKER) == 4:
        readings.append(PayingHand(Kind.FOUR_DEUCES, kicker=RANKS[ranks[0]] if ranks else _ANY))
    return frozenset(readings)


class Requirement(NamedTuple):
    """What a line asks of a hand, apart from what it pays."""

    kind: Kind
    ranks: str
    kickers: str

    def is_met_by(self, readings: frozenset[PayingHand]) -> bool:
        # _ANY is a substring of every list of ranks.
        return any(
            kind is self.kind and rank in self.ranks and kicker in self.kickers
            for kind, rank, kicker in readings
        )


def requirements(paytable: Paytable) -> list[Requirement]:
    high_pairs = RANKS[RANKS.index(paytable.min_pair) :]
    return [
        Requirement(
            line.hand,
            high_pairs if line.hand is Kind.HIGH_PAIR else line.ranks or RANKS,
            line.kickers or RANKS,
        )
        for line in paytable.lines
    ]


def lines_by_precedence(paytable: Paytable, coins: int) -> list[int]:
    """The lines that pay at this bet, best first. A hand is paid on the first that it meets."""
    pays = paytable.pays(coins)
    return sorted((at for at, pay in enumerate(pays) if pay), key=lambda at: -pays[at])


def line_finder(paytable: Paytable, coins: int) -> Callable[[Sequence[Card]], int]:
    """A function from a final hand to the position of its line, whatever the cards' order."""
    asked = requirements(paytable)
    precedence = [(line, asked[line]) for line in lines_by_precedence(paytable, coins)]

    def find(hand: Sequence[Card]) -> int:
        readings = paying_hands(hand, paytable.deuces_wild)
        met = (line for line, requirement in precedence if requirement.is_met_by(readings))
        return next(met, len(paytable.lines))

    return find


def _of_a_kind(ranks: list[int], wilds: int) -> Iterator[PayingHand]:
    held = {RANKS[rank]: ranks.count(rank) for rank in ranks}
    for rank, count in [*held.items(), (_ANY, 0)]:
        if count + wilds >= 2:
            yield PayingHand(Kind.HIGH_PAIR, rank)
        if count + wilds >= 3:
            yield PayingHand(Kind.THREE_OF_A_KIND)
        if count + wilds >= 4:
            kicker = next((other for other in held if other != rank), _ANY)
            yield PayingHand(Kind.FOUR_OF_A_KIND, rank, kicker)
            if count == 4:
                yield PayingHand(Kind.NATURAL_FOUR_OF_A_KIND, rank, kicker)
        if count + wilds == HAND_SIZE:
            yield PayingHand(Kind.FIVE_OF_A_KIND, rank)
    if len(held) <= 3 and (wilds or 2 in held.values()):
        yield PayingHand(Kind.TWO_PAIR)
    if len(held) <= 2 and 4 not in held.values():
        yield PayingHand(Kind.FULL_HOUSE)


def _straights_and_flushes(ranks: list[int], suited: bool) -> Iterator[Kind]:
    natural = len(ranks) == HAND_SIZE
    wheel = all(rank <= _FIVE or rank == ACE for rank in ranks)
    straight = len(set(ranks)) == len(ranks) and (wheel or ranks[-1] - ranks[0] < HAND_SIZE)
    if straight:
        yield Kind.STRAIGHT
    if suited:
        yield Kind.FLUSH
    if straight and suited:
        yield Kind.STRAIGHT_FLUSH
        if natural:
            yield Kind.NATURAL_STRAIGHT_FLUSH
        if all(rank >= TEN for rank in ranks):
            yield Kind.ROYAL_FLUSH if natural else Kind.WILD_ROYAL
