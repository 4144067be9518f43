"""Open tiles: a wrong tile stays face up until the hen has stepped."""
