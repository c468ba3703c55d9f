"""Simulates real shoes: deals them, fits a ramp of bets, and works out what a counter wins."""
