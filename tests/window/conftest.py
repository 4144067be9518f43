import shutil

import pytest

from tests.window.desk import Desk


@pytest.fixture
def desk(tmp_path):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("a real window needs Xvfb and xdotool, which are not on this machine")
    with Desk(tmp_path) as desk:
        yield desk
