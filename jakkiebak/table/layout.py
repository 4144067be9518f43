"""Where things lie in the farmyard."""

from math import cos, sin, tau

from pygame import FRect

from common.api import Point, around, row
from jakkiebak.coop import coop_places

TRACK_RADIUS = 296
TILE = {6: 130, 8: 116, 10: 106, 12: 98}


class Layout:
    def __init__(self, stage: FRect, pictures: int, seats: int) -> None:
        x, y = self.centre = stage.center
        self.eggs = 2 * pictures
        self.egg_scale = 1 if pictures == 12 else 1.1
        tile = TILE[pictures]
        self.tiles = [
            around((x + across * (tile + 4), y + down * (tile + 4)), tile)
            for across, down in coop_places(pictures)
        ]
        self.lantern = (x - 178, y) if pictures == 8 else (x, y - 204)
        side = min(280, stage.w / 2 - 372)
        offset = min(530, (stage.w / 2 + 352) / 2)
        high, gap = (132, 22) if seats < 5 else (684 / seats - 10, 10)
        self.cards = [
            around((x - offset, y + b.centerx), side, high)
            for b in row((0, 0), seats, high, 0, gap)
        ]
        self.board = around((x - offset, y), side, 340)
        """For a lesson's words."""
        self.notice = around((x - offset, y), side, 400)
        self.turn = 0.0
        """By how much the track is turned, in radians."""
        self.bubble = around((x + offset, y - 116), min(side, 250))
        self.thinker = x + offset, y + 160
        self.caption = x + offset, y + 292
        self.caption_width = side + 10

    def angle(self, egg: float) -> float:
        """Clockwise from the top, in radians."""
        return tau * egg / self.eggs + self.turn

    def egg(self, egg: float, radius: float = TRACK_RADIUS) -> Point:
        """A place on the track; between two eggs for a fraction."""
        angle = self.angle(egg)
        return self.centre[0] + radius * sin(angle), self.centre[1] - radius * cos(angle)

    def facing(self, egg: float) -> int:
        """1 where the track runs to the right, and -1 where it runs to the left."""
        return 1 if cos(self.angle(egg + 0.5)) >= 0 else -1

    def round_the_coop(self, t: float) -> Point:
        """One lap over the tiles, from the sand below them and back."""
        x, y = self.centre
        return x - 150 * sin(tau * t), y + 30 + 148 * cos(tau * t)
