"""What `oddsbook verify` checks in the blackjack tables."""
