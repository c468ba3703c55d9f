"""Asks whether to go all in or to fold, in the spots of some solved tables."""

import random
from collections.abc import Sequence

from ....schemas.holdem.model.hands import hand_classes
from ....schemas.holdem.model.push_fold import Spot, Stakes, positions_of
from ....schemas.support.errors import InputError, listed
from ...trainer.drill import Question
from ..lookups.table_play import SpotRange, TablePushFold, reached_ranges, stakes_of
from ..output.wording import advice, posting_words, stack_words

_SHARE_OF_CLOSE_HANDS = 0.7
_CLOSE = 0.5
"""A hand is close to the edge of its range if the wrong play costs at most so many big blinds."""
_HELP = """\
Playing
  p, c, f        Push, call or fold       space, enter    Deal the next hand
  t              Your totals, and the hands that you still miss
  q              Quit, with or without this run's results

Each player may only go all in or fold, and plays for chips. Most hands are
dealt from near the edge of a range. One that you miss comes back, also in a
later run, until you get it right.

A hand that the chart plays part of the time is right either way. With more
than two players the chart and the costs are approximate."""


class PushFoldDrill:
    """A `Drill` of one spot, or of every push and every call of one push."""

    name, unit, help_text = "push or fold", "bb", _HELP

    def __init__(self, plays: Sequence[TablePushFold], only: Spot | None) -> None:
        """Drill some `plays` of one table, which differ only in everyone's stack."""
        stakes = stakes_of(plays[0])
        self.title = f"Push or fold, {stakes.players} players, {posting_words(stakes)}"
        self._spots = {
            self._key(stakes_of(play), spot): (stakes_of(play), spot, played)
            for play in plays
            for spot, played in reached_ranges(play).items()
            if (spot == only if only else len(spot.all_in) < 2) and any(played.gains.values())
        }
        if not self._spots:
            raise InputError("At these stacks, that spot has no choice to drill.")
        calls = [bool(spot.all_in) for _, spot, _ in self._spots.values()]
        self._weights = [1 / calls.count(is_call) for is_call in calls]
        """Pushes come as often as calls, of which there are more kinds."""

    def question(self, shuffler: random.Random) -> Question:
        [(stakes, spot, played)] = shuffler.choices(list(self._spots.values()), self._weights)
        gains = {hand: gain for hand, gain in played.gains.items() if gain is not None}
        close = [hand for hand, gain in gains.items() if abs(gain) <= _CLOSE]
        hands = close if close and shuffler.random() < _SHARE_OF_CLOSE_HANDS else list(gains)
        [hand] = shuffler.choices(hands, [len(hand_classes()[each]) for each in hands])
        return self._question(stakes, spot, played, hand, shuffler)

    def asked_again(self, key: str, shuffler: random.Random) -> Question | None:
        hand, _, where = key.partition(": ")
        if where not in self._spots or self._spots[where][2].gains.get(hand) is None:
            return None
        return self._question(*self._spots[where], hand, shuffler)

    def _question(
        self, stakes: Stakes, spot: Spot, played: SpotRange, hand: str, shuffler: random.Random
    ) -> Question:
        often, gain = played.frequencies[hand], played.gains[hand] or 0.0
        costs = {spot.verb: max(0.0, -gain) * (often == 0), "fold": max(0.0, gain) * (often == 1)}
        worth = f"{'wins' if gain >= 0 else 'loses'} {abs(gain):.2f} bb"
        mixed = f" With this one: {advice(spot.verb, often)}." if 0 < often < 1 else ""
        explanation = (
            f"To {spot.verb} {hand} {worth} against a fold.\n"
            f"{spot.title} with {played.share:.1%} of hands.{mixed}"
        )
        cards = tuple(shuffler.choice(hand_classes()[hand]))
        key = f"{hand}: {self._key(stakes, spot)}"
        return Question(key, cards, _situation(stakes, spot), costs, explanation)

    @staticmethod
    def _key(stakes: Stakes, spot: Spot) -> str:
        against = f" against {' and '.join(spot.facing)}" if spot.all_in else " first in"
        return f"{spot.position}{against}, {stack_words(stakes)}, {posting_words(stakes)}"


def _situation(stakes: Stakes, spot: Spot) -> str:
    """Return the table as two rows of seats and what each did, with the same in words below."""
    doings = [
        "YOU"
        if seat == spot.seat
        else "ALL IN"
        if seat in spot.all_in
        else "fold" * (seat < spot.seat)
        for seat in range(spot.players)
    ]
    rows = (
        "".join(f"{cell or '·':^8}" for cell in row) for row in (positions_of(spot.players), doings)
    )
    news = f"{listed(spot.facing, 'and')} went all in." if spot.all_in else "Nobody is in yet."
    return "\n".join(
        [*rows, "", f"Everyone has {stakes.stacks[0]:.4g} bb. You are {spot.position}. {news}"]
    )
