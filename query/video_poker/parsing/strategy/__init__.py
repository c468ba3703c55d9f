"""Parses the strategy cards that users write."""
