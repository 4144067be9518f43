"""JSON values. What a later release, or a person, put into a file is written back as found."""

import json
from typing import Any
from zlib import adler32, crc32


def plain(value: object) -> Any:
    """A copy that is made of JSON's own types."""
    return json.loads(json.dumps(value))


def digest(value: object) -> str:
    """A short name for a value. Stored files depend on how it is worked out."""
    raw = json.dumps(value, sort_keys=True).encode()
    return f"{crc32(raw):08x}{adler32(raw):08x}"


def as_found(found: Any, understood: Any, now: Any) -> Any:
    """`now`, with all that is unchanged as it stood in the file.

    `understood` is what we would have written straight after reading `found`.

    >>> as_found({"new": 1, "odd": "?", "n": 1}, {"odd": 0, "n": 1}, {"odd": 0, "n": 2})
    {'odd': '?', 'n': 2, 'new': 1}
    """
    if all(isinstance(each, dict) for each in (found, understood, now)):
        known = {
            key: as_found(found[key], understood[key], value)
            if key in found and key in understood
            else value
            for key, value in now.items()
        }
        return known | {k: v for k, v in found.items() if k not in understood and k not in now}
    if all(isinstance(each, list) for each in (found, understood, now)) and len(found) == len(
        understood
    ):
        kept = (as_found(*three) for three in zip(found, understood, now, strict=False))
        return [*kept, *now[len(found) :]]
    return found if now == understood else now
