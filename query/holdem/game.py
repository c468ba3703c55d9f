"""`Holdem`, the typed API of Hold'em. Each method parses its arguments and asks one lookup."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from ...schemas.holdem.model.push_fold import SMALL_BLIND
from ...schemas.holdem.model.ranges import RANDOM, Range
from ...schemas.holdem.tables.matchups import CLASSES_RECIPE
from ...schemas.support.arguments import as_list, as_path, as_string, check_seed
from ...schemas.support.errors import InputError
from ..parsing.cards import CardText
from ..storage.store import PathText, Store
from .lookups.matchups import Matchups
from .lookups.showdown import Showdown, showdown
from .lookups.starting_hands import Opponent, classes_by_equity, opponent
from .parsing.ranges import RangeText, parse_range, range_text
from .parsing.showdown import (
    DEFAULT_SAMPLES,
    checked_samples,
    one_class,
    parse_deal,
    parse_showdown,
)
from .parsing.stakes import (
    parse_chip_stacks,
    parse_payouts,
    parse_players,
    parse_stack_span,
    parse_stakes,
)

if TYPE_CHECKING:
    from .lookups.hand_equities import EquityChart
    from .lookups.icm import Icm
    from .lookups.push_fold import PushFold, PushFoldHand
    from .lookups.range_view import RangeView
    from .lookups.review.results import HandReview
    from .lookups.stack_chart import StackChart
    from .lookups.table_play import TablePushFold
    from .lookups.three_handed import ThreeHandedPushFold

_RANGES_KEPT = 256


class Holdem:
    """Answers questions about Texas Hold'em. Get one from `Book.holdem`.

    A hand is text such as `AhKh`, and a class is text such as `AKs`. A range is text such as `QQ+,
    AKs:0.5`, a list of terms, a mapping from terms to weights, or the `Path` of a file.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._matchups = Matchups(store)
        self._starting_hands = store.stored(CLASSES_RECIPE)
        order = cache(lambda: classes_by_equity(self._starting_hands))
        self._parsed = lru_cache(_RANGES_KEPT)(lambda text: parse_range(text, order))

    def equity(
        self,
        *hands: RangeText,
        board: CardText = "",
        dead: CardText = "",
        samples: int = DEFAULT_SAMPLES,
        seed: int = 0,
    ) -> Showdown:
        """Return the odds of 2 to 9 players who are all in. Each has a hand or a range.

        `board` is 3, 4 or 5 cards, and `dead` is any cards that are out of play. The odds are
        exact unless counting would be too much work. Then `samples` deals are drawn with `seed`,
        and the result's `exact` is false.

        >>> book.holdem.equity("AhKh", "QsQd").players[0].wins
        787966
        """
        deal = parse_showdown(list(map(self._range, hands)), board, dead)
        sample = checked_samples(samples), check_seed(seed)
        return showdown(self._store, self._matchups, deal, *sample)

    def opponent(self, cards: CardText) -> Opponent:
        """Return the chances of what one other player was dealt, given your hand or its class."""
        held = self._range(cards)
        return opponent(self._starting_hands, held.name, one_class(held))

    def chart(self, against: RangeText = RANDOM, *, board: CardText = "") -> "EquityChart":
        """Return each class's exact equity against a range, before the flop or on a `board`."""
        from .lookups.hand_equities import equity_chart

        villain = self._range(against)
        return equity_chart(self._matchups, villain, parse_deal([villain], board).board)

    def range(
        self, hands: RangeText, *, board: CardText = "", against: RangeText | None = None
    ) -> "RangeView":
        """Return a range's size and classes, and what it makes on a `board` or over all flops.

        Give another range as `against` to add each hand's exact equity against it.
        """
        from .lookups.range_view import range_view, with_equities

        ranges = [self._range(hands), *([] if against is None else [self._range(against)])]
        cards = parse_deal(ranges, board).board
        view = range_view(self._store, ranges[0], cards)
        if against is None:
            return view
        return with_equities(view, self._matchups, ranges[0], ranges[1], cards)

    def class_of(self, cards: CardText) -> str:
        """Return the class of a hand, such as `AKs` for `Kh Ah`. Results by class use that key."""
        return one_class(self._range(cards))

    def push_fold(self, stack: float, *, ante: float = 0, bb_ante: float = 0) -> "PushFold":
        """Return the heads-up equilibrium of going all in or folding.

        Each player has `stack` before posting, and posts `ante`. The big blind alone posts
        `bb_ante`. All three are in big blinds. For two different stacks, see `push_fold_table`.
        """
        from .lookups.push_fold import push_fold

        self._store.check_open()
        return push_fold(self._store, parse_stakes([stack] * 2, ante, bb_ante))

    def push_fold_hand(
        self, cards: CardText, stack: float, *, ante: float = 0, bb_ante: float = 0
    ) -> "PushFoldHand":
        """Return the heads-up play of one hand or class, and the stacks at which it goes all in.

        `stack`, `ante` and `bb_ante` are in big blinds, as for `push_fold`.
        """
        from .lookups.push_fold import push_fold_hand

        hand = self.class_of(cards)
        return push_fold_hand(self._store, hand, parse_stakes([stack] * 2, ante, bb_ante))

    def push_fold_three_handed(
        self,
        stacks: Sequence[float],
        *,
        payouts: Sequence[float] | None = None,
        ante: float = 0,
        bb_ante: float = 0,
    ) -> "ThreeHandedPushFold":
        """Return an approximate equilibrium of going all in or folding, for three players.

        `stacks` are those of the button, the small blind and the big blind. They and the antes are
        in big blinds. With `payouts`, from first place down, the players play for prizes by ICM
        rather than for chips. The first call builds a table, so it takes longer.
        """
        from .lookups.three_handed import with_named_spots

        seats = parse_stakes(stacks, ante, bb_ante, payouts).players
        if seats != 3:
            raise InputError(f"Give three stacks, not {seats}, or ask `push_fold_table`.")
        return with_named_spots(
            self.push_fold_table(stacks, ante=ante, bb_ante=bb_ante, payouts=payouts)
        )

    def push_fold_table(
        self,
        stacks: Sequence[float],
        *,
        ante: float = 0,
        bb_ante: float = 0,
        payouts: Sequence[float] | None = None,
        bounties: Sequence[float] | None = None,
        other_stacks: Sequence[float] = (),
        small_blind: float = SMALL_BLIND,
    ) -> "TablePushFold":
        """Return the equilibrium of going all in or folding, for two to nine players.

        `stacks` run from the first to act to the big blind. They, the antes and `other_stacks`,
        which are those at other tables, are in big blinds. With `payouts`, from first place down,
        the players play for prizes by ICM. `bounties` has what knocking out each seat pays, in the
        prizes' unit or else in big blinds.
        """
        from .lookups.table_play import table_play

        self._store.check_open()
        stakes = parse_stakes(stacks, ante, bb_ante, payouts, bounties, other_stacks, small_blind)
        return table_play(self._store, stakes)

    def push_fold_chart(
        self,
        players: int,
        least: float = 2,
        most: float = 20,
        *,
        ante: float = 0,
        bb_ante: float = 0,
        small_blind: float = SMALL_BLIND,
        position: str | None = None,
        facing: str | Sequence[str] = (),
    ) -> "StackChart":
        """Return the largest equal stack, from `least` to `most`, at which each hand goes all in.

        The chart has every seat's pushes, or the one spot of a `position` that is `facing` all-ins.
        """
        from .lookups.stack_chart import stack_chart
        from .parsing.spots import parse_any_spot

        self._store.check_open()
        seats, stacks = parse_players(players), parse_stack_span(least, most)
        spot = parse_any_spot(seats, position, facing)
        asked = [
            parse_stakes([it] * seats, ante, bb_ante, small_blind=small_blind) for it in stacks
        ]
        return stack_chart(self._store, asked, spot)

    def review(
        self, paths: PathText | Sequence[PathText], *, player: str | None = None
    ) -> "HandReview":
        """Return the all-ins and short-stack decisions in files or folders of hand histories.

        They are those of `player`, or else of whoever each hand says was dealt to.
        """
        from .lookups.review.hand_review import review

        self._store.check_open()
        files = [as_path(each, "A hand history") for each in as_list(paths)]
        name = None if player is None else as_string(player, "A player's name")
        return review(self._store, self._matchups, files, name)

    def icm(self, stacks: Sequence[float], payouts: Sequence[float]) -> "Icm":
        """Return what each of some `stacks` of chips is worth in prizes.

        `payouts` lists the prizes from first place down.
        """
        from .lookups.icm import icm

        chips = parse_chip_stacks(stacks)
        return icm(chips, parse_payouts(payouts, len(chips)))

    def __reduce__(self) -> tuple[Any, ...]:
        return Holdem, (self._store,)

    def _range(self, typed: RangeText) -> Range:
        self._store.check_open()
        return self._parsed(range_text(typed))
