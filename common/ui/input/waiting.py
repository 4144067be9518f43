"""Sleeping until there is input.

`pygame.event.wait` wakes a thousand times a second to look. SDL's own wait sleeps in the system,
so a click wakes it at once and a quiet table costs next to nothing.
"""

from common.ui import sdl


def wait_for_input(seconds: float) -> None:
    """The input stays in the queue."""
    sdl.library().SDL_WaitEventTimeout(None, round(seconds * 1000))
