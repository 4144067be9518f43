"""Together: each roller has one try at a token, before the cat takes it."""
