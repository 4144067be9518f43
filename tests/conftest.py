import pytest
from hypothesis import settings

from tests.laptop import Laptop

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def laptop(tmp_path):
    return Laptop(tmp_path / "data")
