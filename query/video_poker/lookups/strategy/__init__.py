"""Looks strategy cards up, and prices and compares them."""
