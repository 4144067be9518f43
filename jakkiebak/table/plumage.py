"""A bird of the race, whose tail is its score: each feather is large enough to count from afar."""

from functools import lru_cache

from common.api import POSES, Art, Player, art, rider

WIDTH, AHEAD = 240, 63
"""The bird stands this far right of its usual drawing, so that bird and tail are centred."""
LOWEST, SPREAD, WIDEST_STEP = -98, 78, 32
"""Degrees from upright."""


@lru_cache(512)
def plumed(player: Player, tail: tuple[str, ...], mood: str = "calm", pose: str = "stand") -> Art:
    step = min(WIDEST_STEP, SPREAD / max(1, len(tail) - 1))
    first = max(LOWEST, -64 - step * (len(tail) - 1) / 2)
    fan = "".join(
        art.moved(
            art.load(f"feather/{colour}").shapes,
            f"translate(49 128) rotate({first + step * place}) scale(.82) translate(-60 -114)",
        )
        for place, colour in reversed(list(enumerate(tail)))
    )
    leaning = art.moved(fan, f"rotate({POSES[pose].lean} 96 148)")
    bird = leaning + rider(player, (), mood, pose).shapes
    return Art(art.moved(bird, f"translate({AHEAD} 0)"), WIDTH, 180)
