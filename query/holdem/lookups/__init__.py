"""Turns typed Hold'em questions into typed results, from the book or a solver."""
