"""What `oddsbook verify` checks in the Hold'em tables."""
