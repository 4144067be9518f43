"""Checked reading of JSON."""

from math import nan

import pytest

from common.fields import Field
from common.refusal import Refusal


def refusal(read, *arguments):
    with pytest.raises(Refusal) as caught:
        read(*arguments)
    return caught.value


@pytest.mark.parametrize(
    ("read", "limits", "good", "bad"),
    [
        (Field.number, (0, 1), [0, 0.5, 1], [-0.1, 1.1, nan, True, "1", None]),
        (Field.whole, (1, 3), [1, 2.0, 3], [0, 1.5, 4, True]),
        (Field.text, (), ["", "Zoé"], [1, None, ["a"]]),
        (Field.flag, (), [True, False], [0, 1, "true"]),
        (Field.among, (["red", "blue"],), ["red", "blue"], ["Red", "", ["red"]]),
    ],
    ids=["number", "whole", "text", "flag", "among"],
)
def test_a_value_is_given_back_or_refused_with_its_place(read, limits, good, bad):
    assert [read(Field(value), *limits) for value in good] == good
    for value in bad:
        assert refusal(read, Field(value, "here"), *limits).details["place"] == "here"


def test_a_place_is_the_whole_way_there():
    second = Field({"game": {"players": [{}, {"age": 4}]}})["game"]["players"].each()[1]
    assert "game.players[1].age" in str(refusal(second["age"].text))
    assert "game.players[1].name" in str(refusal(lambda: second["name"]))


def test_a_list_is_held_to_its_length():
    pair = Field([4, 5])
    assert [item.value for item in pair.each(2, 2)] == [4, 5]
    assert Field([]).none_or(3) == [] and pair.none_or(2) == pair.each()
    for wrong in refusal(pair.each, 3), refusal(pair.each, 0, 1), refusal(pair.none_or, 3):
        assert wrong.cause == "length"
    assert (refusal(Field("ab").each).cause, refusal(pair.entries).cause) == ("list", "object")


def test_an_optional_value_that_is_absent_or_wrong_is_the_usual_one():
    field = Field({"good": "yes", "wrong": 7})
    values = [field.optional(key, Field.text, "usual") for key in ("good", "wrong", "absent")]
    assert values == ["yes", "usual", "usual"]


def test_a_newer_format_is_told_from_a_wrong_one():
    Field({"format": 2}).check_format(2)
    files = {"format": 3}, {"format": 0}, {}
    causes = [refusal(Field(file).check_format, 2).cause for file in files]
    assert causes == ["newer", "number", "missing"]


def test_a_long_value_is_cut_short_in_the_message():
    assert refusal(Field("x" * 999).flag).details["found"] == f'"{"x" * 28}…'
