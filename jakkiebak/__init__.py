"""Jakkiebak! Kippenkak!: the memory race."""
