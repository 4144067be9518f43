"""`python3 launcher`: set up and play. Any Python must be able to read this file."""

import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))

if sys.version_info < (3, 11):  # noqa: UP036
    import locale

    wishes = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"
    language = (locale.getdefaultlocale(wishes)[0] or "en")[:2]
    advice = os.path.join(HERE, "python-needed." + language + ".txt")
    if not os.path.exists(advice):
        advice = os.path.join(HERE, "python-needed.en.txt")
    with open(advice, "rb") as file:
        getattr(sys.stderr, "buffer", sys.stderr).write(file.read())
    sys.exit(1)

sys.path[0] = os.path.dirname(HERE)

from launcher.starting import is_ready, start  # noqa: E402

if is_ready():  # as on every start but the first, so the rest is not even imported
    try:
        sys.exit(start(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError:  # its Python cannot be run after all
        pass

from launcher.play import play  # noqa: E402

sys.exit(play(sys.argv[1:]))
