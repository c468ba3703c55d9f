"""Blackjack's slow second method, for a chart and for a whole round."""

from oddsbook.query.blackjack.verify.brute_force import Recursion, draws, plus, points
from oddsbook.schemas.blackjack.model.charts import CODES


class ChartRecursion(Recursion):
    """Plays by `column`, which has a chart's code for each row."""

    def __init__(self, rules, shoe, upcard, column):
        super().__init__(rules, shoe, upcard)
        self.column = column

    def wishes(self, cards, may_split=False):
        row = f"{'H' if points(cards) == sum(cards) else 'S'}{points(cards)}"
        rows = [f"{row}/{length}" for length in range(len(cards), 2, -1)]
        rows.append("P" + "A23456789T"[cards[0] - 1] if may_split else row)
        code = next((self.column[row] for row in rows if row in self.column), "S")
        return [*CODES[code].split(", else "), "stand"]

    def _move(self, cards, doubles):
        return next(move for move in self.wishes(cards) if move in self.moves(cards, doubles))

    def opening_ev(self, cards):
        evs = self.evs(cards)
        return next(evs[action] for action in self.wishes(cards, "split" in evs) if action in evs)


def upcard_share(table, shoe):
    """The upcard's share of the EV of a round, leaving out the player's naturals."""
    return (shoe[table.upcard - 1] / sum(shoe)) * sum(
        first_chance * second_chance * table.opening_ev(plus((first,), second))
        for first, first_chance, rest in draws(table.shoe)
        for second, second_chance, _ in draws(rest)
        if points((first, second)) < 21
    )
