"""The burrow: what is seen and heard in a game."""
