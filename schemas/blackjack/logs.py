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
HOW_TO_ACT = "Write hit, stand, double, split or surrender."
