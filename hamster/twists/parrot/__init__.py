"""Parrot: now and then a parrot asks for the last round's hamster again."""
