"""Lists what a release promises: python -m tests.tools.offered > tests/released/X.txt

One line for each name of `common.api`, and each public field and method of its classes, with its
parameters.
"""

import inspect
import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from common import api
from common.released.names import MEMBERS

RETIRED = {old for kinds in MEMBERS.values() for names in kinds.values() for old in names}


def parameters(function):
    given = inspect.signature(function).parameters.values()
    in_order = [p.name for p in given if p.kind is p.POSITIONAL_OR_KEYWORD]
    by_name = [p.name for p in given if p.kind is p.KEYWORD_ONLY]
    return [*in_order, *["*"] * bool(by_name), *by_name]


def line(path, thing):
    return " ".join(
        [f"common.api:{path}", *(parameters(thing) if inspect.isfunction(thing) else ())]
    )


def offered():
    for name in api.__all__:
        yield line(name, thing := getattr(api, name))
        if inspect.isclass(thing):
            for member in sorted({*vars(thing), *inspect.get_annotations(thing)} - RETIRED):
                if member[0] != "_":
                    yield line(f"{name}.{member}", vars(thing).get(member))


if __name__ == "__main__":
    print(*offered(), sep="\n")
