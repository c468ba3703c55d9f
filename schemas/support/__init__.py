"""Errors, argument checks and disk access. Nothing here knows a game or a book."""
