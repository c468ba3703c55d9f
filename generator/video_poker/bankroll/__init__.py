"""Solves a session as a random walk: where the balance ends, and the chance of ruin."""
