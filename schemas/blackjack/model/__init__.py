"""The values of blackjack and the rules of the game. Nothing here knows a book."""
