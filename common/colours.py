"""The four colours of chickens, feathers, trousers and dice."""

COLOURS = ("red", "yellow", "green", "blue")
