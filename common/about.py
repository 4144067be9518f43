"""What the app is called, and where its own files are."""

from pathlib import Path

TITLE = "Jakkiebak & Toni"
COMMAND = "jakkiebak-toni"
VERSION = "1.3.0"
ASSETS = Path(__file__).resolve().parent.parent / "assets"


def asset(folder: Path, name: str, suffix: str) -> Path:
    """The path of one of the app's own files. If it is missing, the error suggests the cure."""
    path = folder / f"{name}{suffix}"
    if not path.exists():
        from difflib import get_close_matches  # it would slow every start

        names = [
            p.relative_to(folder).with_suffix("").as_posix() for p in folder.rglob(f"*{suffix}")
        ]
        hint = "".join(f" Did you mean {near!r}?" for near in get_close_matches(name, names, 1))
        raise FileNotFoundError(f"There is no {path}.{hint or ' Add it, or unpack the app again.'}")
    return path
