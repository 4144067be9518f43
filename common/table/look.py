"""How a game, or one of its twists, is seen and heard at the table."""

from collections.abc import Sequence
from typing import Any

from common.players import Spoken
from common.table.clip import Clip, Cursor
from common.ui.audio.music import Tune


class Look:
    """A table asks each of its looks in turn, the printed game's first. Each game adds drawing."""

    def show(self, event: Any, t: Cursor) -> None:
        """Write on the timeline what is seen, heard and said of this event, if it is one's own."""

    def describe(self, event: Any, clip: Clip) -> Sequence[Spoken]:
        """Return this event in words, for a player who cannot see it."""
        return ()

    def accompany(self, tune: Tune) -> Tune:
        """Return the music as it should be just now: thinner while someone must remember."""
        return tune

    def name_of(self, option: Any) -> str | None:
        """Return the name of the hotspot that chooses this option, if it is one's own."""
        return None

    def offer(self, options: Sequence[Any]) -> Sequence[Any]:
        """Return the options that a person's hotspots stand for just now."""
        return options
