"""A third game, written by the "Adding a game" recipe of release 1.0.0.

It stands for every game that somebody built on that release. Never edit this folder: if it stops
working, the app is what must be mended.
"""
