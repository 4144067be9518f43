""" "Who's playing?", and what lies behind its sliders."""
