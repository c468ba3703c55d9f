"""What a session may win or lose, and the bankroll that it takes."""
