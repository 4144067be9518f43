"""Peekaboo: the dice show one by one and hide, and every right hand scores."""
