"""Jakkiebak with droppings, as it is seen and heard."""
