"""What a session may bring, and the bankroll that it takes. numpy loads with the first answer."""
