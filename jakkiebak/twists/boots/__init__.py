"""Boots: a player who is sure can go two eggs, at a risk."""
