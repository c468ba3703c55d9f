"""The stored tables of video poker, the recipes that make them, and their SQL."""
