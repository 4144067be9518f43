"""Runs the app where nobody may be reading its errors: after a double-click, and in a build.

The app reports what goes wrong once it has pygame. This shows what goes wrong before that.
"""

import os
import sys


def run() -> int | str | None:
    try:
        from main import main

        return main()
    except SystemExit as stop:
        if not isinstance(stop.code, str):
            return stop.code
        message = stop.code
    except Exception as error:
        from common.language import Words, system_language

        message = Words(system_language())("launcher.damaged", cause=error)
    from launcher.telling import alert

    alert(message)
    return 1


if __name__ == "__main__":
    if not getattr(sys, "frozen", False):
        sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    sys.exit(run())
