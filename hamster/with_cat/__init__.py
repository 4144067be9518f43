"""Picco Toni together, as it is seen and heard."""
