"""Turns typed blackjack questions into typed results, from the book or a solver."""
