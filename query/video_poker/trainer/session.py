"""The game itself: dealing, holding, grading, drawing and paying. It knows nothing of a screen."""

import random
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ....schemas.cards import JOKER, RANK_COUNT, SUIT_COUNT, Card, rank_of, spell, suit_of
from ....schemas.support.errors import InputError
from ....schemas.video_poker.model.hands import HAND_SIZE, WHOLE_HAND, subset_keys
from ....schemas.video_poker.model.lines import MAX_COINS
from ....schemas.video_poker.model.paytable import DEFAULT_GAME, Paytable
from ....schemas.video_poker.model.sequences import final_line
from ...parsing.cards import parse_cards
from ..game import VideoPoker
from ..lookups.finder import MachineFinder
from ..lookups.grading import Grade, grade
from ..lookups.machine import Machine, without_multipliers
from ..lookups.strategy.pricing import priced
from ..lookups.strategy.solved_card import SolvedCard
from .history import History, PlayedHand, history_key
from .settings import Mode, Settings

_LONGEST_THINK = 120.0
"""The most seconds that one hand counts for. A longer pause is a break, and not play."""
DEFAULT_CARD = "default"
_HANDS_REMEMBERED = 2000
_SHARE_OF_MISTAKES = 1 / 3
"""The share of a drill's deals that repeat a past mistake, if there is one."""
_DEALS_BEFORE_A_REPEAT = 6
_TRIES_FOR_A_CLOSE_HAND = 200


class Verdict(NamedTuple):
    """How a hold compares with the best one, or with the card's if a card grades.

    EVs are per coin.
    """

    grade: Grade
    ev: float
    best_ev: float
    best_hold: tuple[str, ...]
    missed: str = ""
    """The line of the strategy card that a wrong hold missed, as the player is told it."""


