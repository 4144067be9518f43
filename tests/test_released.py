"""A program written against a release keeps working. Never change a list: add one."""

import inspect
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

LISTS = sorted((Path(__file__).parent / "released").glob("*.txt"))


def fault(line):
    module, _, rest = line.partition(":")
    path, *parameters = rest.split()
    thing = import_module(module)
    for name in path.split("."):
        if not hasattr(thing, name):
            fields = map(inspect.get_annotations, getattr(thing, "__mro__", ()))
            return None if any(name in each for each in fields) else "is gone"
        thing = getattr(thing, name)
    if not parameters or not callable(thing):
        return None
    now = list(inspect.signature(getattr(thing, "__func__", thing)).parameters.values())
    in_order, _, by_name = " ".join(parameters).partition("*")
    if [p.name for p in now[: len(in_order.split())]] != in_order.split():
        return "takes other arguments"
    if not set(by_name.split()) <= {p.name for p in now}:
        return "lost an argument"
    needed = {p.name for p in now if p.default is p.empty and "*" not in str(p)[:1]}
    return None if needed <= set(parameters) else "needs a new argument"


@pytest.mark.parametrize("names", LISTS, ids=lambda path: path.stem)
def test_every_name_is_still_there_and_takes_the_same_arguments(names):
    lines = names.read_text().splitlines()
    assert not [f"{line}: {found}" for line in lines if (found := fault(line))]


def test_an_old_path_is_the_same_module_also_as_a_program_s_first_import():
    program = (
        "import common.storage, common.data.storage as new; from common import family; "
        "import common.data.family as old; assert common.storage is new and family.seat is old.seat"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=LISTS[0].parents[2]).returncode == 0
