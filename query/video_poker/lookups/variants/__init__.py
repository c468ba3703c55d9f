"""Ultimate X and Multi-Strike, in which a final hand is worth more than its pay."""
