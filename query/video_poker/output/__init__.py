"""Turns video poker results into answers, sheets and plots."""
