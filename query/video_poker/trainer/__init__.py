"""The video poker trainer. `session` and `history` play the game, and the rest shows it."""
