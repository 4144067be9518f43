"""A stage as the map shows it to one party."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from common.app.app import App
from common.app.journey import find_stage
from common.family import travels
from common.journey import STAGES_IN_A_LAND, TRIES
from common.players import Player
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import CREAM, GOLD, WHITE
from common.ui.parts.stars import draw_score
from common.ui.parts.widgets import twist_sign

RIVALS = ("cat", "wolf")
"""Of the even and the odd stages."""
DROWSY = {"wolf": "wolf/yawn", "cat": "cat/sulk"}


class Stop(NamedTuple):
    number: int
    twists: tuple[str, ...]
    brings: str
    """The twist that is new at this stage, if any."""
    stars: int
    eased: int
    """By how many losses, while it has not been won."""

    @property
    def rival(self) -> str:
        return RIVALS[self.number % 2]

    @property
    def says(self) -> tuple[str, ...]:
        return (
            f"number.{(self.number - 1) % STAGES_IN_A_LAND + 1}",
            f"journey.{self.rival}",
            *([f"journey.stars.{self.stars}"] if self.stars else []),
            *(["journey.eased"] if self.eased else []),
        )

    def draw(self, canvas: Canvas, box: FRect, is_next: bool) -> None:
        canvas.panel(box, GOLD if is_next else CREAM, box.w / 2, rim=WHITE if is_next else None)
        rival = DROWSY[self.rival] if self.eased else f"{self.rival}/{self.rival}"
        canvas.art(f"twist/{self.brings}" if self.brings else rival, box.center, box.w * 0.74)
        known, size = [twist for twist in self.twists if twist != self.brings], box.w * 0.36
        signs = row((box.centerx, box.top), len(known), size, size, 0)
        for twist, sign in zip(known, signs, strict=True):
            twist_sign(canvas, twist, sign)
        foot = box.centerx, box.bottom + 4
        if self.eased:
            for clover in row((foot[0] - 14 * is_next, foot[1]), self.eased, 46, 46, -6):
                canvas.art("journey/clover", clover.center, 54)
        elif self.stars or not is_next:
            draw_score(canvas, around(foot, 120, 42), self.stars)


def stop_at(app: App, number: int, party: Sequence[Player]) -> Stop:
    game, stage = find_stage(app, number, party)
    earlier = {twist for each in game.stages if each.number < number for twist in each.twists}
    brings = next((twist for twist in stage.twists if twist not in earlier), "")
    stars = travels.stars(app.family, party, number)
    eased = 0 if stars else min(TRIES, travels.losses(app.family, party, number))
    return Stop(number, stage.twists, brings, stars, eased)
