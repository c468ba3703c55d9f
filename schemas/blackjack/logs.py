"""What a log of played hands may call an action, for Python and SQL alike."""

_SPELLINGS = {
    "hit": ("h",),
    "stand": ("s", "st", "stay", "stick"),
    "double": ("d", "dd", "dbl", "doubledown"),
    "split": ("p", "sp"),
    "surrender": ("r", "su", "sur"),
}
ACTIONS = {each: action for action, others in _SPELLINGS.items() for each in (action, *others)}
"""By spelling, in lower case and with letters alone."""
SWITCHES = {
    **dict.fromkeys(("true", "t", "yes", "y", "1"), True),
    **dict.fromkeys(("false", "f", "no", "n", "0"), False),
}
"""A rule that is on or off, as DuckDB reads it."""
HOW_TO_ACT = "Write hit, stand, double, split or surrender."
