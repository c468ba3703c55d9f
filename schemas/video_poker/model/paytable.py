"""A paytable: a deck, its wild cards and the lines that pay."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Any, Self

from ...cards import DECK_SIZE, RANK_WORDS, RANKS
from ...support.errors import InputError, listed, quoted
from ...support.exact_numbers import write_number
from .features import MAX_EXTRA_COINS, ULTIMATE_X, Feature
from .line_values import LineValues
from .lines import BETS, MAX_COINS, NOTHING, Kind, Line, Pay, parse_line_name, parse_pay

DEFAULT_GAME = "jacks-or-better-9-6"
MAX_JOKERS = 2
MAX_LINES = 32
MAX_ULTIMATE_X_PLAYS = 10
MAX_DENOMINATOR = 60_000
"""The limit of the pays' common denominator, which keeps units below `UNITS_LIMIT`."""
DEFAULT_MIN_PAIR = "J"


@dataclass(frozen=True)
class Paytable:
    """A video poker game. A final hand is paid on the best-paying line that it makes."""

    id: str
    name: str
    lines: tuple[Line, ...]
    jokers: int = 0
    deuces_wild: bool = False
    min_pair: str = DEFAULT_MIN_PAIR
    """The lowest rank whose pair counts as `high_pair`."""
    extra_coins: int = 0
    """The coins that are bet on top of the five and buy no pay. They scale with a short bet."""
    plays: int = 0
    """How many hands each deal has in Ultimate X. It is 0 in a game without multipliers."""
    added_feature: Feature | None = None
    """A random multiplier, or Ultimate X while its `plays` are not known. See `feature`."""

    def __post_init__(self) -> None:
        if self.jokers not in range(MAX_JOKERS + 1):
            raise InputError(f"jokers is {self.jokers}, but a deck has 0, 1 or 2.")
        if not 1 <= len(self.lines) <= MAX_LINES:
            raise InputError(f"A paytable has 1 to {MAX_LINES} lines, not {len(self.lines)}.")
        if not 0 <= self.extra_coins <= MAX_EXTRA_COINS:
            raise InputError(f"extra_coins is 0 to {MAX_EXTRA_COINS}, not {self.extra_coins}.")
        if self.plays or any(line.multiplier > 1 for line in self.lines):
            self._check_ultimate_x()
        if self.added_feature and (self.plays or self.extra_coins):
            other = ULTIMATE_X.name if self.plays else "extra_coins"
            raise InputError(f"{self.added_feature.name} cannot be added to a game with {other}.")
        names = self.line_names
        for line in self.lines:
            if names.count(line.name) > 1:
                raise InputError(f"The line {line.name} is there twice.")
            if reason := self._why_impossible(line):
                raise InputError(f"This deck cannot make {line.name}: {reason}.")
        values = map(self._per_coin_bet, BETS)
        if any(lcm(*(pay.denominator for pay in each)) > MAX_DENOMINATOR for each in values):
            raise InputError(
                f"The pays are too fine: their common denominator passes {MAX_DENOMINATOR:,}. "
                "Use at most four decimal places."
            )

    @classmethod
    def from_document(cls, game_id: str, document: Mapping[str, Any]) -> Self:
        """Return the paytable in a file's parsed contents, whose types are already checked."""
        lines = []
        for number, entry in enumerate(document["lines"], start=1):
            try:
                lines.append(Line.from_document(entry))
            except InputError as error:
                raise InputError(f"Entry {number} of lines: {error}") from None
        drawn = document.get("random_multiplier")
        return cls(
            id=game_id,
            name=document.get("name") or game_id,
            lines=tuple(lines),
            jokers=document.get("jokers", 0),
            deuces_wild=document.get("deuces_wild", False),
            min_pair=parse_min_pair(document.get("min_pair", DEFAULT_MIN_PAIR)),
            extra_coins=document.get("extra_coins", 0),
            plays=document.get("plays", 0),
            added_feature=Feature.from_document(drawn) if drawn else None,
        )

    @cached_property
    def document(self) -> dict[str, Any]:
        """The paytable as plain data, from which `from_document` makes it again exactly."""
        drawn = self.added_feature and self.added_feature.weights and self.added_feature.document
        options = {"extra_coins": self.extra_coins, "plays": self.plays, "random_multiplier": drawn}
        return {
            "name": self.name,
            "jokers": self.jokers,
            "deuces_wild": self.deuces_wild,
            "min_pair": self.min_pair,
            **{key: value for key, value in options.items() if value},
            "lines": [line.document for line in self.lines],
        }

    @property
    def feature(self) -> Feature | None:
        """The game's multipliers, if any. `cost` counts their coins, and `values` ignores them."""
        return ULTIMATE_X if self.plays else self.added_feature

    @property
    def without_feature(self) -> Self:
        """A copy of the paytable without its multipliers."""
        lines = tuple(replace(line, multiplier=1) for line in self.lines)
        return replace(self, lines=lines, plays=0, added_feature=None)

    @property
    def title(self) -> str:
        """The game's name, after that of any feature."""
        return f"{self.feature.name} {self.name}" if self.feature else self.name

    @property
    def deck_size(self) -> int:
        """The number of cards in the deck, jokers included."""
        return DECK_SIZE + self.jokers

    @property
    def line_names(self) -> tuple[str, ...]:
        """The names of the lines, then `nothing`. Outcome counts and pays come in this order."""
        return (*(line.name for line in self.lines), NOTHING)

    @property
    def line_labels(self) -> tuple[str, ...]:
        """The lines as the glass names them, in the order of `line_names`."""
        return (*(line.label(self.min_pair) for line in self.lines), NOTHING.capitalize())

    def pays(self, coins: int) -> tuple[Fraction, ...]:
        """Return each line's pay per coin at a bet, then zero for `nothing`."""
        return (*(line.pays[coins - 1] for line in self.lines), Fraction(0))

    def glass(self, coins: int = MAX_COINS) -> str:
        """Return the pays per coin at a bet, from the top, as in `800-50-25-9-6-4-3-2-1`."""
        return "-".join(map(write_number, self.pays(coins)[:-1]))

    def stake(self, coins: int) -> Fraction:
        """Return the coins that a hand costs at a bet, with any extra coins."""
        return Fraction(coins * (MAX_COINS + self.extra_coins), MAX_COINS)

    def cost(self, coins: int) -> Fraction:
        """Return the coins that a play costs at a bet, with those that buy a feature."""
        return self.stake(coins) / (self.feature.paid_share if self.feature else 1)

    def values(self, coins: int) -> LineValues:
        """Return what each line pays for one coin of the stake, in whole units."""
        return LineValues.of(self._per_coin_bet(coins))

    def at(self, coins: int) -> Self:
        """Return a copy of this game that has one bet's pays per coin at every bet."""
        lines = (replace(line, pays=(line.pays[coins - 1],) * MAX_COINS) for line in self.lines)
        return replace(self, lines=tuple(lines))

    def line_called(self, text: str) -> Line:
        """Return the line with this label or name. A line that the game lacks has pays of zero."""
        words = " ".join(str(text).lower().split())
        if re.fullmatch("(four |4 )?aces( with| and)?( an?)? kickers?", words):
            with_kicker = [each for each in self.lines if each.ranks == "A" and each.kickers]
            words = with_kicker[0].name if len(with_kicker) == 1 else words
        labelled = (line for line in self.lines if line.label(self.min_pair).lower() == words)
        try:
            return next(labelled, None) or parse_line_name(words)
        except InputError as error:
            names = listed(self.line_names[:-1], "and")
            raise InputError(f"{error} {self.name} has {names}.") from None

    def position_of(self, text: str) -> int:
        """Return the position of the line with this label or name, or refuse a missing one."""
        asked, names = self.line_called(text), self.line_names
        if asked.name in names:
            position = names.index(asked.name)
            if asked.reversible <= self.lines[position].reversible:
                return position
        raise InputError(f"{self.name} has no line {text}. Choose {listed(names[:-1])}.")

    def refuse_sequences(self, what: str) -> None:
        """Refuse a game with a sequential royal. `what` names the question in the error."""
        if Kind.SEQUENTIAL_ROYAL in self.line_names:
            raise InputError(f"{what} is not solved for games with a sequential royal.")

    def with_pay(self, line_name: str, per_coin: Pay) -> Self:
        """Return this game with one line paying `per_coin` at every bet. A new line is added."""
        new = replace(self.line_called(line_name), pays=(parse_pay(per_coin),) * MAX_COINS)
        lines = list(self.lines)
        if new.name in self.line_names:
            at = self.line_names.index(new.name)
            reversible = new.reversible or lines[at].reversible
            lines[at] = replace(lines[at], pays=new.pays, reversible=reversible)
        else:
            lower = (at for at, line in enumerate(lines) if line.pays[-1] < new.pays[-1])
            lines.insert(next(lower, len(lines)), new)
        return replace(self, lines=tuple(lines))

    def with_pays(self, per_coin: Mapping[str, Pay]) -> Self:
        """Return this game with several lines' pays changed, each as `with_pay` changes one."""
        game = self
        for line_name, pay in per_coin.items():
            game = game.with_pay(line_name, pay)
        return game

    def _per_coin_bet(self, coins: int) -> Sequence[Fraction]:
        """Return each line's pay for one coin of the stake, in which any extra coins count."""
        if not self.extra_coins:
            return self.pays(coins)
        return [pay * coins / self.stake(coins) for pay in self.pays(coins)]

    def _check_ultimate_x(self) -> None:
        if not 1 <= self.plays <= MAX_ULTIMATE_X_PLAYS:
            raise InputError(f"Ultimate X has 1 to {MAX_ULTIMATE_X_PLAYS} plays, not {self.plays}.")
        if self.extra_coins:
            raise InputError("Ultimate X has five extra coins of its own, and takes no others.")
        self.refuse_sequences("Ultimate X")

    def _why_impossible(self, line: Line) -> str:
        """Return why this deck cannot make a line, or "" if it can."""
        if line.hand in (Kind.FIVE_OF_A_KIND, Kind.WILD_ROYAL):
            if not self.jokers and not self.deuces_wild:
                return "it has no wild cards"
        elif line.hand is Kind.FIVE_WILDS and not (self.jokers and self.deuces_wild):
            return "that takes wild deuces and a joker"
        elif line.hand is Kind.FOUR_DEUCES and not self.deuces_wild:
            return 'its deuces are not wild. Use four_of_a_kind with ranks = "2"'
        if self.deuces_wild and line.ranks == "2":
            return "its deuces are wild. Use four_deuces"
        if self.deuces_wild and line.hand is Kind.FOUR_DEUCES and line.kickers == "2":
            return "there is no fifth deuce"
        if len(line.ranks) == 1 and line.ranks == line.kickers:
            return "the kicker has the rank of the four"
        return ""


def parse_min_pair(rank: str | int) -> str:
    """Return the rank of the lowest paying pair as one letter, from `T`, `10` or `tens`."""
    word = str(rank).strip().lower()
    spelling = RANK_WORDS.get(word.removesuffix("s"), word).upper().replace("10", "T")
    if len(spelling) != 1 or spelling not in RANKS:
        raise InputError(f"min_pair is {quoted(rank)}, but must be one rank: 2-9, T, J, Q, K or A.")
    return spelling
