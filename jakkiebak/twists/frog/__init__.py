"""Frog: the next egg and the one after it are both right."""
