"""What the table makes known: whose turn it is, what is sought, what just happened.

A game decides each once, outside drawing. Caption, sound and speech all come from it.
"""

from typing import NamedTuple

from common.players import Spoken
from common.ui.paint.art import Art


class Announcement(NamedTuple):
    delay: float = 0
    """Seconds until it is made."""
    caption: str | None = None
    """None leaves the caption that is up."""
    picture: Art | None = None
    sound: str = ""
    speech: tuple[Spoken, ...] = ()
    remark: bool = False
    """True if the speech is optional, and left out unless the narrator has had a rest."""
