"""Mole: every third wrong tile changes places with another."""
