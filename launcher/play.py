"""What a double-click does: see to the private environment, then start the app in it."""

import sys
from collections.abc import Sequence

from common.data.single_window import claim
from common.language import Words, system_language
from launcher.environment import Environment, Obstacle
from launcher.place import PRIVATE, REQUIREMENTS
from launcher.place import ROOT as ROOT
from launcher.starting import start
from launcher.telling import alert, meanwhile


def play(arguments: Sequence[str]) -> int:
    try:
        if (status := see_to(Environment(PRIVATE, [REQUIREMENTS]))) is not None:
            return status
        return start(arguments)
    except KeyboardInterrupt:
        return 130


def see_to(environment: Environment) -> int | None:
    """Have it working. If that cannot be, say why and return the exit status."""
    if environment.works():
        return None
    say = Words(system_language())
    if not claim(environment.folder):  # an impatient second double-click
        print(say("launcher.busy"), file=sys.stderr)
        return 0
    try:
        if not environment.cannot_load():
            environment.make(lambda step: meanwhile(say(f"launcher.{step}")))
            if environment.works():
                return None
            environment.note_a_refusal()
        raise Obstacle("cannot_load" if environment.cannot_load() else "failed")
    except Obstacle as obstacle:
        version = "{}.{}".format(*sys.version_info)
        cause = environment.cannot_load()
        alert(say(f"launcher.{obstacle}", version=version, log=environment.log, cause=cause))
        return 1
