"""Turns blackjack results into answers, sheets and plots."""
