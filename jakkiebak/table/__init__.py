"""The farmyard: what is seen and heard in a game."""
