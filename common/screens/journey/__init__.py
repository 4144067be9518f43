"""The map of the journey, who travels on it, and what waits at the end of each land."""
