"""Jakkiebak together, as it is seen and heard."""