class TrainerSession:
    """One run of the trainer: the game, the hand in play and the history that records it."""

    dealt: list[Card]
    cards: list[Card]
    """The cards on show: the deal, or the final hand after the draw."""
    held: int
    """The hold mask, with a bit for each place whose card is held."""
    verdict: Verdict | None
    machine: Machine
    """The game in play. It is kept, so that editing its file meanwhile does not change it."""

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
        self._drilled: deque[int] = deque(maxlen=_DEALS_BEFORE_A_REPEAT)
        """The suit classes of a drill's latest deals."""
        self.card_name = ""
        """The name of the card that grades the holds. It is empty if perfect play does."""
        self._own_card: SolvedCard | None = None
        self.game_key = ""
        """The key of the paytable's hands in the history, which ignores the game's name."""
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
    def stake(self) -> Fraction:
        return self.paytable.stake(self.settings.coins)

    @property
    def credits(self) -> Fraction:
        """The credits on show, less the bet of a hand in play, which is saved only with its pay."""
        return self.settings.credits - (self.stake if self.has_a_bet_down else 0)

    @property
    def has_a_bet_down(self) -> bool:
        """Whether credits are at stake on a hand that is not yet drawn to."""
        return self.is_holding and self.settings.mode.draws

    @property
    def lit_line(self) -> int | None:
        """The position of the line that the cards on show make, or None if they pay nothing."""
        line = final_line(self.cards, self.paytable, self.settings.coins) if self.cards else None
        return None if line == len(self.paytable.lines) else line

    def change(self, settings: Settings) -> None:
        """Take new settings, or raise and keep the old. A new game, mode or bet voids the hand."""
        old = self.settings
        is_same = self.game_key and (settings.game, settings.changes) == (old.game, old.changes)
        machine = self.machine if is_same else self.finder.machine(settings.game, settings.changes)
        without_multipliers(machine.paytable)
        machine.combinations(settings.coins)  # A what-if is solved now, before anything changes.
        key = history_key(machine.paytable)
        if key != self.game_key:
            self.last_deal = ""
            if self._own_card:
                self.card_name, self._own_card = "", None
        if key != self.game_key or (settings.mode, settings.coins) != (old.mode, old.coins):
            self._clear_the_table()
        self.machine, self.game_key = machine, key
        self.history.save(settings)

    def grade_by(self, card: str) -> None:
        """Grade by each game's default card, or by a card file until the game changes."""
        self.card_name = DEFAULT_CARD
        if card.lower() != DEFAULT_CARD:
            self._own_card = priced(card, self.paytable, MAX_COINS, self.machine.store)
            self.card_name = Path(card).name

    def next_bet(self, step: int = 1) -> None:
        """Between hands, change the bet by `step` coins. After five comes one."""
        if not self.is_holding:
            self.change(self.settings.but(coins=(self.settings.coins + step - 1) % MAX_COINS + 1))

    def next_mode(self) -> None:
        """Change to the next mode, unless credits are at stake on a hand."""
        if not self.has_a_bet_down:
            modes = list(Mode)
            following = modes[(modes.index(self.settings.mode) + 1) % len(modes)]
            self.change(self.settings.but(mode=following))

    def deal(self) -> None:
        """Shuffle and deal a new hand. Autoplay also holds its best cards."""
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
        """Hold or release the card at a place from 0 to 4, if the player may choose now."""
        if self.is_holding and not self.settings.mode.plays_itself:
            self.held ^= 1 << place

    @property
    def best_mask(self) -> int:
        """The hold mask of perfect play for the dealt hand."""
        return self.machine.ranker(self.settings.coins).best_mask(self.dealt)

    @property
    def advised_mask(self) -> int:
        """The hold against which the player's is graded."""
        if not self.card_name:
            return self.best_mask
        values = self._values(self.dealt)
        return max(self._card.player.play(self.dealt).holds, key=values.__getitem__)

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
            settings = settings.but(credits=settings.credits - self.stake + self.won)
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
        """Return the dealt cards that a hold mask keeps, as text."""
        return tuple(spell(card) for at, card in enumerate(self.dealt) if mask >> at & 1)

    def _clear_the_table(self) -> None:
        self.dealt, self.cards = [], []
        self.held, self.is_holding, self.won = 0, False, Fraction(0)
        self.verdict = None

    def _seconds_since_the_last_hand(self) -> float:
        before, self._last_hand_at = self._last_hand_at, self._clock()
        return min(self._last_hand_at - before, _LONGEST_THINK)

    def _values(self, hand: list[Card]) -> list[int]:
        """Return the exact value of each of a hand's holds, by hold mask."""
        [[values]] = self.machine.valuer(self.settings.coins).values(np.array([hand]))
        return list(map(int, values))

    @property
    def _card(self) -> SolvedCard:
        return self._own_card or self.machine.card(MAX_COINS, None, 0)

    def _graded(self) -> Verdict:
        values, advised = self._values(self.dealt), self.advised_mask
        per_coin = self.machine.valuer(self.settings.coins).denominator
        best, chosen = values[advised], values[self.held]
        evs = chosen / per_coin, best / per_coin
        if chosen >= best or self._is_by_the_card(self.dealt, self.held):
            return Verdict(Grade.RIGHT, *evs, self.spelled(advised))
        return Verdict(grade(best, chosen), *evs, self.spelled(advised), self._missed(values, best))

    def _is_by_the_card(self, hand: list[Card], held: int) -> bool:
        """Return whether a card grades the holds, and allows this one."""
        return bool(self.card_name) and held in self._card.player.play(hand).holds

    def _missed(self, values: list[int], best: int) -> str:
        """Return the sentence that names the card's line for a hand that was played wrong."""
        place, holds = self._card.player.play(self.dealt)
        line = self._card.lines_in_words[place]
        card = "Card" if self.settings.coins == MAX_COINS else "Five-coin card"
        for hold, footnote in holds.items():
            if values[hold] == best:
                which = "" if footnote is None else f", note {footnote + 1}"
                return f"{card} line {line.number}{which}: {line.text}"
        return f"An exception to {card.lower()} line {line.number}: {line.text}"

    def _drill_hand(self) -> list[Card]:
        """Return a hand that was last played wrong, in disguise, or a new, close decision."""
        mistakes = self._open_mistakes() if self._shuffler.random() < _SHARE_OF_MISTAKES else []
        if due := [hand for hand in mistakes if class_of(hand) not in self._drilled]:
            hand = self._disguised(self._shuffler.choice(due))
        else:
            for _ in range(_TRIES_FOR_A_CLOSE_HAND):
                hand = self._shuffler.sample(self._stub, HAND_SIZE)
                if class_of(hand) not in self._drilled and self._is_close(hand):
                    break
        self._drilled.append(class_of(hand))
        return hand

    def _disguised(self, hand: list[Card]) -> list[Card]:
        """Return the hand in other suits, and in another order unless the order matters."""
        suits = self._shuffler.sample(range(SUIT_COUNT), SUIT_COUNT)
        hand = [c if c == JOKER else suits[suit_of(c)] * RANK_COUNT + rank_of(c) for c in hand]
        return hand if self.game.order_matters else self._shuffler.sample(hand, HAND_SIZE)

    def _is_close(self, hand: list[Card]) -> bool:
        """Return whether a hand's second-best hold is only a minor error."""
        best, *others = sorted(set(self._values(hand)), reverse=True)
        return bool(others) and grade(best, others[0]) is Grade.MINOR

    def _open_mistakes(self) -> list[list[Card]]:
        """Return the recent hands that the player got wrong the last time that they came."""
        decisions = self.history.decisions(self.game_key)[-_HANDS_REMEMBERED:]
        latest = list({class_of(parse_cards(each[0])): each for each in decisions}.values())
        mistakes = self.game.review(latest, top=len(latest)).mistakes if latest else ()
        plays = ((list(parse_cards(each.hand)), _mask(each.hand, each.held)) for each in mistakes)
        return [hand for hand, held in plays if not self._is_by_the_card(hand, held)]


def class_of(hand: Sequence[Card]) -> int:
    """Return a hand's suit class, which stays the same if its cards or its suits are exchanged."""
    return subset_keys(hand)[-1]


def _mask(hand: tuple[str, ...], held: tuple[str, ...]) -> int:
    return sum(1 << at for at, card in enumerate(hand) if card in held)


def resume(
    finder: MachineFinder, history: History, asked: Mapping[str, object], seed: int | None
) -> tuple[TrainerSession, list[str]]:
    """Start a session from the saved settings, changed as `asked`.

    Return the session and the notices to show the player.
    """
    settings = history.settings.but(**asked)
    notices = [history.notice] if history.notice else []
    try:
        return TrainerSession(finder, history, settings, seed), notices
    except InputError as error:
        if asked.keys() & {"game", "pays"}:  # The player has just chosen this game.
            raise
        usual = settings.but(game=DEFAULT_GAME, pay_list=None, pays={}, min_pair=None)
        notices.append(f"Your last game is gone, or cannot be played. {error}")
        return TrainerSession(finder, history, usual, seed), notices
