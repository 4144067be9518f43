"""Runs the app where nobody may be reading its errors: after a double-click, and in a build.

The app reports what goes wrong once it has pygame. This shows what goes wrong before that.
"""

import os
import sys

FROZEN = getattr(sys, "frozen", False)


def run() -> int | str | None:
    try:
        from main import main

        return main()
    except SystemExit as stop:
        if not isinstance(stop.code, str):
            return stop.code
        # It asks for another Python or library, which is no advice for a build.
        message = _damaged("pygame-ce") if FROZEN else stop.code
    except Exception as error:
        message = _damaged(error)
    from launcher.telling import alert

    alert(message)
    return 1


def _damaged(cause: object) -> str:
    from common.language import Words, system_language

    return Words(system_language())("launcher.damaged", cause=cause)


if __name__ == "__main__":
    if not FROZEN:
        sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    sys.exit(run())
