"""The rules of a blackjack table, each declared once, as a field of `Rules`.

The flags, stored grid, SQL arguments, site's picker and sheets' headings are made from these.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import Annotated, Any, NamedTuple, TypedDict, get_args

from ...support.arguments import as_switch, as_whole
from ...support.errors import InputError, listed
from ...support.notebooks import Result
from . import rule_values
from .cards import ACE, TEN

MOST_DECKS = 8
MOST_HANDS = 4
ALL_BETS, ORIGINAL_BET = "all", "original"
BUSTED_PLUS_ONE, ORIGINAL_AND_BUSTED = "busted-plus-one", "original-and-busted"
TAKE_BUSTED_BETS = BUSTED_PLUS_ONE, ORIGINAL_AND_BUSTED
"""The rules under which a dealer blackjack takes both bets of a double only if it has bust."""
_EITHER = (False, True)


class Rule(NamedTuple):
    """How one rule is typed, worded and stored. The solver knows what it does to the play."""

    flag: str
    """The rule's flag with its value's name, like `--decks N`, or a switch like `--h17/--s17`."""
    meaning: str
    words: Callable[[Any], str]
    """A function that words a value of the rule as a player would say it."""
    stored: tuple[Any, ...] = ()
    """The values that the book holds. Any other but the default is solved on the spot."""
    read: Callable[[Any], Any] | None = None
    """A function that checks a typed value and returns its one spelling. A switch has None."""
    takes: str = ""
    """The values that `read` takes, for the flag's help."""
    label: str = ""
    """The rule's label in the site's picker, if that is not the rule's name."""
    answers: tuple[str, str] = ("no", "yes")
    """The words for off and on in the site's picker, if the rule is a switch."""
    about_splits: bool = False
    """Whether the rule means nothing at a table where no hand may be split."""
    quiet: bool = False
    """Whether a list of rules leaves out this one's default, as it does for any unstored rule."""
    off: tuple[str, Any] | None = None
    """A second flag that turns the rule off, and the value that it gives the rule."""


def _switch(flag: str, meaning: str, yes: str, no: str = "", **more: Any) -> Rule:
    return Rule(flag, meaning, lambda value: yes if value else no or f"no {yes}", **more)


def _up_to(most: int, rule: str) -> Callable[[Any], int]:
    return partial(as_whole, lowest=1, highest=most, rule=rule.format(most))


