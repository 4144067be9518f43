"""Opens the window and runs the app in it."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random

import pygame

from common.about import COMMAND
from common.game import Game
from common.language import Words, first_spoken
from common.screens.home import Home
from common.storage import Store
from common.ui.app import App
from common.ui.loop import Loop
from common.ui.window import Window


def play(
    games: Sequence[Game],
    *,
    file: Path | None,
    folder: Path | None,
    language: str,
    seed: int | None,
    windowed: bool,
) -> int:
    store = Store(folder or usual_folder(), [game.rules for game in games])
    app = App(games, store, Random(seed))
    app.say = Words(language or app.settings.language or system_language())
    app.fullscreen &= not windowed
    try:
        window = Window(app.fullscreen)
    except pygame.error as error:
        print(app.say("start.no_window", cause=error), file=sys.stderr)
        return 1
    app.scenes.push(Home(app))
    if file:
        app.open_file(file)
    Loop(app, window).run()
    return 0


def usual_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path(COMMAND, appauthor=False)


def system_language() -> str:
    locales = [locale["language"] for locale in pygame.system.get_pref_locales()]
    # On Linux SDL reads LANG first, although LANGUAGE and LC_ALL outrank it.
    wishes = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES")]
    return first_spoken([*":".join(wishes).split(":"), *locales, os.environ.get("LANG", "")])
