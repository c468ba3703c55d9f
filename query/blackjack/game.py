"""`Blackjack`, the typed API of the game under one set of rules, and the cache that makes it."""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, TypeAlias, Unpack

from ...schemas.blackjack.model.cards import VALUES, Shoe, full_shoe, letter
from ...schemas.blackjack.model.counts import COUNTS, Count
from ...schemas.blackjack.model.index_sets import EVERY_INDEX, IndexSet
from ...schemas.blackjack.model.levels import ADVANCED, PERFECT, Level
from ...schemas.blackjack.model.rules import (
    DEFAULTS,
    RuleArguments as RuleArguments,
    Rules as Rules,
    has_approximate_splits,
    with_changes,
)
from ...schemas.blackjack.tables.layout import STORED, is_solved_alone
from ...schemas.support.arguments import as_switch
from ...schemas.support.errors import InputError
from ...schemas.support.notebooks import Results
from ...schemas.support.notes import note
from ..storage.store import Store
from .lookups import own_chart
from .lookups.chart_rows import StrategyChart
from .lookups.player import Player
from .lookups.printed_chart import printed_chart
from .lookups.results import (
    CountIndices,
    CountRating,
    Decision,
    Departure,
    Edge,
    InsuredHand,
    RuleChange,
)
from .lookups.stored_rows import FamilyRows, RowFinder
from .parsing.bets import RampOptions, parse_ranking_ramp
from .parsing.cards import CardsText, check_enough_cards, parse_situation, without_seen
from .parsing.chart_file import ChartFile, parse_level_or_chart, read_chart
from .parsing.chart_options import ChartOptions, parse_chart_question
from .parsing.counts import CountText, parse_count_now, parse_counting_system
from .parsing.index_sets import IndexSetText, parse_index_set, read_index_set
from .parsing.rules import check_keys, parse_level, parse_rules

if TYPE_CHECKING:
    from ...schemas.blackjack.model.simulation import Simulation
    from ..output.sheets.sheet import Sheet
    from .lookups.review import BlackjackLog, BlackjackReview
    from .parsing.simulation import SimulationOptions

GameFinder: TypeAlias = Callable[[Rules, Shoe], "Blackjack"]
_GAMES_KEPT = 1024


