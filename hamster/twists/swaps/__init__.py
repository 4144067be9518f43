"""Swaps: as the game goes on, hamsters stand in for each other."""
