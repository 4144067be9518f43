"""Counts how often each line is heard, for "Our voices": python -m tests.tools.count_lines

Simulated families play four evenings of two games each, after their lessons.
"""

import json
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from common.about import ASSETS
from common.app.heard import NAMES
from common.players import FACES
from tests.evening import Family, overhear
from tests.laptop import Laptop

FAMILIES = (
    ({"Lou": "little", "Papa": "grown"}, (2, 8)),
    ({"Lou": "little", "Sam": "child", "Mamie": "grown"}, (1, 6)),
    ({"Sam": "child", "Noor": "child"}, (1, 4)),
)


def main():
    heard = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for seed, (ages, thinks) in enumerate(FAMILIES):
            laptop = Laptop(Path(folder, str(seed)), seed=seed).welcome(**ages)
            laptop.app.family.offered |= {"jakkiebak", "hamster"}
            for _ in range(4):
                moves = Family(laptop.app, Random(seed), thinks).evening()
                for line in overhear(laptop, moves).lines:
                    name = line.name.rpartition(".")[0]
                    kind, _, face = name.partition(".")
                    heard[NAMES if kind in ("name", "grown") and face in FACES else name] += 1
    table = json.dumps(dict(heard.most_common()), indent=1)
    (ASSETS / "lines-heard.json").write_text(table + "\n")


if __name__ == "__main__":
    main()
