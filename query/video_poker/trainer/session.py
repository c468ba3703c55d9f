"""The game itself: dealing, holding, grading, drawing and paying. It knows nothing of a screen."""

import hashlib
import json
import random
import time
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ....schemas.cards import JOKER, Card, spell
from ....schemas.errors import InputError
from ....schemas.video_poker import DEFAULT_GAME, MAX_COINS
from ....schemas.video_poker.hands import HAND_SIZE, WHOLE_HAND
from ....schemas.video_poker.paytable import Paytable
from ....schemas.video_poker.sequences import final_line
from ...reading.cards import parse_cards
from ..finder import MachineFinder
from ..game import VideoPoker
from ..grading import Grade, grade
from ..machine import Machine
from .history import History, PlayedHand
from .settings import Mode, Settings

_LONGEST_THINK = 120.0
"""Seconds. A longer pause is a break, not play."""
_SHARE_OF_MISTAKES = 1 / 3
_DRILL_TRIES = 200
_HANDS_REMEMBERED = 2000


class Verdict(NamedTuple):
    """How a hold compares with the best. EVs are per coin."""

    grade: Grade
    ev: float
    best_ev: float
    best_hold: tuple[str, ...]


class TrainerSession:
    dealt: list[Card]
    cards: list[Card]
    """As they lie now: the deal, or the final hand."""
    held: int
    """A bit for each place."""
    verdict: Verdict | None
    machine: Machine
    """Kept, so that a file that is edited meanwhile does not change the game."""

    def __init__(
        self,
        finder: MachineFinder,
        history: History,
        settings: Settings,
        seed: int | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.finder, self.history = finder, history
        self._shuffler, self._clock = random.Random(seed), clock
        self._last_hand_at = clock()
        self.game_key = ""
        """Statistics are kept by paytable, whatever it is called."""
        self._clear_the_table()
        self.change(settings)

    @property
    def settings(self) -> Settings:
        return self.history.settings

    @property
    def paytable(self) -> Paytable:
        return self.machine.paytable

    @property
    def game(self) -> VideoPoker:
        return VideoPoker(self.machine, self.settings.coins, self.finder)

    @property
    def credits(self) -> Fraction:
        """A hand in play shows its bet, but is booked only with its pay."""
        return self.settings.credits - (self.settings.coins if self.has_a_bet_down else 0)

    @property
    def has_a_bet_down(self) -> bool:
        return self.is_holding and self.settings.mode.draws

    @property
    def lit_line(self) -> int | None:
        """The line that the cards on show make, on the deal as after the draw."""
        line = final_line(self.cards, self.paytable, self.settings.coins) if self.cards else None
        return None if line == len(self.paytable.lines) else line

    def change(self, settings: Settings) -> None:
        """Take new settings, or raise and keep the old. Another game or mode voids the hand."""
        old = self.settings
        is_same = self.game_key and (settings.game, settings.changes) == (old.game, old.changes)
        machine = self.machine if is_same else self.finder.machine(settings.game, settings.changes)
        machine.combinations(settings.coins)  # A what-if is solved now, before anything changes.
        key = _key_of(machine.paytable)
        if key != self.game_key:
            self.last_deal = ""
        if key != self.game_key or (settings.mode, settings.coins) != (old.mode, old.coins):
            self._clear_the_table()
        self.machine, self.game_key = machine, key
        self.history.save(settings)

    def next_bet(self, step: int = 1) -> None:
        if not self.is_holding:
            self.change(self.settings.but(coins=(self.settings.coins + step - 1) % MAX_COINS + 1))

    def next_mode(self) -> None:
        if not self.has_a_bet_down:
            modes = list(Mode)
            following = modes[(modes.index(self.settings.mode) + 1) % len(modes)]
            self.change(self.settings.but(mode=following))

    def deal(self) -> None:
        self._clear_the_table()
        self._stub = [min(card, JOKER) for card in range(self.paytable.deck_size)]
        self._shuffler.shuffle(self._stub)
        is_a_drill = self.settings.mode is Mode.DRILL
        self.dealt = self._drill_hand() if is_a_drill else self._stub[-HAND_SIZE:]
        del self._stub[-HAND_SIZE:]
        self.cards, self.is_holding = list(self.dealt), True
        self.last_deal = " ".join(self.spelled(WHOLE_HAND))
        if self.settings.mode.plays_itself:
            self.held = self.best_mask

    def toggle(self, place: int) -> None:
        if self.is_holding and not self.settings.mode.plays_itself:
            self.held ^= 1 << place

    @property
    def best_mask(self) -> int:
        return self.machine.ranker(self.settings.coins).best_mask(self.dealt)

    def draw(self) -> None:
        """Grade the hold, which stands whatever its grade, then draw and pay."""
        settings, line = self.settings, None
        self.verdict = self._graded()
        if settings.mode.draws:
            for place in range(HAND_SIZE):
                if not self.held >> place & 1:
                    self.cards[place] = self._stub.pop()
            position = final_line(self.cards, self.paytable, settings.coins)
            line = self.paytable.line_names[position]
            self.won = self.paytable.pays(settings.coins)[position] * settings.coins
            settings = settings.but(credits=settings.credits - settings.coins + self.won)
        played = PlayedHand(
            hand=" ".join(self.spelled(WHOLE_HAND)),
            held=" ".join(self.spelled(self.held)),
            coins=settings.coins,
            line=line,
            by_player=not settings.mode.plays_itself,
            seconds=self._seconds_since_the_last_hand(),
        )
        self.is_holding = False
        self.history.save(settings, self.game_key, played)

    def spelled(self, mask: int) -> tuple[str, ...]:
        return tuple(spell(card) for at, card in enumerate(self.dealt) if mask >> at & 1)

    def _clear_the_table(self) -> None:
        self.dealt, self.cards = [], []
        self.held, self.is_holding, self.won = 0, False, Fraction(0)
        self.verdict = None

    def _seconds_since_the_last_hand(self) -> float:
        before, self._last_hand_at = self._last_hand_at, self._clock()
        return min(self._last_hand_at - before, _LONGEST_THINK)

    def _values(self, hand: list[Card]) -> list[int]:
        [[values]] = self.machine.valuer(self.settings.coins).values(np.array([hand]))
        return list(map(int, values))

    def _graded(self) -> Verdict:
        values, per_coin = (
            self._values(self.dealt),
            self.machine.valuer(self.settings.coins).denominator,
        )
        best, chosen = max(values), values[self.held]
        return Verdict(
            grade(best, chosen), chosen / per_coin, best / per_coin, self.spelled(self.best_mask)
        )

    def _drill_hand(self) -> list[Card]:
        """A hand that was last played wrong, or one whose runner-up is only a minor error."""
        if self._shuffler.random() < _SHARE_OF_MISTAKES and (mistakes := self._open_mistakes()):
            return list(parse_cards(self._shuffler.choice(mistakes)))
        for _ in range(_DRILL_TRIES):
            hand = self._shuffler.sample(self._stub, HAND_SIZE)
            best, *others = sorted(set(self._values(hand)), reverse=True)
            if others and grade(best, others[0]) is Grade.MINOR:
                break
        return hand

    def _open_mistakes(self) -> list[str]:
        latest = {
            hand: (hand, held, coins) for hand, held, coins in self.history.decisions(self.game_key)
        }
        recent = list(latest.values())[-_HANDS_REMEMBERED:]
        mistakes = self.game.review(recent, top=len(recent)).mistakes if recent else ()
        return [" ".join(mistake.hand) for mistake in mistakes]


def _key_of(paytable: Paytable) -> str:
    terms = json.dumps({**paytable.document, "name": None}, sort_keys=True)
    return hashlib.sha256(terms.encode()).hexdigest()[:16]


def resume(
    finder: MachineFinder, history: History, asked: Mapping[str, object], seed: int | None
) -> tuple[TrainerSession, list[str]]:
    """Go on from the saved settings, but for those asked. Returns what to tell the player too."""
    settings = history.settings.but(**asked)
    notices = [history.notice] if history.notice else []
    try:
        return TrainerSession(finder, history, settings, seed), notices
    except InputError as error:
        if asked.keys() & {"game", "pays"}:  # The player has just chosen this game.
            raise
        usual = settings.but(game=DEFAULT_GAME, pay_list=None, pays={}, min_pair=None)
        return TrainerSession(finder, history, usual, seed), [
            *notices,
            f"Your last game is gone. {error}",
        ]
