"""The sheets of key stickers, which `python -m tests.tools.sticker_sheets` makes."""

from common.api import ASSETS, Words


def sticker_sheet(say: Words) -> bytes:
    """A one-page A4 PDF: the English one for a language that has none yet."""
    own = ASSETS / "stickers" / f"{say.language}.pdf"
    return (own if own.exists() else own.with_stem("en")).read_bytes()
