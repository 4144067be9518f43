"""Picco Toni with swaps, as it is seen and heard."""
