"""Retired parts of Jakkiebak."""

LIMITS = (0, 5, 10, 15, 20, 30)
