"""Turns Hold'em results into answers, sheets and plots."""
