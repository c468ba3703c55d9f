"""The video poker trainer. `session` and `history` are the game; the rest only shows it."""
