"""Snow: the next egg is hidden as a bird lands."""
