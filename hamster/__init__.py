"""Picco Toni: the slapping game."""
