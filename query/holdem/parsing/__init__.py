"""Turns users' text and files into the typed values of Hold'em."""
