"""Sleeper: one hamster sleeps, and must not be slapped."""
