"""What the app is called, and where its own files are."""

from pathlib import Path

TITLE = "Jakkiebak & Toni"
COMMAND = "jakkiebak-toni"
VERSION = "1.0.0"
ASSETS = Path(__file__).resolve().parent.parent / "assets"
