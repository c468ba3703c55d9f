"""The stored tables of blackjack, the recipes that make them, and their SQL."""
