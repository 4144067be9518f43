"""Where things lie in the farmyard."""

from functools import lru_cache
from math import copysign, cos, sin, tau

from pygame import FRect

from common.api import Point, around, row
from jakkiebak.coop import coop_places
from jakkiebak.table.curve import Curve

TILE = {6: 140, 8: 116, 10: 104, 12: 98}
TOP_EGG = {6: 140, 8: 132, 10: 148, 12: 154}
"""How far down the top of the track lies. Birds stand above it, and above its bottom too."""
MARGIN = {6: 58, 8: 58, 10: 50, 12: 50}
"""Room left of the track and below it, for the ring round the sought egg."""
COLUMN = 262
"""The width of the thinker's side of the table."""
SQUARENESS = 3.2
"""2 would be an ellipse. On a flat stretch a bird's body is clear of the eggs beside it."""
EGG, ON_EGG = 66, 52
LANTERN = 84
SIGN = 56


def ring(box: FRect) -> Curve:
    """Return a rounded ring that touches this box, clockwise from the top."""

    def bulge(share: float) -> float:
        return copysign(abs(share) ** (2 / SQUARENESS), share)

    angles = (tau * step / 160 for step in range(161))
    x, y = box.center
    return Curve([(x + box.w / 2 * bulge(sin(a)), y - box.h / 2 * bulge(cos(a))) for a in angles])


class Layout:
    def __init__(
        self,
        size: Point,
        pictures: int,
        teaching: bool = False,
        home: int | None = None,
        lantern: bool = False,
    ) -> None:
        """`home` is the hen's egg, when all play together."""
        self.window, self.eggs, self.home = FRect((0, 0), size), 2 * pictures, home
        stage = around(self.window.center, min(size[0], 1440), 700)
        aside = teaching or home is not None
        self.side = FRect(stage.topleft, ((290 + 0.45 * (stage.w - 1200)) * aside, stage.h))
        """Left of the track, for a lesson's board and the wolf. A race has no room to spare."""
        left, right = max(self.side.right + 50, MARGIN[pictures]), stage.right - COLUMN - 46
        top = stage.top + TOP_EGG[pictures]
        self.yard = FRect(left, top, right - left, stage.bottom - MARGIN[pictures] - top)
        self.track = ring(self.yard)
        # Home is by the house, and a lesson's row of birds on the flat.
        self._turn = 0.125 * teaching if home is None else 0.63 - home / self.eggs
        self.spacing = self.track.length / self.eggs
        self.egg_scale = 1 if pictures > 8 else 1.15

        tile = min(TILE[pictures], 124) if aside else TILE[pictures]
        x, y = self.centre = self.yard.centerx, stage.centery + (18 if pictures == 6 else 2)
        self.tiles = [
            around((x + across * (tile + 4), y + down * (tile + 4)), tile)
            for across, down in coop_places(pictures)
        ]
        self.coop = self.tiles[0].unionall(self.tiles)
        first = self.tiles[0]
        self.lantern = around((first.left - 40, first.top + 40), LANTERN)
        self.house = around((self.side.right - 6, stage.bottom - 62), 124, 116)

        x = stage.right - COLUMN / 2 - 4
        self.bubble = around((x, stage.top + 212), 236)
        self.signs = row((x + 44, self.bubble.bottom + 34), 3, SIGN, SIGN, 1)
        """For the twists' reminders."""
        self.thinker = x, stage.top + 504
        self.button = around((x + 78, stage.top + 570), 88)
        """For a twist's own choice."""
        self.caption, self.caption_width = (x, stage.top + 652), COLUMN - 4
        self.notice = FRect(x - 126, self.bubble.bottom + 6, 252, 278)
        self.evening = FRect(size[0] - 380, 10, 214, 72)
        """For the sign that bedtime is near."""
        wide = min(290, self.side.w - 30)
        self.board = around((self.side.centerx, stage.centery), wide, 340)
        """For a lesson's words."""
        if home is not None:
            self.board = around((self.side.centerx, stage.top + 140), wide, 260)

        self.kept_clear = [
            *self.tiles,
            FRect(x - COLUMN / 2, 0, size[0], size[1]),
            self.evening,
            *[self.lantern] * lantern,
            *[self.board] * teaching,
            *[self.house, self.side.inflate(-20, 0)] * (home is not None),
        ]
        """What no bird may stand on, besides the pictures."""

    def egg(self, egg: float) -> Point:
        """Return a place on the track; between two eggs for a fraction."""
        return self.track.at((egg / self.eggs + self._turn) % 1)

    def facing(self, egg: float) -> int:
        """1 where the track runs to the right, and -1 where it runs to the left."""
        return 1 if self.egg(egg + 0.5)[1] < self.yard.centery else -1

    def round_the_coop(self, t: float) -> Point:
        """One lap over the tiles, from the sand below them and back."""
        x, y = self.centre
        return x - 150 * sin(tau * t), y + 30 + 148 * cos(tau * t)


layout_for = lru_cache(8)(Layout)
