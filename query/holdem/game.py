"""The Hold'em part of a book."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from ...schemas.arguments import as_whole, check_seed
from ...schemas.cards import spell
from ...schemas.errors import InputError, quoted
from ...schemas.holdem.hands import FLOP_SIZE, OPPONENT_HANDS, Hand, hand_classes
from ...schemas.holdem.layout import CLASSES_RECIPE, STARTING_HANDS
from ...schemas.holdem.ranges import Range, Weight
from ...schemas.holdem.showdown import ShowdownCounts
from ...schemas.holdem.terms import RANDOM
from ..reading.cards import CardText
from ..storage.store import Store
from .matchups import Matchups
from .question import ShowdownQuestion, checked_question
from .ranges import RangeText, parse_range, range_text
from .results import EquityChart, Opponent, PlayerEquity, Showdown

if TYPE_CHECKING:
    from .push_fold import PushFold

DEFAULT_SAMPLES = 2_000_000
_MOST_SAMPLES = 1_000_000_000
_RANGES_KEPT = 256


class Holdem:
    """Texas Hold'em odds. Get one from `Book.holdem`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._matchups = Matchups(store)
        self._starting_hands = store.stored(CLASSES_RECIPE)
        order = cache(self._class_order)
        self._parsed = lru_cache(_RANGES_KEPT)(lambda text: parse_range(text, order))

    def equity(
        self,
        *hands: RangeText,
        board: CardText = "",
        dead: CardText = "",
        samples: int = DEFAULT_SAMPLES,
        seed: int = 0,
    ) -> Showdown:
        """The odds of 2 to 9 players who are all in. Each has a hand or a range.

        They are exact, unless that would be too much work: then so many deals are sampled, and
        the result says so.

        >>> book.holdem.equity("AhKh", "QsQd").players[0].wins
        787966
        """
        board, dead = ("" if cards is None else cards for cards in (board, dead))
        deal = checked_question(list(map(self._range, hands)), board, dead)
        rule = f"A sample is 1,000 to {_MOST_SAMPLES:,} deals"
        samples, seed = as_whole(samples, 1000, _MOST_SAMPLES, rule), check_seed(seed)
        counts = self._from_the_book(deal)
        if counts is None:
            from ...generator.holdem.runouts import showdown

            counts = showdown(*deal, samples=samples, seed=seed)
        if not counts.total:
            raise InputError("These players cannot all be dealt a hand: they need the same cards.")
        return Showdown(
            total=_number(counts.total),
            players=tuple(_player(each, counts, at) for at, each in enumerate(deal.ranges)),
            board=tuple(map(spell, deal.board)),
            dead=tuple(map(spell, deal.dead)),
            exact=counts.standard_errors is None,
            seed=None if counts.standard_errors is None else seed,
            notes=tuple(dict.fromkeys(note for each in deal.ranges for note in each.notes)),
        )

    def opponent(self, cards: CardText) -> Opponent:
        """What one other player was probably dealt, given your hand or its class."""
        held = self._range(cards)
        name, *others = {hand.class_name for hand in held.weights}
        if others:
            raise InputError(
                f"{quoted(held.name)} is a range. Give one hand or class, like JD 2C or J2o."
            )
        kinds = ("pair", "ace_high", "suited", "better")
        [(equity, *chances)] = self._starting_hands.select(
            STARTING_HANDS, f"equity, {', '.join(kinds)}", "WHERE hand = ?", [name]
        )
        shares = dict(zip(kinds, chances, strict=True))
        counts = {kind: round(share * OPPONENT_HANDS) for kind, share in shares.items()}
        return Opponent(
            hand=held.name, total=OPPONENT_HANDS, counts=counts, equity=equity, **shares
        )

    def chart(self, against: RangeText = RANDOM) -> EquityChart:
        """The exact equity of each class of hands against a range, before the flop."""
        villain = self._range(against)
        outcomes, equities = self._matchups.against(villain), {}
        for name, hands in hand_classes().items():
            wins, ties, losses = outcomes(Range(name, dict.fromkeys(hands, 1)))
            equities[name] = float((2 * wins + ties) / (2 * (wins + ties + losses)))
        return EquityChart(against=villain.name, equities=equities, notes=villain.notes)

    def push_fold(self, stack: float, *, ante: float = 0) -> "PushFold":
        """The heads-up equilibrium of going all in or folding. Amounts are in big blinds."""
        from .push_fold import push_fold

        self._store.check_open()
        return push_fold(self._store, stack, ante)

    def __reduce__(self) -> tuple[Any, ...]:
        return Holdem, (self._store,)

    def _range(self, typed: RangeText) -> Range:
        self._store.check_open()
        return self._parsed(range_text(typed))

    def _class_order(self) -> list[str]:
        rows = self._starting_hands.select(STARTING_HANDS, "hand", "ORDER BY equity DESC")
        return [name for (name,) in rows]

    def _from_the_book(self, deal: ShowdownQuestion) -> ShowdownCounts | None:
        ranges, board, dead = deal
        if dead:
            return None
        if len(ranges) == 2 and not board:
            return self._matchups.showdown(*ranges)
        if len(ranges) == 2 and len(board) == FLOP_SIZE:
            from .flops import flop_showdown

            return flop_showdown(self._store, ranges, board)
        if len(ranges) == 3 and not board:
            from .three_way import three_way_showdown

            return three_way_showdown(self._store, _with_suits_spread(ranges))
        return None


def _with_suits_spread(ranges: Sequence[Range]) -> Sequence[Range]:
    """Against whole classes, one hand fares as any other of its class."""
    if sum(bool(each.by_class()[1]) for each in ranges) != 1:
        return ranges

    def spread(held: Range) -> Range:
        weights: dict[Hand, Weight] = defaultdict(int)
        for hand, weight in held.weights.items():
            for alike in (hands := hand_classes()[hand.class_name]):
                weights[alike] += Fraction(weight, len(hands))
        return held._replace(weights=dict(weights))

    return list(map(spread, ranges))


def _player(held: Range, counts: ShowdownCounts, at: int) -> PlayerEquity:
    return PlayerEquity(
        hand=held.name,
        equity=float(counts.pots[at] / counts.total),
        wins=_number(counts.wins[at]),
        ties=_number(counts.ties[at]),
        losses=_number(counts.total - counts.wins[at] - counts.ties[at]),
        standard_error=counts.standard_errors[at] if counts.standard_errors else None,
    )


def _number(count: Weight) -> int | float:
    return count.numerator if count.denominator == 1 else float(count)
