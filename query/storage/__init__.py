"""Finds, builds and queries a book's tables. Nothing here knows a game."""
