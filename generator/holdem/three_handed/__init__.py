"""Solves three-handed push or fold: `game` knows the cards, and `regret` the method."""
