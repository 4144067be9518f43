"""Taking pygame's events, also when it trips over one."""

import os

import pygame


def take_events() -> list[pygame.Event]:
    try:
        return pygame.event.get()  # all at once: asking by type would lose their order
    except (SystemError, UnicodeDecodeError) as error:
        cause = error.__cause__ or error
        if not isinstance(cause, UnicodeDecodeError):
            raise
        # Something dropped is not UTF-8. The error holds its bytes, but the other events are lost:
        # a key may have come up, and the window may have been uncovered.
        events = [pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.WINDOWEXPOSED)]
        if os.name == "posix" and os.path.exists(cause.object):
            events.append(pygame.Event(pygame.DROPFILE, file=os.fsdecode(cause.object)))
        return events
