"""Opens the window and runs the app in it, whatever goes wrong."""

import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from pathlib import Path
from random import Random
from textwrap import fill
from typing import TYPE_CHECKING

import pygame

from common.about import TITLE
from common.data import single_window
from common.data.files import read_json
from common.data.location import cache_folder, data_folder
from common.data.log import write_log
from common.language import Words, system_language
from common.refusal import Refusal
from common.screens.shelf import sketch
from common.ui.paint.canvas import Canvas
from common.ui.paint.worker import WORKER
from common.ui.system.window import Window

if TYPE_CHECKING:
    from common.app.game import AnyGame
    from common.app.loop import Loop

RELAPSE = 1.0
"""An error this soon after the last one means that the window cannot carry on."""


def play(
    games: "Sequence[AnyGame | str]",
    *,
    file: Path | None,
    folder: Path | None,
    language: str,
    seed: int | None,
    windowed: bool,
    one_switch: bool = False,
) -> int:
    """A game may be given as the name of its folder: then it is loaded after the first picture."""
    usual, folder = folder is None, (folder or data_folder()).absolute()
    cache = cache_folder(folder) if usual else folder / "cache"
    say = Words(language or spoken_here())
    if not (single_window.claim_name(folder) and single_window.claim(folder)):
        single_window.knock(folder, file)
        print(say("start.already_open"), file=sys.stderr)
        return 0
    try:
        try:
            window = Window(not windowed and _wants_full_screen(folder))
        except pygame.error as error:
            return _give_up(say("start.no_window", cause=error))
        canvas = Canvas(window.stage, 0)
        sketch(canvas, [game if isinstance(game, str) else game.name for game in games])
        for number, sprite in enumerate(canvas.sprites):
            window.painter.cache.order_from_disk(sprite, cache / f"home-{number}.pixels")
        # The rest is imported while the worker draws those.
        from common.app.app import App
        from common.app.games import Games
        from common.app.loop import Loop
        from common.data.storage import Store
        from common.screens.home import Home

        shelf = Games(games)
        app = App(shelf, Store(folder, shelf.rulebooks), Random(seed))
        say = app.say = Words(language or app.settings.language or say.language)
        app.fullscreen &= not windowed
        app.one_switch = one_switch
        app.scenes.push(Home(app))
        if file:
            app.open_file(file)
        run_to_the_end(Loop(app, window))
    except Exception as error:
        return _give_up(say("mishap.text", log=write_log(folder, error)))
    except KeyboardInterrupt:
        return 130
    return 0


def _wants_full_screen(folder: Path) -> bool:
    """Asked before the window opens, so that a family that plays in one sees no full screen."""
    try:
        return read_json(folder / "settings.json")["fullscreen"].flag()
    except (OSError, Refusal):
        return True


def run_to_the_end(loop: "Loop") -> None:
    """After an unexpected error, go back to the home screen with a calm word."""
    app, last_error = loop.app, -inf
    while app.running:
        try:
            loop.run()
        except Exception as error:
            if time.monotonic() - last_error < RELAPSE:
                raise
            from common.screens.mishap import Mishap

            log = write_log(app.store.folder, error)
            app.scenes.home()
            app.scenes.push(Mishap(app, log))
            last_error = time.monotonic()
    loop.window.painter.cache.cancel()  # Python would wait for all of it
    app.scenes.home()
    app.store.catch_up()


def _give_up(message: str) -> int:
    print(message, file=sys.stderr)
    try:
        os.get_terminal_size(2)  # `isatty` will not do: Windows calls NUL a terminal
    except OSError:  # a double-click: nobody saw that line
        if sys.platform == "linux":  # there the box breaks no lines itself
            message = fill(message, 70, break_long_words=False, break_on_hyphens=False)
        WORKER.submit(lambda: None).result()  # no drawing is under way when the display goes
        pygame.display.quit()  # a full screen could hide the box
        with suppress(pygame.error):
            pygame.display.message_box(TITLE, message)
    return 1


def spoken_here() -> str:
    return system_language(locale["language"] for locale in pygame.system.get_pref_locales())
