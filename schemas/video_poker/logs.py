"""What a log of played hands may say, and how its holds are graded, for Python and SQL alike."""

MINOR_PERCENT = 5
MODERATE_PERCENT = 20
"""The most of the best EV that a mistake of each grade gives up."""

GAME_COLUMNS = ("game", "paytable", "game_id", "game_name")
BET_COLUMNS = ("coins", "bet", "wager", "coins_bet")
NOTHING_HELD = ("", "-", "–", "—", "−", "none", "(none)")
ALL_HELD = ("all", "all five", "(all five)")
