"""Hypothesis strategies for rules and hands."""

from hypothesis import strategies as st

from oddsbook.schemas.blackjack.tables.layout import STORED

cards = st.integers(1, 10)

grid_rules = st.fixed_dictionaries(
    {name: st.sampled_from(values) for name, values in STORED.items()}
)

# Four cards and an upcard might not fit in one deck, so a hand has three at most.
hands = st.one_of(cards.map(lambda card: [card, card]), st.lists(cards, min_size=2, max_size=3))
