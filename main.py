"""Jakkiebak & Toni: the command line, and the list of games."""

from __future__ import annotations  # so that an older Python gets as far as being told

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

GAMES = ("jakkiebak", "hamster")
"""Each is a folder whose `record.py` has RULES and whose `game.py` has GAME."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())} (see --help)\n")


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    from common.about import COMMAND, TITLE, VERSION
    from common.language import LANGUAGES

    about = f"{TITLE}: two table games for a family at one screen."
    parser = Parser(COMMAND, description=about)
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE", help="a game record to open, or a backup")
    add("--report", action="store_true", help="print the state after each action of each FILE")
    add("--data-dir", type=Path, metavar="DIR", help="keep settings, games and the log here")
    add("--lang", choices=LANGUAGES, help="the language, for this run")
    add("--seed", type=int, metavar="N", help="make shuffles and dice repeatable")
    add("--windowed", action="store_true", help="open a window, not the full screen")
    add("--one-switch", action="store_true", help="work everything with one switch, for this run")
    add("--version", action="version", version=f"{COMMAND} {VERSION}")
    options = parser.parse_intermixed_args(arguments)
    if options.report and not options.files:
        parser.error("--report needs at least one FILE")
    if not options.report and len(options.files) > 1:
        parser.error("only one FILE can be opened at a time")
    if options.data_dir and os.path.isfile(options.data_dir):
        parser.error(f"--data-dir needs a folder, and {options.data_dir} is a file")
    return options


def main(arguments: Sequence[str] | None = None) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Jakkiebak & Toni needs Python 3.11 or later: https://www.python.org/downloads/")
    # Installed, this file lies in a package of its own, and the others are found beside it.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    options = parse(arguments)
    from common.language import Words, system_language

    if options.report:
        from common.data.report import print_reports

        rulebooks = [import_module(f"{game}.record").RULES for game in GAMES]
        return print_reports(options.files, rulebooks, Words(options.lang or "en"))

    gc.disable()  # until the first picture: there is no rubbish yet
    from common.app.libraries import complaint

    if message := complaint(Words(options.lang or system_language())):
        sys.exit(message)

    from common.screens.start import play

    return play(
        GAMES,
        file=options.files[0] if options.files else None,
        folder=options.data_dir,
        language=options.lang or "",
        seed=options.seed,
        windowed=options.windowed,
        one_switch=options.one_switch,
    )


if __name__ == "__main__":
    sys.exit(main())
