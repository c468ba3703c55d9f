"""Games in which a hand is worth more than its pay: each is other values for the same lines."""
