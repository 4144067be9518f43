"""Pointer, keyboard and gamepads."""
