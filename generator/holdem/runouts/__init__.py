"""Solves the showdowns that the book does not hold. `showdown` explains the method."""
