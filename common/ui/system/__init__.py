"""The window, and the monitor that it is on."""
