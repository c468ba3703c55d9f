"""Evaluates five final cards: which paying hands they make, and so which line pays them."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Self

from ...cards import ACE, DEUCE, JOKER, RANKS, TEN, Card, rank_of, suit_of
from .hands import HAND_SIZE
from .lines import Kind, Line
from .paytable import Paytable

_ANY_RANK = ""
"""In a `PayingHand`, a rank that does not matter or that wild cards are free to choose."""
_FIVE = RANKS.index("5")


class PayingHand(NamedTuple):
    """One hand that five cards make, such as four of a kind in aces with a 3 for a kicker."""

    kind: Kind
    rank: str = _ANY_RANK
    kicker: str = _ANY_RANK


def is_wild(card: Card, deuces_wild: bool) -> bool:
    """Return whether a card is a joker, or a deuce in a game whose deuces are wild."""
    return card == JOKER or (deuces_wild and rank_of(card) == DEUCE)


def paying_hands(hand: Sequence[Card], deuces_wild: bool) -> frozenset[PayingHand]:
    """Return every paying hand that five cards make. A full house also makes two pair."""
    naturals = [card for card in hand if not is_wild(card, deuces_wild)]
    ranks = sorted(map(rank_of, naturals))
    wilds = HAND_SIZE - len(ranks)
    suited = len(set(map(suit_of, naturals))) <= 1
    made = [*_of_a_kind(ranks, wilds), *map(PayingHand, _straights_and_flushes(ranks, suited))]
    if wilds == HAND_SIZE:
        made.append(PayingHand(Kind.FIVE_WILDS))
    if deuces_wild and wilds - hand.count(JOKER) == 4:
        made.append(PayingHand(Kind.FOUR_DEUCES, kicker=RANKS[ranks[0]] if ranks else _ANY_RANK))
    return frozenset(made)


class Requirement(NamedTuple):
    """What a line asks of a hand, apart from what it pays."""

    kind: Kind
    ranks: str
    kickers: str

    @classmethod
    def by_line(cls, paytable: Paytable, coins: int) -> dict[int, Self]:
        """Return what each line that pays at a bet asks, by the line's position, highest pay first.

        A hand is paid on the first of these lines that it meets.
        """
        pays = paytable.pays(coins)
        by_pay = sorted((at for at, pay in enumerate(pays) if pay), key=lambda at: -pays[at])
        return {at: cls.of(paytable.lines[at], paytable.min_pair) for at in by_pay}

    @classmethod
    def of(cls, line: Line, min_pair: str) -> Self:
        """Return what a line asks, in a game whose lowest paying pair is `min_pair`."""
        high_pairs = RANKS[RANKS.index(min_pair) :]
        ranks = high_pairs if line.hand is Kind.HIGH_PAIR else line.ranks or RANKS
        return cls(line.hand, ranks, line.kickers or RANKS)

    def is_met_by(self, made: frozenset[PayingHand]) -> bool:
        """Return whether the line takes any of the paying hands that five cards have `made`."""
        # _ANY_RANK is a substring of every list of ranks.
        return any(
            kind is self.kind and rank in self.ranks and kicker in self.kickers
            for kind, rank, kicker in made
        )


def line_finder(paytable: Paytable, coins: int) -> Callable[[Sequence[Card]], int]:
    """Return a function from five cards to the position of the line that pays them.

    A hand that pays nothing gets the position after the last line. The order of the cards is
    ignored: `sequences.final_line` also finds a sequential royal.
    """
    asked = Requirement.by_line(paytable, coins)

    def find(hand: Sequence[Card]) -> int:
        made = paying_hands(hand, paytable.deuces_wild)
        met = (line for line, requirement in asked.items() if requirement.is_met_by(made))
        return next(met, len(paytable.lines))

    return find


def _of_a_kind(ranks: list[int], wilds: int) -> Iterator[PayingHand]:
    """Yield the paying hands that need matching ranks, from a pair to five of a kind."""
    held = {RANKS[rank]: ranks.count(rank) for rank in ranks}
    for rank, count in [*held.items(), (_ANY_RANK, 0)]:
        if count + wilds >= 2:
            yield PayingHand(Kind.HIGH_PAIR, rank)
        if count + wilds >= 3:
            yield PayingHand(Kind.THREE_OF_A_KIND)
        if count + wilds >= 4:
            kicker = next((other for other in held if other != rank), _ANY_RANK)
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
    """Yield the straights and flushes that the sorted natural `ranks` make with any wild cards."""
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
