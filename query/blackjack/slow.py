"""A slow and obvious blackjack calculator that shares no code with the solver.

It deals the dealer's hole card only after the player has finished, which changes no chance, and
so knows nothing of conditional chances. A shoe is a tuple of ten counts, aces first.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import TypeAlias

from ...schemas.blackjack.charts import CODES
from ...schemas.blackjack.rules import Rules

CardValues: TypeAlias = tuple[int, ...]
ShoeCounts: TypeAlias = tuple[int, ...]


def points(cards: CardValues) -> int:
    return sum(cards) + 10 if 1 in cards and sum(cards) <= 11 else sum(cards)


def without(shoe: ShoeCounts, *cards: int) -> ShoeCounts:
    return tuple(count - cards.count(card) for card, count in enumerate(shoe, 1))


def draws(shoe: ShoeCounts) -> Iterator[tuple[int, float, ShoeCounts]]:
    for card, count in enumerate(shoe, 1):
        if count:
            yield card, count / sum(shoe), without(shoe, card)


def plus(cards: CardValues, card: int) -> CardValues:
    return tuple(sorted((*cards, card)))


class Recursion:
    """One upcard under some rules. Every EV counts the losses to a dealer blackjack."""

    def __init__(self, rules: Rules, shoe: ShoeCounts, upcard: int) -> None:
        self.rules, self.upcard = rules, upcard
        self.shoe = without(shoe, upcard)
        self.showdown = cache(self._showdown)
        self.hit = cache(self._hit)

    def evs(self, cards: CardValues) -> dict[str, float]:
        """The allowed actions of a hand that is not a natural."""
        shoe, rules = without(self.shoe, *cards), self.rules
        evs = {"stand": self.stand(cards, shoe), "hit": self.hit(cards, shoe)}
        if len(cards) == 2 and self.may_double(cards):
            evs["double"] = self.double(cards, shoe)
        if len(cards) == 2 and cards[0] == cards[1] and rules.max_hands > 1:
            evs["split"] = self.split(cards[0], shoe)
        if len(cards) == 2 and rules.surrender != "none":
            evs["surrender"] = -0.5 - 0.5 * self.blackjack(shoe) * (rules.surrender == "late")
        return evs

    def may_double(self, cards: CardValues) -> bool:
        named = {"any": "4-20", "9or10or11": "9-11", "10or11": "10-11", "none": "0-0"}
        low, high = named.get(self.rules.double_on, self.rules.double_on).split("-")
        return int(low) <= points(cards) <= int(high)

    def blackjack(self, shoe: ShoeCounts) -> float:
        return sum(chance for card, chance, _ in draws(shoe) if points((card, self.upcard)) == 21)

    def _showdown(self, total: int, dealer: CardValues, shoe: ShoeCounts) -> float:
        has = points(dealer)
        if has == 21 and len(dealer) == 2:
            return -1
        if has > 21:
            return 1
        if has > 17 or (has == 17 and not (self.rules.hit_soft_17 and sum(dealer) == 7)):
            return (total > has) - (total < has)
        return sum(
            p * self.showdown(total, plus(dealer, card), rest) for card, p, rest in draws(shoe)
        )

    def stand(self, cards: CardValues, shoe: ShoeCounts) -> float:
        return -1 if points(cards) > 21 else self.showdown(points(cards), (self.upcard,), shoe)

    def _hit(self, cards: CardValues, shoe: ShoeCounts) -> float:
        return sum(p * self.play_on(plus(cards, card), rest) for card, p, rest in draws(shoe))

    def play_on(self, cards: CardValues, shoe: ShoeCounts) -> float:
        if sum(cards) <= 21 and self.would_hit(cards):
            return self.hit(cards, shoe)
        return self.stand(cards, shoe)

    def would_hit(self, cards: CardValues) -> bool:
        """Decided as if these were the only cards out, even in a split hand."""
        shoe = without(self.shoe, *cards)
        return self.hit(cards, shoe) > self.stand(cards, shoe)

    def double(self, cards: CardValues, shoe: ShoeCounts) -> float:
        ev = 2 * sum(p * self.stand(plus(cards, card), rest) for card, p, rest in draws(shoe))
        return ev + self.rules.peek * self.blackjack(shoe)

    def split(self, pair: int, shoe: ShoeCounts) -> float:
        """Deal every hand its second card, then value each with all those cards out."""
        limit = 2 if pair == 1 and not self.rules.resplit_aces else self.rules.max_hands

        def deal(hands: int, seconds: CardValues, shoe: ShoeCounts) -> float:
            if len(seconds) == hands:
                saved_by_peek = self.rules.peek * (hands - 1) * self.blackjack(shoe)
                return sum(self.split_hand(pair, card, shoe) for card in seconds) + saved_by_peek
            return sum(
                p * deal(hands + 1, seconds, rest)
                if card == pair and hands < limit
                else p * deal(hands, (*seconds, card), rest)
                for card, p, rest in draws(shoe)
            )

        return deal(2, (), shoe)

    def split_hand(self, pair: int, card: int, shoe: ShoeCounts) -> float:
        cards = plus((pair,), card)
        if pair == 1:
            return (self.play_on if self.rules.hit_split_aces else self.stand)(cards, shoe)
        if self.rules.double_after_split and self.may_double(cards) and self.would_double(cards):
            return self.double(cards, shoe)
        return self.play_on(cards, shoe)

    def would_double(self, cards: CardValues) -> bool:
        shoe = without(self.shoe, *cards)
        return self.double(cards, shoe) > self.play_on(cards, shoe)

    def opening_ev(self, cards: CardValues) -> float:
        return max(self.evs(cards).values())


class ChartRecursion(Recursion):
    """Plays by `column`, which has a chart's code for each row."""

    def __init__(
        self, rules: Rules, shoe: ShoeCounts, upcard: int, column: Mapping[str, str]
    ) -> None:
        super().__init__(rules, shoe, upcard)
        self.column = column

    def code(self, cards: CardValues) -> str:
        return self.column[f"{'H' if points(cards) == sum(cards) else 'S'}{points(cards)}"]

    def would_hit(self, cards: CardValues) -> bool:
        return self.code(cards) in "HDR"

    def would_double(self, cards: CardValues) -> bool:
        return self.code(cards) in "Dd"

    def opening_ev(self, cards: CardValues) -> float:
        evs = self.evs(cards)
        code = self.column["P" + "A23456789T"[cards[0] - 1]] if "split" in evs else self.code(cards)
        return next(evs[action] for action in CODES[code].split(", else ") if action in evs)


def upcard_share(table: Recursion, shoe: ShoeCounts) -> float:
    """The upcard's share of the EV of a round, leaving out the player's naturals."""
    return (shoe[table.upcard - 1] / sum(shoe)) * sum(
        first_chance * second_chance * table.opening_ev(plus((first,), second))
        for first, first_chance, rest in draws(table.shoe)
        for second, second_chance, _ in draws(rest)
        if points((first, second)) < 21
    )
