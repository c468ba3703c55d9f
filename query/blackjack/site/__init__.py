"""The blackjack pages of the static site."""
