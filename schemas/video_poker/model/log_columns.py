"""What a log of played hands may say, and how its holds are graded, for Python and SQL alike."""

from ...log_columns import LogColumn

MINOR_PERCENT = 5
"""A minor mistake gives up at most this percentage of the best EV."""
MODERATE_PERCENT = 20
"""A moderate mistake gives up at most this percentage of the best EV."""

HAND_COLUMN = LogColumn(
    "hand",
    ("dealt", "deal", "cards", "dealt_cards", "cards_dealt", "dealt_hand", "starting_hand"),
    is_required=True,
    # A column named hand often just numbers the rows, so its cells must look like cards.
    fits="(?i)([02-9tjqka].?[cdhs♣♦♥♠♧♢♡♤].*){3}| of .* of .* of ",
)
HELD_COLUMN = LogColumn(
    "held",
    ("hold", "holds", "kept", "keep", "held_cards", "cards_held", "player_hold", "my_hold"),
    is_required=True,
)
MACHINE_COLUMNS = (
    LogColumn("coins", ("bet", "wager", "coins_bet", "credits", "credits_bet")),
    LogColumn("game", ("paytable", "game_id", "game_name", "machine")),
)
MULTIPLIER_COLUMN = LogColumn("multiplier", ("multipliers", "mult"))
"""A multiplier can change the best hold, and no review counts one. A row that has one is bad."""
NO_MULTIPLIERS = "A log cannot count multipliers. For such a hand, ask `oddsbook vp ultimate-x`."
DEALT_COLUMNS = (HAND_COLUMN, *MACHINE_COLUMNS, MULTIPLIER_COLUMN)
PLAYED_COLUMNS = (HAND_COLUMN, HELD_COLUMN, *MACHINE_COLUMNS, MULTIPLIER_COLUMN)

NOTHING_HELD = (
    *("", "-", "–", "—", "−", "none", "(none)", "nothing", "hold none", "hold nothing"),
    *("discard all", "discard everything", "draw five", "draw 5", "(draw five)", "redraw"),
)
ALL_HELD = ("all", "all five", "(all five)", "all 5", "hold all", "keep all", "pat")
HOLD_MASK = "[h._-]{5}|[hd]{5}|[10]{5}|[yn]{5}"
"""The pattern of a hold with one mark for each card, in lower case and without separators."""
KEPT_MARKS = "h1y"
"""The marks of a `HOLD_MASK` that keep their card."""
