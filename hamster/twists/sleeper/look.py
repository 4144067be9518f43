"""The look of sleeper."""

from hamster.table.look import BurrowLook

LOOK = BurrowLook