class Blackjack:
    """Blackjack under one set of rules. Get one from `Book.blackjack`."""

    def __init__(self, rules: Rules, shoe: Shoe, rows: FamilyRows, find: GameFinder) -> None:
        self._rules = rules
        self._shoe = shoe
        self._rows = rows
        self._find = find
        self._player = Player(rules, shoe, rows, lambda other: find(other, shoe)._rows)  # noqa: SLF001

    @property
    def rules(self) -> Rules:
        """The rules of this game."""
        return self._rules

    def best_action(
        self,
        cards: CardsText,
        dealer: int | str,
        *,
        level: str = PERFECT,
        hands: int = 1,
        split_aces: bool | None = None,
        true_count: float | None = None,
        insurance_offered: bool = False,
        count: CountText | None = None,
        running_count: float | None = None,
        index_set: IndexSetText | None = None,
    ) -> Decision:
        """Return the play and the EVs for `cards`, like `[10, 6]` or `"A7"`, against an upcard.

        The play is perfect unless a lower `level` is given. With a `true_count`, the play and the
        EVs are those at that count, and are approximate. The system is Hi-Lo, or `count`; an
        unbalanced one takes a `running_count` instead. With an `index_set`, the play is that of the
        chart and just those indices.

        `hands` above 1 says that the hand comes from a split, and `split_aces` says whether aces
        were split. A split hand with an ace needs `split_aces` if its choices depend on that, but
        A,A is taken for split aces. With `insurance_offered`, the answer against an ace is whether
        to take insurance.
        """
        situation = parse_situation(cards, dealer, hands, split_aces, self._rules, self._shoe)
        is_offered = as_switch(insurance_offered, "insurance_offered")
        now = parse_count_now(count, true_count, running_count, self._rules.decks)
        level, counter = parse_level(level), None
        if index_set is not None:
            if now is None:
                raise InputError("--index-set says how to play at a count. Add --true-count.")
            counter = self._player.counter(now.count, self._index_set(index_set, now.count))
            level = ADVANCED if level == PERFECT else level
        return self._player.decide(situation, level, now, is_offered, counter)

    def review(
        self,
        log: "BlackjackLog",
        *,
        top: int = 10,
        count: CountText | None = None,
        columns: Mapping[str, str | None] | None = None,
        index_set: IndexSetText | None = None,
    ) -> "BlackjackReview":
        """Grade a log of decisions, and return its score and its `top` costliest mistakes.

        `log` is a CSV file, a data frame or rows, with the columns `cards`, `dealer` and `action`.
        A row may also have `hands`, `split_aces`, `true_count` or `running_count`, as in
        `best_action`, and its own `table` or rules. `count` is the system behind the log's counts.
        `columns` names the log's columns by their meanings, as in `{"dealer": "Shown"}`, where None
        says that no column has that meaning.

        A row with `actions` in place of `action` is a whole round, with all its cards. With an
        `index_set`, the log is held to the chart and those indices.
        """
        from .lookups.review import review

        def under(rules: Rules) -> Callable[..., Decision]:
            if self._shoe == full_shoe(self._rules.decks):
                return self._find(rules, full_shoe(rules.decks)).best_action
            if rules.decks != self._rules.decks:
                raise InputError("This row has other decks than those that cards were seen from.")
            return self._find(rules, self._shoe).best_action

        chosen = None if index_set is None else read_index_set(index_set)
        return review(log, columns, self._rules, count, under, top, chosen)

    def edge(self, *, chart: ChartFile | None = None) -> Edge:
        """Return the EV of a round, with perfect play and with the chart.

        `chart` is a CSV file with the player's own chart, which is then priced instead.
        """
        evs = self.level_evs()
        if chart is None:
            return Edge(evs[PERFECT], evs[ADVANCED])
        own, computed = read_chart(chart, self._rules), self._rows.rule_set(self._rules).chart
        return Edge(evs[PERFECT], *own_chart.priced(own, computed, self._rules, self._shoe))

    def level_evs(self) -> Mapping[str, float]:
        """Return the EV of a round by level of play, from the easiest of the seven to the best."""
        check_enough_cards(self._shoe, self._most_hands)
        return self._rows.rule_set(self._rules).level_evs(self._rules.blackjack_pays)

    def chart(self, level: str = ADVANCED, **options: Unpack[ChartOptions]) -> StrategyChart:
        """Return the total-dependent strategy chart, or the chart of a lower `level`.

        `ChartOptions` describes the keywords: a count, indices for the cells, or an own chart.
        """
        self._check_full_shoe("A chart is")
        return printed_chart(
            self._player, self._rules, parse_chart_question(level, options, self._rules)
        )

    def sheet(
        self,
        level: str = ADVANCED,
        *,
        exceptions: bool = False,
        top: int | None = None,
        title: str | None = None,
        **options: Unpack[ChartOptions],
    ) -> "Sheet":
        """Return the `chart` of a level and some options as a sheet, under an optional `title`.

        `exceptions` adds a list of the hands in which perfect play leaves the chart, and cannot be
        asked for at a count. `top` is how many exceptions or indices to show, those that are worth
        most: by default 20 and 24.
        """
        from ..output.sheets.sheet import titled
        from .output.sheets import chart_content, with_exceptions

        self._check_full_shoe("A sheet is")
        exceptions = as_switch(exceptions, "exceptions")
        asked = parse_chart_question(level, options, self._rules, top, exceptions=exceptions)
        chart = printed_chart(self._player, self._rules, asked)
        content = chart_content(chart, asked, self._rules, self._chart_ev(asked.level))
        if exceptions:
            content = with_exceptions(content, self._exceptions(asked.level), asked.top)
        return titled(content, title)

    def exceptions(
        self, level: str = ADVANCED, *, chart: ChartFile | None = None
    ) -> list[Departure]:
        """Return the unsplit hands in which perfect play leaves a level's chart, by worth.

        `chart` is a CSV file with the player's own chart, in place of a level.
        """
        return self._exceptions(parse_level_or_chart(level, chart, self._rules))

    def indices(
        self,
        count: CountText | None = None,
        *,
        index_set: IndexSetText | None = None,
        **bets: Unpack[RampOptions],
    ) -> CountIndices:
        """Return the approximate indices of Hi-Lo, or of another count by name or tags.

        They are all of them, or those of an `index_set`. Those that win the most come first, with
        the ramp that `RampOptions` describes, or else with a usual one.
        """
        self._check_full_shoe("Indices are")
        check_keys(bets, RampOptions.__annotations__, "option", "indices")
        system = parse_counting_system(count)
        chosen = EVERY_INDEX if index_set is None else self._index_set(index_set, system)
        ramp = parse_ranking_ramp(bets, system, self._rules.decks)
        return self._player.index_table(system).chosen(chosen, ramp)

    def index_sheet(
        self,
        count: CountText | None = None,
        *,
        index_set: IndexSetText | None = None,
        title: str | None = None,
        **bets: Unpack[RampOptions],
    ) -> "Sheet":
        """Return the list of `indices` as a sheet, under an optional `title`."""
        from ..output.sheets.sheet import titled
        from .output.counts import indices_content

        found = self.indices(count, index_set=index_set, **bets)
        return titled(indices_content(found, self._rules, None), title)

    def counts(self, *counts: CountText) -> list[CountRating]:
        """Return the correlations of each count, given by name or tags, under these rules.

        With no count given, all the named counts are rated.
        """
        from .lookups.removal import rating

        self._check_full_shoe("A count's correlations are")
        chosen = list(map(parse_counting_system, counts or COUNTS))
        effects = list(self.effects_of_removal().values())
        return Results(rating(count, self._shoe, effects) for count in chosen)

    def insured_hands(self) -> list[InsuredHand]:
        """Return the hands beside which insurance gains without a count, the shortest first."""
        from .lookups.removal import insured_hands

        check_enough_cards(self._shoe, 1)
        return Results(insured_hands(self._shoe))

    def simulate(self, rounds: int = 10**8, **options: "Unpack[SimulationOptions]") -> "Simulation":
        """Deal so many `rounds` from real shoes, and return what a counter wins and risks.

        `SimulationOptions` describes the keywords. Every figure is simulated.
        """
        from .lookups.simulation import simulate
        from .parsing.simulation import parse_simulation

        self._check_full_shoe("A simulation is")
        plan = parse_simulation(rounds, options, self._rules)
        return simulate(self._player, self._rules, plan)

    def rule_changes(self) -> list[RuleChange]:
        """Return what changing one rule at a time does to the EV of perfect play.

        A rule is tried at each value that the book holds, or else at its default.
        """
        self._check_full_shoe("The worth of a rule is")
        ev, changes = self._full_ev(self._rules), dict[Rules, RuleChange]()
        for rule, default in DEFAULTS.items():
            for value in STORED.get(rule, [default]):
                other = with_changes(self._rules, {rule: value})
                if vars(self._rules)[rule] != value and other not in changes:
                    other_ev = self._full_ev(other)
                    changes[other] = RuleChange(rule, value, other_ev, other_ev - ev)
        return Results(changes.values())

    def effects_of_removal(self) -> Mapping[str, float]:
        """Return what removing one card does to the EV of perfect play, by card from `A` to `T`."""
        from ...generator.blackjack.perfect import perfect_ev

        present = [value for value in VALUES if self._shoe[value - 1]]
        check_enough_cards(self._shoe, self._most_hands, spare=max(present))
        ev, rules = perfect_ev(self._shoe, self._rules), self._rules
        shoes = {letter(card): without_seen(self._shoe, [card], rules.decks) for card in present}
        return {card: perfect_ev(shoe, rules) - ev for card, shoe in shoes.items()}

    def after_seeing(self, cards: CardsText) -> "Blackjack":
        """Return the game once these cards have left the shoe, with its exact plays and EVs."""
        return self._find(self._rules, without_seen(self._shoe, cards, self._rules.decks))

    @cached_property
    def cards_left(self) -> int:
        """The number of cards in the shoe before the deal."""
        return int(sum(self._shoe))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._find, (self._rules, self._shoe)

    def __repr__(self) -> str:
        return f"<Blackjack: {self._rules}>"

    @property
    def _most_hands(self) -> int:
        return min(self._rules.max_hands, int(max(self._shoe)))

    def _index_set(self, given: IndexSetText, count: Count) -> IndexSet:
        return parse_index_set(given, count, self._rules)

    def _chart_ev(self, level: Level) -> float:
        return (
            self.level_evs()[level] if isinstance(level, str) else self.edge(chart=level).chart_ev
        )

    def _exceptions(self, level: Level) -> list[Departure]:
        from .lookups.departures import departures

        columns, evs_of = self._player.chart(level), self._player.overall_evs
        found = (
            each
            for upcard in VALUES
            if self._shoe[upcard - 1]
            for each in departures(self._shoe, upcard, columns[letter(upcard)], evs_of)
        )
        return Results(sorted(found, key=lambda each: -each.worth))

    def _check_full_shoe(self, subject: str) -> None:
        if self._shoe != full_shoe(self._rules.decks):
            raise InputError(f"{subject} for a whole shoe. Ask the game without the cards seen.")

    def _full_ev(self, rules: Rules) -> float:
        if is_solved_alone(rules):  # Its tables and charts would take far longer than its EV.
            from ...generator.blackjack.perfect import perfect_ev

            return perfect_ev(full_shoe(rules.decks), rules)
        return self._find(rules, full_shoe(rules.decks)).edge().ev


class BlackjackGames:
    """Makes the `Blackjack` for any rules and shoe of one book, and keeps each for reuse."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._rows = RowFinder(store).rows
        self._kept = lru_cache(_GAMES_KEPT)(self._new_game)

    def __reduce__(self) -> tuple[Any, ...]:
        return BlackjackGames, (self._store,)

    def under(self, table: str | None = None, **rules: Unpack[RuleArguments]) -> Blackjack:
        """Return the game of a named table, or of the default rules, with some rules changed."""
        self._store.check_open()
        chosen = parse_rules(table, rules)
        if has_approximate_splits(chosen):
            note(
                "What a blackjack takes from three or more split hands is approximate, "
                "which moves the EV of a split by less than 0.0001."
            )
        return self._game(chosen, full_shoe(chosen.decks))

    def _game(self, rules: Rules, shoe: Shoe) -> Blackjack:
        """Return a game. It pickles as a call of this method, which a cache's wrapper would not."""
        return self._kept(rules, shoe)

    def _new_game(self, rules: Rules, shoe: Shoe) -> Blackjack:
        return Blackjack(rules, shoe, self._rows(rules, shoe), self._game)
