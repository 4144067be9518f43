"""Puts a game from the tests' folder on the shelf, as steps 3 and 4 of the recipe would."""

import json
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from common.language import texts
from common.ui.paint import art
from tests.acorns.game import GAME as ACORNS
from tests.laptop import GAMES

ASSETS = Path(__file__).parent / "acorns" / "assets"


@contextmanager
def three_games(third=ACORNS):
    with patch.object(art, "ASSETS", ASSETS):
        art.load("place/box-acorns")
    with ExitStack() as stack:
        for language, more in json.loads((ASSETS / "texts.json").read_bytes()).items():
            stack.enter_context(patch.dict(texts(language), more))
        yield [*GAMES, third]
