from dataclasses import FrozenInstanceError, field, replace

import pytest

from common.value import value


@value
class Egg:
    size: int
    note: str = field(default="", compare=False, repr=False)


@value
class Stone:
    size: int


def test_a_value_behaves_as_a_frozen_dataclass():
    egg = Egg(1, "mine")
    assert egg == Egg(1) and hash(egg) == hash((1,)) and repr(egg) == "Egg(size=1)"
    assert egg != replace(egg, size=2) and egg != Stone(1) and egg != (1,)
    with pytest.raises(FrozenInstanceError):
        egg.size = 2
