from oddsbook.query.parsing.logs import read_log
from oddsbook.query.video_poker.parsing.logs import LAYOUTS, PlayedHands
from oddsbook.schemas.video_poker.model.paytable import DEFAULT_GAME
from oddsbook.schemas.video_poker.model.stock_games import stock_paytable


def played_hands(log, game=DEFAULT_GAME, columns=None):
    """A log as it is read, before any grading."""
    played = PlayedHands(lambda _: stock_paytable(game), 5)
    read_log(log, LAYOUTS["vp_review"].choosing(columns), played.add)
    return played
