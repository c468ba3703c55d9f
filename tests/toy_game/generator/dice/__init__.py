"""Two dice: a toy that shows all that a game needs."""
