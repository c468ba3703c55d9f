"""Games with a feature. Each overrides those questions of `VideoPoker` that it can answer."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from ...schemas.support.errors import InputError
from ...schemas.support.notebooks import Results
from ...schemas.video_poker.model.features import ULTIMATE_X, Feature
from ...schemas.video_poker.model.lines import MAX_COINS
from ...schemas.video_poker.model.paytable import Paytable
from ..parsing.cards import CardText
from ..storage.store import PathText
from .game import VideoPoker, advise, paytable_of
from .lookups.finder import MachineFinder
from .lookups.machine import Machine
from .lookups.results import GameReturn, HandAdvice, Hold
from .lookups.returns import ultimate_x_return
from .lookups.strategy.results import StrategyCard
from .lookups.variants.random_multiplier import multiplied_card, multiplied_hold, multiplied_return
from .parsing.variants import ultimate_x_paytable

if TYPE_CHECKING:
    from ...generator.video_poker.bankroll.deals import OneDeal
    from ...generator.video_poker.bankroll.ultimate_x import LongRun
    from .lookups.variants.ultimate_x import UltimateX

_LONG_RUN_MEGABYTES = 10


def featured_game(machine: Machine, coins: int, finder: MachineFinder) -> VideoPoker:
    """Return the game on a machine whose paytable has a feature."""
    kind = _UltimateXGame if machine.paytable.feature == ULTIMATE_X else _RandomlyMultipliedGame
    return kind(machine, coins, finder)


def with_plays(game: VideoPoker, plays: int | None) -> VideoPoker:
    """Return Ultimate X with its multipliers for so many plays, and any other game as it is."""
    return game.at_plays(plays) if isinstance(game, _UltimateXGame) else game


class _FeaturedGame(VideoPoker):
    def __init__(self, machine: Machine, coins: int, finder: MachineFinder) -> None:
        super().__init__(machine, coins, finder)
        assert machine.paytable.feature
        self._feature: Feature = machine.paytable.feature
        if self.coins != MAX_COINS:
            raise InputError(
                f"{self._feature.name} has multipliers only at its full bet, which is paid as five "
                "coins."
            )

    def __repr__(self) -> str:
        return f"<VideoPoker {paytable_of(self).title}>"

    @cached_property
    def _plain_machine(self) -> Machine:
        return self._finder.machine_for(paytable_of(self).without_feature)


class _RandomlyMultipliedGame(_FeaturedGame):
    def best_hold(self, cards: CardText) -> Hold:
        return multiplied_hold(self._plain.best_hold(cards), self._feature)

    def holds(self, cards: CardText) -> list[Hold]:
        return Results(multiplied_hold(hold, self._feature) for hold in self._plain.holds(cards))

    def returns(
        self, *, strategy_of: VideoPoker | PathText | None = None, plays: int | None = None
    ) -> GameReturn:
        plain = self._plain.returns(strategy_of=strategy_of, plays=plays)
        return multiplied_return(plain, self._feature)

    def strategy(self, **options: Any) -> StrategyCard:
        return multiplied_card(self._plain.strategy(**options), self._feature)

    @cached_property
    def _plain(self) -> VideoPoker:
        return VideoPoker(self._plain_machine, self._coins, self._finder)

    def _one_deal(self, plays: int) -> "OneDeal":
        return self._plain._one_deal(plays).multiplied(self._feature)  # noqa: SLF001

    def _advice(self, cards: CardText, *, needs_card: bool) -> HandAdvice:
        holds, card = advise(self._plain, cards, needs_card=needs_card)
        return HandAdvice([multiplied_hold(hold, self._feature) for hold in holds], card)


class _UltimateXGame(_FeaturedGame):
    def at_plays(self, plays: int | None) -> VideoPoker:
        version = self._finder.machine_for(self._version(plays))
        return _UltimateXGame(version, self._coins, self._finder)

    def best_hold(self, cards: CardText) -> Hold:
        return self._variant.best_hold(cards)

    def holds(self, cards: CardText) -> list[Hold]:
        return Results(self._variant.holds(cards))

    def returns(
        self, *, strategy_of: VideoPoker | PathText | None = None, plays: int | None = None
    ) -> GameReturn:
        if strategy_of is not None:
            raise InputError("Ultimate X is solved for perfect play, not another game's holds.")
        return ultimate_x_return(self._version(plays), self._long_run(plays))

    def strategy(
        self,
        *,
        max_lines: int | None = None,
        exceptions: int = 0,
        perfect: bool = False,
        notation: str = "words",
        card: PathText | StrategyCard | None = None,
    ) -> StrategyCard:
        if card is not None:
            raise InputError("A card of your own is not priced for Ultimate X.")
        if exceptions or perfect:
            raise InputError("The card of Ultimate X takes no footnotes.")
        return self._variant.strategy(max_lines=max_lines, notation=notation)

    def save(self, path: PathText, *, replace: bool = False) -> None:
        self._variant.save(path, replace=replace)

    @cached_property
    def _variant(self) -> "UltimateX":
        return self.ultimate_x()

    @property
    def _ultimate_x_machine(self) -> Machine:
        return self._any_machine if self._any_machine.is_stored else self._plain_machine

    def _version(self, plays: int | None) -> Paytable:
        return ultimate_x_paytable(paytable_of(self), plays, None)

    def _long_run(self, plays: int | None) -> "LongRun":
        from ...generator.video_poker.bankroll.ultimate_x import LongRun

        version, memory = self._version(plays), self._any_machine.store.memory
        return memory.recall((version, "long run"), lambda: LongRun(version), _LONG_RUN_MEGABYTES)

    def _checked_plays(self, plays: int | None) -> int:
        return self._version(plays).plays

    def _one_deal(self, plays: int) -> "OneDeal":
        return self._long_run(plays).one_deal()

    def _advice(self, cards: CardText, *, needs_card: bool) -> HandAdvice:
        if needs_card:
            raise InputError("Ultimate X has no --card-line. `vp strategy` shows its card.")
        return HandAdvice(self.holds(cards), None)
