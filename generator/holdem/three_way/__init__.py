"""Counts the showdowns of every three classes. `tables` explains the method."""
