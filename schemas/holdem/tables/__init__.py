"""The stored tables of Hold'em, the recipes that make them, and their SQL."""
