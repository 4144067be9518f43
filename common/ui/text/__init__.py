"""Fonts, and setting a line in any script."""
