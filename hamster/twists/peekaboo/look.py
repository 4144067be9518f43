"""The look of peekaboo."""

from hamster.table.look import BurrowLook

LOOK = BurrowLook
