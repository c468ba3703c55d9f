"""Turns typed video poker questions into typed results, from the book or a solver."""
