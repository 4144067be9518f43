"""Ice: a bird that does not stop in time slides back."""
