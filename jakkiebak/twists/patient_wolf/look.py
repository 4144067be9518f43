"""The patient wolf at the table. He is drawn sitting whenever a miss would cost no stone."""

from collections.abc import Sequence
from typing import Any

from common.api import Clip, Cursor, Spoken
from jakkiebak.table.look import YardLook
from jakkiebak.twists.patient_wolf.rules import Waited

WAITS = "jakkiebak.together.waits"


class PatientWolfLook(YardLook):
    def show(self, event: Any, t: Cursor) -> None:
        if isinstance(event, Waited):
            up = t.clip["closes"] - t.clip["turned"]
            t.meanwhile("turned").wait(0.6 * up).caption(self.say(WAITS)).say(WAITS, remark=True)

    def describe(self, event: Any, clip: Clip) -> Sequence[Spoken]:
        return (WAITS,) if isinstance(event, Waited) else ()


LOOK = PatientWolfLook
