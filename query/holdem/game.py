"""The Hold'em part of a book."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from ...schemas.cards import spell
from ...schemas.holdem.model.hands import FLOP_SIZE, OPPONENT_HANDS, Hand, hand_classes
from ...schemas.holdem.model.range_terms import RANDOM
from ...schemas.holdem.model.ranges import Range, Weight
from ...schemas.holdem.model.showdown import ShowdownCounts
from ...schemas.holdem.tables.layout import CLASSES_RECIPE, STARTING_HANDS
from ...schemas.support.arguments import as_whole, check_seed
from ...schemas.support.errors import InputError
from ...schemas.support.notes import noted
from ..parsing.cards import CardText
from ..storage.store import Store
from .lookups.matchups import Matchups
from .lookups.results import EquityChart, Opponent, PlayerEquity, Showdown
from .parsing.ranges import RangeText, parse_range, range_text
from .parsing.showdown import ShowdownQuestion, checked_deal, checked_question, one_class

if TYPE_CHECKING:
    from .lookups.icm import Icm
    from .lookups.push_fold import PushFold, PushFoldHand
    from .lookups.range_view import RangeView
    from .lookups.three_handed import ThreeHandedPushFold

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
            notes=noted(note for each in deal.ranges for note in each.notes),
        )

    def opponent(self, cards: CardText) -> Opponent:
        """What one other player was probably dealt, given your hand or its class."""
        held = self._range(cards)
        name = one_class(held)
        kinds = ("pair", "ace_high", "suited", "better")
        [(equity, *chances)] = self._starting_hands.select(
            STARTING_HANDS, f"equity, {', '.join(kinds)}", "WHERE hand = ?", [name]
        )
        shares = dict(zip(kinds, chances, strict=True))
        counts = {kind: round(share * OPPONENT_HANDS) for kind, share in shares.items()}
        return Opponent(
            hand=held.name, total=OPPONENT_HANDS, counts=counts, equity=equity, **shares
        )

    def chart(self, against: RangeText = RANDOM, *, board: CardText = "") -> EquityChart:
        """The exact equity of each class of hands against a range, before the flop or after."""
        from .lookups.hand_equities import class_equities, outcomes_by_hand

        hero, villain = self._range(RANDOM), self._range(against)
        cards = checked_deal([villain], board).board
        return EquityChart(
            against=villain.name,
            equities=class_equities(outcomes_by_hand(self._matchups, hero, villain, cards), hero),
            notes=noted(villain.notes),
            board=tuple(map(spell, cards)),
        )

    def range(
        self, hands: RangeText, *, board: CardText = "", against: RangeText | None = None
    ) -> "RangeView":
        """A range's size and classes, and what it makes on a board or over all flops.

        `against` adds each hand's exact equity against another range.
        """
        from .lookups.hand_equities import outcomes_by_hand
        from .lookups.range_view import range_view, with_equities

        ranges = [self._range(hands), *([] if against is None else [self._range(against)])]
        cards = checked_deal(ranges, board).board
        view = range_view(self._store, ranges[0], cards)
        if against is None:
            return view
        hero, villain = ranges
        outcomes = outcomes_by_hand(self._matchups, hero, villain, cards)
        return with_equities(view, hero, villain, outcomes)

    def class_of(self, cards: CardText) -> str:
        """That of one hand, such as `AKs` for `Kh Ah`: the key of every result by class."""
        return one_class(self._range(cards))

    def push_fold(self, stack: float, *, ante: float = 0, bb_ante: float = 0) -> "PushFold":
        """The heads-up equilibrium of going all in or folding. Amounts are in big blinds."""
        from .lookups.push_fold import push_fold

        self._store.check_open()
        return push_fold(self._store, stack, ante, bb_ante)

    def push_fold_hand(
        self, cards: CardText, stack: float, *, ante: float = 0, bb_ante: float = 0
    ) -> "PushFoldHand":
        """What that equilibrium does with one hand or class, and at which stacks."""
        from .lookups.push_fold import push_fold_hand

        return push_fold_hand(self._store, self.class_of(cards), stack, ante, bb_ante)

    def push_fold_three_handed(
        self,
        stacks: Sequence[float],
        *,
        payouts: Sequence[float] | None = None,
        ante: float = 0,
        bb_ante: float = 0,
    ) -> "ThreeHandedPushFold":
        """Push or fold for the button, the small blind and the big blind, for chips or prizes.

        The first call builds a table, which takes about half a minute.
        """
        from .lookups.three_handed import three_handed

        self._store.check_open()
        return three_handed(self._store, stacks, payouts, ante, bb_ante)

    def icm(self, stacks: Sequence[float], payouts: Sequence[float]) -> "Icm":
        """What each stack of chips is worth in prizes, which are listed from first place down."""
        from .lookups.icm import icm

        return icm(stacks, payouts)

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
            from .lookups.flops import flop_showdown

            return flop_showdown(self._store, ranges, board)
        if len(ranges) == 3 and not board:
            from .lookups.three_way import three_way_showdown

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
