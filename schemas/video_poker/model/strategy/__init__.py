"""The language of strategy cards: what a line can say, which holds it fits, and its words."""
