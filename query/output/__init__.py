"""Answers and their formats, sheets, plots and progress. Nothing here knows a game."""
