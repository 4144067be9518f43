"""Runs the app where nobody may be reading its errors: after a double-click, or installed.

The app reports what goes wrong once it has pygame. This shows what goes wrong before that.
"""

import os
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def run() -> int | str | None:
    try:
        from main import main

        return main()
    except SystemExit as stop:
        if not isinstance(stop.code, str):
            return stop.code
        # It asks for another Python or library, which is no advice where both came with the app.
        from_source = os.path.exists(os.path.join(ROOT, "requirements.txt"))
        message = stop.code if from_source else _damaged("pygame-ce")
    except Exception as error:
        message = _damaged(error)
    from launcher.telling import alert

    alert(message)
    return 1


def _damaged(cause: object) -> str:
    from common.language import Words, system_language

    return Words(system_language())("launcher.damaged", cause=cause)


if __name__ == "__main__":
    sys.path.insert(0, ROOT)
    sys.exit(run())
