"""The running app, and what a game hands to it. Knows no particular screen."""
