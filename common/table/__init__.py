"""The table that every game is played, taught and replayed on."""
