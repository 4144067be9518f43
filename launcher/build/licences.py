"""The licence texts that go with a build, and which library each is for."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from common.about import ASSETS
from launcher.build.targets import SHIPPED

TEXTS = SHIPPED / "licences"
LIBRARIES = {
    "SDL2": "SDL2",
    "SDL2_image": "SDL2_image",
    "SDL2_mixer": "SDL2_mixer",
    "SDL2_ttf": "SDL2_ttf",
    "FLAC": "FLAC",
    "brotlicommon|brotlidec": "brotli",
    "expat": "expat",
    "ffi": "libffi",
    "fluidsynth": "fluidsynth",
    "freetype": "freetype",
    "harfbuzz": "harfbuzz",
    "jpeg": "jpeg",
    "mpg123": "mpg123",
    "ogg|vorbis|vorbisenc|vorbisfile": "ogg-vorbis",
    "opus": "opus",
    "opusfile": "opusfile",
    "png16": "png",
    r"python\d*|mpdec": "Python-parts",
    "sndfile": "sndfile",
    "tiff": "tiff",
    "wavpack": "wavpack",
    "webp|webpdemux|sharpyuv": "webp",
    "xmp": "xmp",
    "z|zlib1?": "zlib",
    r"vcruntime\w+": "Microsoft-runtime",
}
"""By the name of its file, without `lib` and the version: a library's text in `TEXTS`."""


def gather_licences(folder: Path, packages: Mapping[str, Path], site: Path) -> None:
    """Fill the folder with our texts, and those that come with conda's packages and the wheels."""
    shutil.copytree(TEXTS, folder)
    texts = {path.name: path for path in (ASSETS / "fonts").glob("*-LICENCE.txt")}
    texts["voices-NOTICE.txt"] = ASSETS / "voice" / "NOTICE.txt"
    texts["music-NOTICE.txt"] = ASSETS / "music" / "NOTICE.txt"
    texts["README.txt"] = SHIPPED / "licences.txt"
    for name, package in packages.items():
        texts |= {f"{name}-{path.name}": path for path in package.glob("info/licenses/*")}
    for path in site.glob("*.dist-info/licenses/*"):
        texts[f"{path.parents[1].stem}-{path.name}"] = path
    for name, path in texts.items():
        shutil.copyfile(path, folder / name)


def libraries(build: Path) -> list[Path]:
    """Modules of Python and of pygame are not among them: their own licences cover those."""
    shared = re.compile(r".*\.(dll|dylib)|lib.*\.so[.\d]*", re.IGNORECASE)
    return [p for p in build.rglob("*") if shared.fullmatch(p.name) and not p.is_symlink()]


def unlicensed(build: Path, licences: Path) -> list[str]:
    texts = {names: licences / f"{text}.txt" for names, text in LIBRARIES.items()}
    names = "|".join(names for names, text in texts.items() if text.exists())
    covered = re.compile(rf"(lib)?({names})[-.]", re.IGNORECASE)
    return sorted(path.name for path in libraries(build) if not covered.match(path.name))
