"""`--report`: the state after each action of a record, as JSON lines."""

import errno
import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from common.data.files import load_record
from common.language import Words
from common.match import AnyMatch, AnyRules
from common.players import printable
from common.refusal import Refusal


def report(match: AnyMatch) -> Iterator[dict[str, object]]:
    for state, _ in match.history():
        ending = match.rules.ending(state)
        yield {
            "turn": None if ending else state.turns.current,
            **match.rules.describe(match.setup, state),
            "scores": list(state.piles.scores),
            "winners": list(ending.winners if ending else ()),
        }


def print_reports(paths: Sequence[Path], rulebooks: Sequence[AnyRules], say: Words) -> int:
    """Report every usable file, and return the exit status."""
    status = 0
    for path in paths:
        try:
            match = load_record(path, rulebooks)
        except Refusal as refusal:
            print(f"{printable(str(path))}: {refusal.explain(say)}", file=sys.stderr)
            status = 2
        else:
            try:
                for line in report(match):
                    print(json.dumps(line))
                print(end="", flush=True)
            except OSError as error:
                if error.errno not in (errno.EPIPE, errno.EINVAL):  # the latter is Windows'
                    raise
                # Whoever was reading has had enough, as with `| head`.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return status
