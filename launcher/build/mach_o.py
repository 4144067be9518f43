"""Reads a Mac binary for what would keep macOS from loading it."""

import hashlib
import struct
from collections.abc import Iterator
from pathlib import Path

PROCESSORS = {"x86_64": 0x01000007, "arm64": 0x0100000C}
UNIVERSAL, THIN = b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"
LIBRARY, SEARCH_PATH, SIGNATURE, BUILT_FOR = 0xC, 0x8000001C, 0x1D, 0x32
CODE_DIRECTORY = 0xFADE0C02
OLDEST_MACOS = 11


def faults(path: Path, processor: str) -> Iterator[str]:
    code = _code_for(path.read_bytes(), PROCESSORS[processor])
    if not code:
        yield f"has no code for {processor}"
        return
    commands = list(_commands(code))
    for kind, body in commands:
        if kind == BUILT_FOR and (needed := struct.unpack_from("<H", body, 14)[0]) > OLDEST_MACOS:
            yield f"needs macOS {needed}"
    signatures = [body for kind, body in commands if kind == SIGNATURE]
    if processor == "arm64" and not signatures:  # Intel Macs load unsigned code
        yield "is not signed"
    if not all(_is_whole(code, struct.unpack_from("<I", body, 8)[0]) for body in signatures):
        yield "has a broken signature"
    folders = [_name(body) for kind, body in commands if kind == SEARCH_PATH]
    for name in (_name(body) for kind, body in commands if kind == LIBRARY):
        places = name, *(name.replace("@rpath", folder) for folder in folders)
        inside = (p.removeprefix("@loader_path/") for p in places if p.startswith("@loader_path/"))
        of_macos = name.startswith(("/usr/lib/", "/System/Library/"))
        if not of_macos and not any((path.parent / place).exists() for place in inside):
            yield f"lacks {name}"


def _code_for(file: bytes, processor: int) -> bytes:
    if file.startswith(UNIVERSAL):
        for index in range(struct.unpack_from(">I", file, 4)[0]):
            kind, _, start, size = struct.unpack_from(">4I", file, 8 + 20 * index)
            if kind == processor:
                return file[start : start + size]
    return file if file.startswith(THIN + struct.pack("<I", processor)) else b""


def _commands(code: bytes) -> Iterator[tuple[int, bytes]]:
    start = 32
    for _ in range(struct.unpack_from("<I", code, 16)[0]):
        kind, size = struct.unpack_from("<2I", code, start)
        yield kind, code[start : start + size]
        start += size


def _name(command: bytes) -> str:
    return command[struct.unpack_from("<I", command, 8)[0] :].partition(b"\0")[0].decode()


def _is_whole(code: bytes, signature: int) -> bool:
    """Whether each page of the code still has the hash that its signature lists."""
    verdicts = []
    for index in range(struct.unpack_from(">I", code, signature + 8)[0]):
        start = signature + struct.unpack_from(">I", code, signature + 16 + 8 * index)[0]
        if struct.unpack_from(">I", code, start)[0] == CODE_DIRECTORY:
            hashes, _, _, _, end, size, kind, _, power = struct.unpack_from(
                ">5I4B", code, start + 16
            )
            method, page = "sha1" if kind == 1 else "sha256", 1 << power
            pages = (code[at : min(at + page, end)] for at in range(0, end, page))
            found = b"".join(hashlib.new(method, each).digest()[:size] for each in pages)
            verdicts.append(code.startswith(found, start + hashes))
    return bool(verdicts) and all(verdicts)
