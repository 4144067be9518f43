"""The look of parrot."""

from hamster.table.look import BurrowLook

LOOK = BurrowLook
