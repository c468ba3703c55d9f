"""Strategy cards: ranked lines in players' words or shorthand, written out and read back."""
