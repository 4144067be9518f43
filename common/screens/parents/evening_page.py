"""The corner's page "Play and bedtime"."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from pygame import FRect

from common.data import desktop
from common.data.safe_files import Trouble
from common.family.bedtime import GAMES, MINUTES
from common.family.settings import PACES
from common.language import Words
from common.screens.parents.page import Line, Page, shared
from common.ui.paint.canvas import Canvas
from common.ui.parts.widgets import button

PACE_ICONS = dict(zip(PACES, ("snail", "walk", "hare"), strict=True))


class EveningPage(Page):
    title, icon = "parents.play", "moon"

    def lines(self) -> Sequence[Line]:
        lines: list[Line] = [
            ("parents.evening", self._evening),
            ("parents.pace", self._pace),
            ("parents.twists", self._twists),
        ]
        if any(game.stickers for game in self.app.games):
            lines.append(("parents.print", self._sheets))
        return lines

    def _pace(self, canvas: Canvas, line: FRect) -> None:
        boxes = shared(line, len(PACES))
        for (pace, icon), box in zip(PACE_ICONS.items(), boxes, strict=True):
            pick, mine = partial(self.app.set, "pace", pace), pace == self.app.settings.pace
            button(canvas, pace, box, icon, pick, self.say(f"pace.{pace}"), chosen=mine)

    def _twists(self, canvas: Canvas, line: FRect) -> None:
        on = self.app.settings.all_twists
        toggle = partial(self.app.set, "all_twists", not on)
        button(canvas, "twists", line, "star", toggle, self.say("parents.all_twists"), chosen=on)

    def _evening(self, canvas: Canvas, line: FRect) -> None:
        """Each click on minutes or games gives the next amount."""
        now, say = self.app.bedtime, self.say
        minutes, games = _after(now.limit.minutes, MINUTES), _after(now.limit.games, GAMES)
        choices = (
            ("none", "sun", say("evening.none"), not now.limited, 0, 0),
            (
                "minutes",
                "clock",
                say("evening.minutes", n=now.limit.minutes or minutes),
                now.limit.minutes,
                minutes,
                0,
            ),
            (
                "games",
                "dice",
                say.count("evening.games", now.limit.games or games),
                now.limit.games,
                0,
                games,
            ),
        )
        boxes = shared(line, len(choices))
        for (name, icon, label, chosen, *limit), box in zip(choices, boxes, strict=True):
            button(
                canvas,
                f"limit-{name}",
                box,
                icon,
                partial(self._limit, *limit),
                label,
                chosen=bool(chosen),
            )

    def _limit(self, minutes: int, games: int) -> None:
        def limit() -> None:
            self.app.bedtime.set_limit(minutes, games)
            self.app.save()

        if self.lock.evening_was.is_loosened_by(minutes, games):
            self.lock.open_for(limit)
        else:
            limit()

    def _sheets(self, canvas: Canvas, line: FRect) -> None:
        sheets = {game.name: game.stickers for game in self.app.games if game.stickers}
        for (game, make), box in zip(
            sheets.items(), shared(line, max(2, len(sheets))), strict=False
        ):
            save = partial(self._stickers, game, make)
            self.locked_door(canvas, f"stickers-{game}", box, "sticker", save, f"{game}.stickers")

    def _stickers(self, game: str, make: Callable[[Words], bytes]) -> None:
        path = self.app.store.folder / f"{game}-stickers.pdf"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(make(self.say))
        except OSError:
            self.app.tell(Trouble("cannot_write", path))
            return
        self.app.tell(Trouble("written", path))
        with suppress(OSError):
            desktop.show(path)


def _after(amount: int, amounts: tuple[int, ...]) -> int:
    return next((more for more in amounts if more > amount), amounts[0])
