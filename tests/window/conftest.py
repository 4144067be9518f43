import shutil

import pytest

from tests.window.desk import Desk


@pytest.fixture
def desk(tmp_path, request):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("a real window needs Xvfb and xdotool, which are not on this machine")
    with Desk(tmp_path, getattr(request, "param", (1366, 700))) as desk:
        yield desk
