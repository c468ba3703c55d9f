"""Hypothesis strategies for games and the hands that they deal."""

from hypothesis import strategies as st

from oddsbook.query.video_poker.verify.brute_force import deck_of
from oddsbook.schemas.video_poker.model.stock_games import stock_paytable

ONE_GAME_PER_DECK = [
    "double-double-bonus-9-6",
    "bonus-deuces-9-4-4-3",
    "joker-poker-kings-20-7",
    "double-joker-9-5-4",
    "deuces-and-joker-royal-800",
]


@st.composite
def deals(draw):
    """A game's id and five of its cards. Half the deals come from the wild and royal cards."""
    game = draw(st.sampled_from(ONE_GAME_PER_DECK))
    deck = deck_of(stock_paytable(game))
    if draw(st.booleans()):
        deck = [card for card in deck if card[0] in "2TJQKA"]
    places = st.lists(st.integers(0, len(deck) - 1), min_size=5, max_size=5, unique=True)
    return game, [deck[place] for place in draw(places)]