def _one_of(what: str, choices: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    read = partial(rule_values.parse_choice, choices=choices, what=what)
    return {"read": read, "takes": listed(choices)}


@dataclass(frozen=True, kw_only=True)
class Rules(Result):
    """The rules of a blackjack table.

    Each field is a keyword with a default. An impossible value raises `InputError`.
    """

    # fmt: off
    decks: Annotated[int, Rule(
        "--decks N",
        "Decks in the shoe",
        lambda decks: "1 deck" if decks == 1 else f"{decks} decks",
        stored=(1, 2, 4, 6, 8),
        read=_up_to(MOST_DECKS, "A shoe has 1 to {} decks"),
        takes=f"1 to {MOST_DECKS}",
    )] = 6
    """The number of decks in the shoe, from 1 to 8."""
    hit_soft_17: Annotated[bool, _switch(
        "--h17/--s17", "Whether the dealer hits a soft 17 or stands", "H17", "S17",
        stored=_EITHER, label="Dealer on soft 17", answers=("stands", "hits"),
    )] = True
    """Whether the dealer draws to a soft 17."""
    double_after_split: Annotated[bool, _switch(
        "--das/--no-das", "Whether a split hand may double", "DAS",
        stored=_EITHER, about_splits=True,
    )] = True
    """Whether a split hand may double, on the totals of `double_on`. Split aces never may."""
    double_on: Annotated[str, Rule(
        "--double TOTALS", "The totals that may double", rule_values.double_words,
        stored=tuple(rule_values.NAMED_DOUBLES), read=rule_values.parse_doubling, label="Doubling",
        off=("--no-double", "none"),
        takes=listed([*rule_values.NAMED_DOUBLES, "totals such as 11 or 8-11"]),
    )] = "any"
    """The totals that may double: `any`, `9or10or11`, `10or11`, `none` or a range like `8-11`.

    A soft ace counts as 11.
    """
    max_hands: Annotated[int, Rule(
        "--max-hands N",
        "How many hands splitting may make",
        lambda hands: f"split to {hands}" if hands > 1 else "no splitting",
        stored=tuple(range(1, MOST_HANDS + 1)),
        read=_up_to(MOST_HANDS, "The limit on hands is 1 to {}"),
        takes=f"1 to {MOST_HANDS}", label="Splitting",
    )] = 4
    """How many hands splitting may make, from 1 (no splitting) to 4."""
    resplit_aces: Annotated[bool, _switch(
        "--resplit-aces/--no-resplit-aces", "Whether aces may be split again", "resplit aces",
        stored=_EITHER, about_splits=True, quiet=True,
    )] = False
    """Whether aces may be split again, up to `max_hands`."""
    hit_split_aces: Annotated[bool, _switch(
        "--hit-split-aces/--no-hit-split-aces", "Whether a split ace may draw more than one card",
        "hit split aces", stored=_EITHER, about_splits=True, quiet=True,
    )] = False
    """Whether a split ace may draw more than one card."""
    surrender: Annotated[str, Rule(
        "--surrender WHEN",
        "When a hand may surrender",
        lambda when: {
            "none": "no surrender", "early-ten": "early surrender except against an ace"
        }.get(when, f"{when} surrender"),
        stored=("none", "late", "early"), off=("--no-surrender", "none"),
        **_one_of("a surrender rule", {
            "none": ["no"], "late": ["ls"], "early": ["es"],
            "early-ten": ["es10", "est", "early10", "early against ten", "early against 10"],
        }),
    )] = "late"
    """When a hand may surrender: `none`, `late`, `early` or `early-ten`.

    A late surrender loses the whole bet to a dealer blackjack, and an early one does not.
    `early-ten` is early surrender against all but an ace, and no surrender against an ace.
    """
    peek: Annotated[bool, _switch(
        "--peek/--no-peek", "Whether the dealer checks for blackjack first", "peek",
        stored=_EITHER, label="Hole card", answers=("no hole card", "dealer peeks"),
        off=("--no-hole-card", False),
    )] = True
    """Whether the dealer checks for blackjack before the play. With no hole card, it is False."""
    blackjack_pays: Annotated[float, Rule(
        "--blackjack-pays ODDS", "What a natural wins", rule_values.as_odds,
        stored=(1.5, 1.2), read=rule_values.parse_payout, takes="odds such as 6:5, or a number",
    )] = 1.5
    """What a natural wins per unit bet. Odds such as `"6:5"` are read as their ratio."""
    peek_under: Annotated[str, Rule(
        "--peek-under UPCARD", "Which upcards are checked",
        lambda card: f"peek under {'ace and ten' if card == 'both' else f'the {card} alone'}",
        **_one_of("an upcard to peek under", {
            "both": [], "ace": ["a", "1", "aces"], "ten": ["t", "10", "tens"]
        }),
    )] = "both"
    """The upcards that are checked: `both`, `ace` or `ten`. The last two need `peek`."""
    loses: Annotated[str, Rule(
        "--loses BETS", "What an unchecked dealer blackjack takes",
        {
            ALL_BETS: "lose all bets", ORIGINAL_BET: "lose original bets only",
            BUSTED_PLUS_ONE: "lose busted bets plus one",
            ORIGINAL_AND_BUSTED: "lose original and busted bets only",
        }.__getitem__,
        **_one_of("what a blackjack takes", {
            ALL_BETS: ["all bets"], ORIGINAL_BET: ["obo", "original bets", "original bets only"],
            BUSTED_PLUS_ONE: ["bb+1", "busted+1", "busted bets plus one"],
            ORIGINAL_AND_BUSTED: ["obbo", "original and busted bets only"],
        }),
    )] = ALL_BETS
    """The bets that an unchecked dealer blackjack takes, which are `all` of them by default.

    `original` is the round's first bet alone. `busted-plus-one` is the bets of the hands that have
    bust, and one bet more. `original-and-busted` is those bets, and one from each other hand.
    """
    charlie: Annotated[int, Rule(
        "--charlie N", "So many cards win if they do not bust",
        lambda cards: f"{cards}-card Charlie" if cards else "no Charlie",
        read=rule_values.parse_charlie, takes="5, 6 or 7",
    )] = 0
    """How many cards without a bust beat all but a dealer blackjack: 5, 6, 7, or 0 for no rule."""
    double_any_cards: Annotated[bool, _switch(
        "--double-any-cards", "Whether three or more cards may double too",
        "double on any number of cards", "double on two cards only",
    )] = False
    """Whether three or more cards may double, where two cards of that total might."""
    # fmt: on

    def __post_init__(self) -> None:
        values = vars(self)  # Each rule has one spelling, so that equal rules compare equal.
        for name, rule in RULES.items():
            values[name] = rule.read(values[name]) if rule.read else as_switch(values[name], name)
        if self.peek_under != "both" and not self.peek:
            raise InputError(
                f"A dealer who does not peek cannot peek under the {self.peek_under}. "
                "Give one rule or the other."
            )

    def __str__(self) -> str:
        """Return the rules as a player would list them."""
        return ", ".join(heading_words(name, vars(self)[name]) for name in rules_to_list(self))


class RuleArguments(TypedDict, total=False):
    """The rule keywords of `Book.blackjack`, for type checkers. `Rules` says what each means."""

    decks: int
    hit_soft_17: bool
    double_after_split: bool
    double_on: str
    max_hands: int
    resplit_aces: bool
    hit_split_aces: bool
    surrender: str
    peek: bool
    blackjack_pays: float | str
    peek_under: str
    loses: str
    charlie: int
    double_any_cards: bool


RULES: dict[str, Rule] = {each.name: get_args(each.type)[1] for each in fields(Rules)}
DEFAULTS: dict[str, Any] = vars(Rules())

_ABOUT_SPLITS = [name for name, rule in RULES.items() if rule.about_splits or name == "max_hands"]
HEADING = [name for name in RULES if name not in _ABOUT_SPLITS]
"""The order in which players list rules: splits together after doubling, and the payout last."""
_AFTER_DOUBLING = HEADING.index("double_on") + 1
HEADING[_AFTER_DOUBLING:_AFTER_DOUBLING] = _ABOUT_SPLITS
HEADING.sort(key="blackjack_pays".__eq__)


def heading_words(name: str, value: Any) -> str:
    """Return a rule's words in a list of rules, or nothing if its value goes without saying."""
    rule = RULES[name]
    return "" if (rule.quiet or not rule.stored) and value == DEFAULTS[name] else rule.words(value)


def rules_to_list(rules: Rules) -> list[str]:
    """Return the names of the rules that a player would list, in order."""
    names = [name for name in HEADING if rules.max_hands > 1 or not RULES[name].about_splits]
    if rules.peek_under != "both":
        names.remove("peek")
    if rules.double_any_cards and rules.double_on == "any":
        names.remove("double_on")
    said = (name for name in names if heading_words(name, vars(rules)[name]))
    return [name for name in said if name not in idle_rules(rules)]


def with_changes(rules: Rules, changes: Mapping[str, Any]) -> Rules:
    """Return the rules with some changed. Changing `peek` or `peek_under` overrules the other."""
    implied: dict[str, Any] = {"peek_under": "both"} if "peek" in changes else {}
    if "peek_under" in changes and Rules(peek_under=changes["peek_under"]).peek_under != "both":
        implied["peek"] = True
    return replace(rules, **{**implied, **changes})


def is_checked(rules: Rules, upcard: int) -> bool:
    """Return whether the dealer checks under an upcard for blackjack before the play starts."""
    return rules.peek and upcard != {"ace": TEN, "ten": ACE}.get(rules.peek_under)


def blackjack_takes(rules: Rules, upcard: int) -> str:
    """Return which bets a dealer blackjack takes, as a value of `Rules.loses`.

    A peek finds the blackjack while only the original bet is on the table.
    """
    return ORIGINAL_BET if is_checked(rules, upcard) else rules.loses


def has_approximate_splits(rules: Rules) -> bool:
    """Return whether some splits rest on the estimate in `generator/blackjack/busted_bets.py`."""
    takes = {blackjack_takes(rules, upcard) for upcard in (ACE, TEN)}
    return BUSTED_PLUS_ONE in takes and rules.max_hands > 2


def idle_rules(rules: Rules) -> dict[str, str]:
    """Return the rules that another rule leaves without effect, each with why it is refused."""
    idle = {}
    if rules.loses != ALL_BETS and rules.peek and rules.peek_under == "both":
        idle["loses"] = (
            f"--loses {rules.loses} is for a dealer who does not peek. "
            "Add --no-peek, or leave it out."
        )
    if rules.double_any_cards and rules.double_on == "none":
        idle["double_any_cards"] = "Give --double-any-cards or --no-double, not both."
    return idle


def surrender_against(rules: Rules, upcard: int) -> str:
    """Return the surrender that is offered against an upcard: `none`, `late` or `early`."""
    if rules.surrender == "early-ten":
        return "none" if upcard == ACE else "early"
    return rules.surrender
