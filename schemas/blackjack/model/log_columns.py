"""What a log of played blackjack hands may say, for Python and SQL alike."""

from typing import Any, NamedTuple

from ...log_columns import LogColumn
from .rules import RULES

_SPELLINGS = {
    "hit": ("h",),
    "stand": ("s", "st", "stay", "stick"),
    "double": ("d", "dd", "dbl", "doubledown"),
    "split": ("p", "sp"),
    "surrender": ("r", "su", "sur"),
    "insurance": ("i", "ins", "insure", "takeinsurance"),
    "noinsurance": ("noins", "declineinsurance"),
}
ACTIONS = {each: action for action, others in _SPELLINGS.items() for each in (action, *others)}
"""Each action by its spellings, which are in lower case and without `ACTION_MARKS`."""
ACTION_MARKS = "[ _.!-]"
SWITCHES = {
    **dict.fromkeys(("true", "t", "yes", "y", "1"), True),
    **dict.fromkeys(("false", "f", "no", "n", "0"), False),
}
"""The spellings of a rule that is on or off, which are those that DuckDB reads."""

HOW_TO_ACT = "Write hit, stand, double, split, surrender, insurance or no insurance."
WHICH_PAIR = "The grade depends on which pair was split. Say yes or no in a column split_aces."
ONLY_ACES_MAKE_ACES = "A split hand of two aces comes from split aces, but split_aces says no."
NO_CARDS_SEEN = "A log cannot give the cards seen. Give the true_count instead."


class RuleOff(NamedTuple):
    """What a column such as `s17` or `no_surrender` means by yes."""

    rule: str
    value: Any


def _column_name(flag: str) -> str:
    return flag.partition(" ")[0].removeprefix("--").replace("-", "_")


RULES_OFF = {
    _column_name(flag): RuleOff(name, value)
    for name, rule in RULES.items()
    for flag, value in [(rule.flag.partition("/")[2], False), *filter(None, [rule.off])]
    if flag
}
"""The columns that are named after a flag that turns a rule off."""

DECISION_COLUMNS = (
    LogColumn(
        "cards",
        ("hand", "player", "player_cards", "player_hand", "my_cards", "my_hand"),
        is_required=True,
    ),
    LogColumn(
        "dealer",
        ("upcard", "dealer_card", "dealer_upcard", "dealer_up", "dealer_shows"),
        is_required=True,
    ),
    LogColumn("action", ("play", "played", "decision", "move", "player_action"), is_required=True),
    LogColumn("hands"),
    *(
        LogColumn(name, (_column_name(rule.flag.partition("/")[0]),))
        for name, rule in RULES.items()
    ),
    LogColumn("split_aces"),
    LogColumn("true_count", ("tc",)),
    LogColumn("running_count", ("rc",)),
    *map(LogColumn, ("count", "table", "seen", *RULES_OFF)),
)
