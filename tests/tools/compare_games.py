"""Holds our rules to another program's games: python -m tests.tools.compare_games FILE

FILE has one game a line, as {"record": ..., "report": [...]}: a record, and the lines that
`--report` should print for it (docs/records.md). The status is 1 unless all of them agree.
"""

import argparse
import json
from itertools import zip_longest
from pathlib import Path

from common.data.report import report
from common.refusal import Refusal
from tests.games import read


def difference(line):
    try:
        game = json.loads(line)
        record, reported = game["record"], list(game["report"])
    except (ValueError, KeyError, TypeError):
        return "not a record with its report"
    try:
        match = read(record)
    except Refusal as refusal:
        return str(refusal)
    for number, (ours, theirs) in enumerate(zip_longest(report(match), reported), 1):
        if ours != theirs:
            return f"after action {number} we have {json.dumps(ours)}, not {json.dumps(theirs)}"
    return None


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    try:
        lines = parser.parse_args(arguments).file.read_text("utf-8").splitlines()
    except (OSError, UnicodeError) as error:
        parser.error(str(error))
    games = {number: difference(line) for number, line in enumerate(lines, 1) if line.strip()}
    wrong = [f"line {number}: {found}" for number, found in games.items() if found]
    print(*wrong, f"{len(games) - len(wrong)} of {len(games)} games agree", sep="\n")
    return 1 if wrong or not games else 0


if __name__ == "__main__":
    raise SystemExit(main())
