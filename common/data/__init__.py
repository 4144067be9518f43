"""The data folder. Knows no window."""
