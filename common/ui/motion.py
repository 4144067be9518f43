"""Curves for movement. Progress `t` runs from 0 to 1."""

from math import pi, sin

from pygame.math import smoothstep

Point = tuple[float, float]


def ease(t: float) -> float:
    return smoothstep(0, 1, t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    """Arrives with a little bounce."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hump(t: float) -> float:
    """Up to 1 and back."""
    return sin(pi * t) if 0 < t < 1 else 0


def mix(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def between(a: Point, b: Point, t: float, lift: float = 0) -> Point:
    """On the way from `a` to `b`, on an arc `lift` high."""
    return mix(a[0], b[0], t), mix(a[1], b[1], t) - lift * hump(t)
