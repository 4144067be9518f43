"""The app's texts, in the family's language."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable
from functools import cache

from common.about import ASSETS

_FIRST = ("fr", "nl", "en")
_SHIPPED = {path.stem for path in (ASSETS / "lang").glob("[a-z]*.json")}
LANGUAGES = (*_FIRST, *sorted(_SHIPPED.difference(_FIRST)))


@cache
def texts(language: str) -> dict[str, str]:
    catalogue: dict[str, str] = json.loads((ASSETS / "lang" / f"{language}.json").read_bytes())
    return catalogue


def first_spoken(locales: Iterable[str]) -> str:
    """The first of the system's locales that we speak, or else English.

    >>> first_spoken(["de_BE", "nl_BE.UTF-8", "fr"])
    'nl'
    """
    codes = (re.split("[^a-z]", tag.lower())[0] for tag in locales)
    return next((code for code in codes if code in LANGUAGES), "en")


def system_language(preferred: Iterable[str] = ()) -> str:
    """`preferred` are the system's locales as SDL gives them, where there is an SDL to ask."""
    # On Linux SDL reads LANG first, although these three outrank it.
    wishes = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES")]
    locales = [*":".join(wishes).split(":"), *preferred, os.environ.get("LANG", "")]
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        locales.append(windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return first_spoken(locales)


class Words:
    """Looks texts up. Details are only ever filled in, never read as a format themselves."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.legible: Callable[[str], bool] = bool
        """Whether a name can be shown. A window knows that from its fonts."""

    def __call__(self, key: str, /, **details: object) -> str:
        return texts(self.language)[key].format(**details)

    def count(self, key: str, n: int) -> str:
        """A text with a number in it; the singular is under `key.one`."""
        singular = str(n) in self("language.singular").split()
        return self(f"{key}.one" if singular else key, n=n)

    def seconds(self, ms: float) -> str:
        """A duration, with a third decimal only where two would show nothing.

        >>> Words("en").seconds(40), Words("en").seconds(2)
        ('0.04 s', '0.002 s')
        """
        return self.decimal(ms / 1000, 3 if ms < 10 else 2) + " s"

    def decimal(self, number: float, places: int) -> str:
        return f"{number:.{places}f}".replace(".", self("language.decimal"))
