"""pip and the launcher, each from a fresh clone of HEAD: python -m tests.tools.deliveries

It needs git, a package index and a POSIX system. The installers are tried by the workflow.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.tools.smoke import smoke

ROOT = Path(__file__).parents[2]


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def check_package(source, venv, clone):
    run(sys.executable, "-m", "venv", venv)
    (site,) = venv.glob("lib/python3.*/site-packages")
    before = set(site.iterdir())
    run(venv / "bin/pip", "install", "-q", "--no-deps", source)
    added = {path.name.partition("-")[0] for path in set(site.iterdir()) - before}
    assert added == {"jakkiebak_toni"}, added
    needed = run(
        "git", "ls-files", "main.py", "assets", "common", "jakkiebak", "hamster", cwd=clone
    )
    missing = [name for name in needed.split() if not (site / "jakkiebak_toni" / name).exists()]
    assert not missing, missing
    run(venv / "bin/pip", "install", "-q", source)
    smoke(venv / "bin/jakkiebak-toni")


def main():
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        clone = scratch / "clone"
        run("git", "clone", "-q", ROOT, clone)
        check_package(f"git+{clone.as_uri()}", scratch / "from-git", clone)
        run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", scratch, clone)
        check_package(next(scratch.glob("*.whl")), scratch / "from-wheel", clone)

        download = clone.rename(scratch / "Jeux d'été")
        assert run(download / "Play on Linux.sh", "--version").startswith("jakkiebak-toni")


if __name__ == "__main__":
    main()
