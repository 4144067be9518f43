import re
from string import Formatter
from xml.etree import ElementTree

import pytest

from common.about import ASSETS
from common.family.garden import KEEPSAKES
from common.language import LANGUAGES, texts
from common.ui.parts.toys import toys_in
from common.ui.text import fonts

DRAWN = {"svg", "g", "path", "circle", "ellipse", "rect", "line", "polygon", "polyline"}
HONOURED = {
    *(
        "class",
        "viewBox",
        "transform",
        "d",
        "points",
        "x",
        "y",
        "x1",
        "y1",
        "x2",
        "y2",
        "cx",
        "cy",
        "r",
    ),
    *("rx", "ry", "width", "height", "fill", "fill-opacity", "fill-rule", "opacity", "stroke"),
    *("stroke-width", "stroke-opacity", "stroke-linecap", "stroke-linejoin", "stroke-dasharray"),
}
SOURCE = "".join(
    path.read_text("utf-8")
    for package in ("common", "jakkiebak", "hamster")
    for path in (ASSETS.parent / package).rglob("*.py")
)


def test_no_drawing_uses_what_the_loader_ignores():
    drawings = list(ASSETS.rglob("*.svg"))
    assert len(drawings) > 80
    for path in drawings:
        for element in ElementTree.parse(path).iter():
            assert element.tag.rpartition("}")[2] in DRAWN, path
            assert set(element.attrib) <= HONOURED, path
            for paint in element.get("fill", "none"), element.get("stroke", "none"):
                assert re.fullmatch(r"none|#([0-9a-fA-F]{3}){1,2}", paint), path


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_translated_with_the_same_details(language):
    def details(catalogue):
        return {
            key: {part[1] for part in Formatter().parse(text)} - {None}
            for key, text in catalogue.items()
            if text
        }

    assert details(texts(language)) == details(texts("en"))
    assert {fonts.face_for(text) for text in texts(language).values()} == {fonts.ROUND}


def test_every_text_that_the_code_names_exists():
    # The narrator's and a timeline cursor's `say` name spoken lines, not texts.
    named = set(
        re.findall(r'(?<!narrator\.)(?<!\bt\.)(?<!\)\.)say(?:\.count)?\(\s*"([\w.]+)"', SOURCE)
    )
    named |= {f"bad.{c}" for c in re.findall(r'(?:efusal|IllegalAction)\(\s*"(\w+)"', SOURCE)}
    assert len(named) > 60 and named <= set(texts("en"))


@pytest.mark.parametrize("name", ["Şirin", "ĳsbeer", "Ζωή", "Жужа", "Łucja", "Nguyễn"])
def test_no_letter_of_a_name_is_dropped(name):
    for letter in name:
        assert fonts.render(letter, 40, "black").get_bounding_rect().width > 3


def test_every_sound_that_the_code_or_a_toy_names_exists():
    sounds = {path.stem for path in (ASSETS / "sounds").glob("*.ogg")}
    assert sounds >= set(re.findall(r'(?:sound|play)\("(\w+)"', SOURCE))
    toys = [toy for place in ("meadow", "garden") for toy in toys_in(f"place/{place}")]
    noises = {*(toy.sound for toy in toys), *KEEPSAKES.values()} - {""}
    assert {f"{noise}-{n}" for noise in noises for n in (0, 1)} <= sounds
