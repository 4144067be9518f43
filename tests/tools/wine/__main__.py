"""Tries the app as Windows runs it, under Wine: python -m tests.tools.wine [CHECK...] [-- PYTEST]

It needs micromamba, and Debian's Wine, Xvfb, xdotool, Openbox, x11-utils and locales, which it
installs when run as root. A Windows Python 3.11 from conda-forge, a copy of the working tree and
the screenshots are kept in --home. From `idle` to `games`, each check tries both the .bat and
the setup program in dist/. `store` only imitates the folders of the Microsoft Store's Python.
"""

import argparse
import signal
import subprocess
import sys
import time
import traceback
from contextlib import closing
from pathlib import Path

import pygame
from platformdirs import user_cache_path

from tests.tools.wine.bottle import Bottle
from tests.tools.wine.checks import CHECKS, suite


def parse(arguments):
    checks = {check.__name__: check for check in CHECKS}
    parser = argparse.ArgumentParser(
        "python -m tests.tools.wine",
        description=__doc__,
        epilog="\n".join(f"{name:10}{check.__doc__}" for name, check in checks.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("checks", nargs="*", metavar="CHECK", help="all, if none is named")
    home = user_cache_path("jakkiebak-toni-wine")
    parser.add_argument("--home", type=Path, default=home, help=f"where Wine is kept ({home})")
    options = parser.parse_args(arguments)
    if unknown := set(options.checks) - set(checks):
        parser.error(f"there is no check {min(unknown)}: choose from {', '.join(checks)}")
    return [checks[name] for name in options.checks or checks], options.home.absolute()


def passes(name, findings, bottle):
    began, passed = time.monotonic(), True
    bottle.restart()
    try:
        with closing(findings):
            for finding in findings:
                print(f"{name}: {finding}", flush=True)
    except (AssertionError, subprocess.SubprocessError):
        passed, picture = False, bottle.pictures / f"failed-{name}.png"
        pygame.image.save(bottle.desk.picture(), picture)
        print(f"{traceback.format_exc(limit=-2)}The screen: {picture}")
    verdict = "passed" if passed else "FAILED"
    print(f"{name} {verdict} in {time.monotonic() - began:.0f} s", flush=True)
    return passed


def main(arguments):
    split = arguments.index("--") if "--" in arguments else len(arguments)
    (checks, home), for_pytest = parse(arguments[:split]), arguments[split + 1 :]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that Wine is shut down
    results = []
    with Bottle(home) as bottle:
        for check in checks:
            findings = suite(bottle, for_pytest) if check is suite else check(bottle)
            results.append(passes(check.__name__, findings, bottle))
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
