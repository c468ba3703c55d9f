"""Plays blackjack by a printed chart, card by card, as a casino would deal it."""

import random
from statistics import fmean, stdev

from oddsbook.query.blackjack.verify.brute_force import points

DECK = [*range(1, 10), 10, 10, 10, 10] * 4
DOUBLES = {"any": range(21), "9or10or11": (9, 10, 11), "10or11": (10, 11), "none": ()}


class Casino:
    def __init__(self, rules, chart, seed):
        self.rules, self.chart = rules, chart
        self.random = random.Random(seed)

    def average(self, rounds, cards=(), upcard=None):
        """The mean win and its standard error, for a fixed deal if one is given."""
        dealt = [*cards, upcard] if cards else []
        self.shoe = DECK * self.rules.decks
        for card in dealt:
            self.shoe.remove(card)
        wins = []
        for _ in range(rounds):
            self.left = len(self.shoe)
            *hand, shown = dealt or (self.draw(), self.draw(), self.draw())
            wins.append(self.play_round(hand, shown))
        return fmean(wins), stdev(wins) / rounds**0.5

    def draw(self):
        """Drawn cards gather at the end of the shoe, so a fresh round needs no shuffle."""
        shoe, place = self.shoe, int(self.random.random() * self.left)
        self.left -= 1
        shoe[place], shoe[self.left] = shoe[self.left], shoe[place]
        return shoe[self.left]

    def play_round(self, cards, upcard):
        rules, dealer = self.rules, [upcard, self.draw()]
        dealer_blackjack = points(dealer) == 21
        if points(cards) == 21:
            return 0 if dealer_blackjack else rules.blackjack_pays
        if self.code(cards, upcard, may_split=True) in "Rrp":
            return -1 if dealer_blackjack and rules.surrender == "late" else -0.5
        if dealer_blackjack and rules.peek:
            return -1
        hands = self.play_hands(cards, upcard)
        while points(dealer) < 17 or (rules.hit_soft_17 and sum(dealer) == 7 and 1 in dealer):
            dealer.append(self.draw())
        to_beat = 22 if dealer_blackjack else points(dealer) if points(dealer) <= 21 else 0
        return sum(
            -bet if total > 21 or total < to_beat else bet * (total > to_beat)
            for total, bet in hands
        )

    def play_hands(self, cards, upcard):
        """Each finished hand's total and bet."""
        rules, waiting, finished, hands = self.rules, [cards], [], 1
        while waiting:
            hand = waiting.pop()
            if len(hand) == 1:
                hand.append(self.draw())
            split_aces = hands > 1 and hand[0] == 1
            may_split = hands < rules.max_hands and (rules.resplit_aces or not split_aces)
            code = self.code(hand, upcard, may_split)
            if code in "Pp":
                hands += 1
                waiting += [hand[0]], [hand[1]]
                continue
            may_double = hands == 1 or (rules.double_after_split and not split_aces)
            if code in "Dd" and may_double and points(hand) in DOUBLES[rules.double_on]:
                finished.append((points([*hand, self.draw()]), 2))
                continue
            while code in "HDR" and (rules.hit_split_aces or not split_aces):
                hand.append(self.draw())
                code = self.code(hand, upcard, may_split=False)
            finished.append((points(hand), 1))
        return finished

    def code(self, hand, upcard, may_split):
        total = points(hand)
        if total > 21:
            return "S"
        if may_split and hand[0] == hand[1]:
            row = "P" + "A23456789T"[hand[0] - 1]
        else:
            row = f"{'H' if total == sum(hand) else 'S'}{total}"
        # 2,2 and A,A at the limit on hands have no row of their own, and hit.
        return self.chart[row][upcard - 2 if upcard > 1 else 9] if row in self.chart else "H"
