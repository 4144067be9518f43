""" "Who's playing?", the ways to play, and what lies behind the sliders."""
