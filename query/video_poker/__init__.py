"""Answers questions about video poker. `game.VideoPoker` is the API."""
