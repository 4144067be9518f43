"""Running pip on a laptop that was set up for other things, and reading why it failed."""

import os
import re
import subprocess
from ast import literal_eval
from pathlib import Path

THEIRS = (
    *("index-url", "pypi-url", "extra-index-url", "no-index", "find-links"),
    *("proxy", "cert", "client-cert", "trusted-host", "keyring-provider"),
)
"""How to reach the packages is the user's to say. What to install, and where, is ours alone."""
INSTALL = (
    *("-m", "pip", "install", "--no-input", "--no-cache-dir", "--disable-pip-version-check"),
    *("--retries", "1", "--timeout", "20"),
    *("--only-binary", ":all:"),  # a family's laptop has no compiler
)
SIGNS = {
    "no_room": r"Errno 28\b|Errno 122\b|WinError 112\b",
    "failed": r"ssl module .*is not available",
    "no_network": (
        r"(Connection|Timeout|Proxy|SSL|Protocol|Resolution|Response)\w*Error|IncompleteRead"
        r"|Retrying \(|[Cc]onnection (broken|failed)|[Ff]ailed to connect|timed out"
        r"|incomplete-download|HTTP error 5"
    ),
    "no_wheel": r"No matching distribution",
    "read_only": r"Errno (13|30)\b|WinError (5|32)\b",
}
"""The first of these that pip's output shows is the obstacle."""


def clean_slate(scratch: Path) -> dict[str, str]:
    """The user's variables, less those that steer Python and pip. Proxies stay."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("PIP_", "PYTHON"))}
    temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(scratch))
    ours = {"PYTHONIOENCODING": "utf-8", "PYTHONSAFEPATH": "1", "PYTHONNOUSERSITE": "1"}
    return kept | temporary | ours | {"PIP_CONFIG_FILE": os.devnull}


def way_to_packages(python: Path, scratch: Path) -> dict[str, str]:
    """The user's index and proxy as variables, wherever they were set."""
    env = clean_slate(scratch) | {"PIP_CONFIG_FILE": os.environ.get("PIP_CONFIG_FILE", "")}
    # The files that it lists also steer the listing.
    env |= {f"PIP_{flag}": "0" for flag in ("QUIET", "USER", "GLOBAL", "SITE", "ISOLATED")}
    env |= {"PIP_LOG": str(scratch / "pip.log"), "PIP_NO_CACHE_DIR": "1"}
    command = [str(python), "-m", "pip", "config", "list"]
    listing = subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True)
    lines = listing.stdout.decode(errors="replace").splitlines()
    found = dict(line.split("=", 1) for line in lines if "=" in line)
    way = {}
    for option in THEIRS:
        variable = "PIP_" + option.upper().replace("-", "_")
        written = found.get(f"install.{option}") or found.get(f"global.{option}") or "''"
        if value := os.environ.get(variable) or literal_eval(written):
            way[variable] = value
    return way


def obstacle_in(output: str) -> str:
    return next((name for name, sign in SIGNS.items() if re.search(sign, output)), "failed")
