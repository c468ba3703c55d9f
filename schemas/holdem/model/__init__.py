"""The values of Hold'em and the rules of the game. Nothing here knows a book."""
