"""`python3 -m launcher.pack`: the build as the zip that a parent downloads."""

import os
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from common.about import COMMAND, VERSION
from launcher.place import FOLDER

SYSTEM = {"win32": "Windows", "darwin": "macOS"}.get(sys.platform, "Linux")


def pack(folder: Path) -> Path:
    """Links stay links: a Mac app's signature holds only with them."""
    archive = folder.with_name(f"{COMMAND}-{VERSION}-{SYSTEM}.zip")
    with ZipFile(archive, "w", ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = ZipInfo(name)
                link.external_attr = path.lstat().st_mode << 16
                zipped.writestr(link, os.readlink(path))
            else:
                zipped.write(path, name)
    return archive


if __name__ == "__main__":
    if not FOLDER.is_dir():
        sys.exit("There is no build yet: run python3 -m launcher.build")
    print(pack(FOLDER))
