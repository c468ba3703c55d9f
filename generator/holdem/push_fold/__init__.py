"""Solves heads-up push or fold: `tables` knows the cards, and `equilibrium` the method."""
